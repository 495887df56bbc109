// Finds whose work is inside what we build.
import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type GamePaths, ROOT } from '../paths.ts';
import { WASM_TARGET } from '../toolchain.ts';
import { ofCrates } from './crates.ts';
import { type Credit, creditOf } from './credit.ts';

/** `inputs` are the paths of the files that a bundler read. */
export function ofInputs(inputs: string[]): Credit[] {
  const folders = inputs.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return creditOf(folder, `${name} ${version}`, license ?? '', author ? [author.name ?? author] : []);
  });
}

/** Lit's packages, which are all that a game's script or the arcade's tag takes from npm. */
export function ofLit(): Credit[] {
  const stdin = { contents: `export * from 'lit';`, resolveDir: ROOT };
  const { metafile } = buildSync({ stdin, absWorkingDir: ROOT, bundle: true, write: false, metafile: true });
  return ofInputs(Object.keys(metafile.inputs).map((path) => resolve(ROOT, path)));
}

export function ofGame({ slug }: GamePaths): Credit[] {
  return [...ofLit(), ...ofCrates([`${slug}-web`, `${slug}-verify`], WASM_TARGET)];
}
