// Builds a game's two scripts, each of which holds everything, and two ES modules, which leave Lit to the host's bundler.
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Script } from '../entries.ts';
import { compileGame } from '../manifest-source.ts';
import { type GamePaths, ROOT } from '../paths.ts';
import { BROWSERS } from '../targets.ts';
import { arrange, bodyOf, enclose } from './arrange.ts';
import { bundledFiles } from './inputs.ts';
import { leanLit } from './lean-lit.ts';
import { minifyAssets } from './minify.ts';
import { packedText } from './packed-text.ts';
import { shortenNames } from './short-names.ts';
import { squeeze } from './squeeze.ts';

const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  target: BROWSERS,
  charset: 'ascii',
  legalComments: 'none',
  metafile: true,
};

/** A script as esbuild left it, with the map of its parts. */
export interface Bundled {
  metafile: Metafile;
  script: string;
}

/** Gives the paths of the sources that it kept anything of. */
async function buildModule({ folder }: GamePaths, name: Script): Promise<string[]> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: [join(folder, `generated/${name}.ts`)],
    outfile: join(folder, name === 'small' ? 'dist/index.js' : 'dist/full.js'),
    format: 'esm',
    external: ['lit'],
    plugins: [minifyAssets()],
  });
  return bundledFiles(metafile!, ROOT);
}

async function bundle({ folder }: GamePaths, name: Script, ...plugins: Plugin[]): Promise<Bundled> {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Importing for its effect alone leaves the module's exports out, and makes no global.
    stdin: { contents: `import './generated/${name}.ts'`, resolveDir: folder },
    plugins: [...plugins, leanLit],
    // Some optimisers minify a script again without parsing it, and lose their place in a nested template.
    supported: { 'template-literal': false },
    format: 'iife',
    minify: true,
    write: false,
  });
  return { metafile: metafile!, script: outputFiles![0]!.text };
}

function shortSources(game: GamePaths, script: Script): Map<string, string> {
  return shortenNames(
    (sources) => compileGame(game, sources, script),
    ({ fileName }) => fileName.includes('/packages/core/'),
  );
}

/** Gives the full script without the slow steps that only make it smaller. */
export async function draftFull(game: GamePaths): Promise<string> {
  return enclose(bodyOf((await bundle(game, 'full', minifyAssets())).script));
}

export async function buildFull(game: GamePaths): Promise<void> {
  await buildModule(game, 'full');
  const { script } = await bundle(game, 'full', minifyAssets(shortSources(game, 'full')));
  writeFileSync(game.fullBundle, enclose(await squeeze(bodyOf(script))));
}

export async function buildSmall(game: GamePaths): Promise<Bundled> {
  const paths = await buildModule(game, 'small');
  const sources = shortSources(game, 'small');
  const bundled = await bundle(game, 'small', await packedText(paths, sources), minifyAssets(sources));
  writeFileSync(game.bundle, arrange(await squeeze(bodyOf(bundled.script))));
  return bundled;
}
