// Builds a package's `verify`: the crate `<name>-verify` as wasm, in one module with its glue, and its types.
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GamePaths } from './paths.ts';
import { run } from './shell.ts';
import { announce, cargoBuildWasm, setUpBindgen } from './toolchain.ts';
import { RUST_ENV, wasmWorkFolder } from './wasm.ts';

/** A server wants speed where the bundle wants bytes. A profile of its own would compile every macro again. */
export const FOR_SPEED = ['--release', '--config=profile.release.opt-level=3'];

const LOADER = fileURLToPath(new URL('verify-loader.ts', import.meta.url));

export async function buildVerify({ slug, folder }: GamePaths): Promise<void> {
  announce(`Compiling ${slug}'s verify`);
  const module = await cargoBuildWasm(`${slug}-verify`, FOR_SPEED, RUST_ENV);
  const [work, stem] = [wasmWorkFolder(slug), `${slug.replaceAll('-', '_')}_verify`];
  run(await setUpBindgen(), [module, work]);

  const contents = `
    import { load } from ${JSON.stringify(LOADER)};
    import * as glue from './${stem}_bg.js';
    import wasm from './${stem}_bg.wasm';
    export const verify = load(wasm, './${stem}_bg.js', glue);`;
  await build({
    stdin: { contents, resolveDir: work },
    outfile: join(folder, 'dist/verify.js'),
    loader: { '.wasm': 'base64' },
    bundle: true,
    minify: true,
    format: 'esm',
  });
  writeFileSync(join(folder, 'dist/verify.d.ts'), readFileSync(join(work, `${stem}.d.ts`)));
}
