// Builds the game's two scripts: one that holds everything, and an ES module that leaves Lit to the host's bundler.
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { minify } from 'terser';
import { minifyAssets } from './minify.ts';
import { BUNDLE, GAME, ROOT } from './paths.ts';
import { BROWSERS } from './targets.ts';

/** Lit's licence asks that its notice go wherever its code does. */
const NOTICE = '/*! Monster Block, MIT. Includes Lit, Copyright Google LLC, BSD-3-Clause. */';

const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  target: BROWSERS,
  charset: 'ascii',
  legalComments: 'none',
  plugins: [minifyAssets],
};

/** Gives the one-file script as esbuild left it, with the map of its parts. */
export async function buildScripts(): Promise<{ metafile: Metafile; script: string }> {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Importing for its effect alone leaves the module's exports out, and makes no global.
    stdin: { contents: `import './src/index.ts'`, resolveDir: GAME },
    format: 'iife',
    minify: true,
    write: false,
    metafile: true,
  });
  const { code } = await minify(outputFiles[0]!.text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
    format: { ascii_only: true, wrap_func_args: false, preamble: NOTICE },
  });
  mkdirSync(dirname(BUNDLE), { recursive: true });
  writeFileSync(BUNDLE, code!);

  await build({
    ...COMMON,
    entryPoints: [join(GAME, 'src/index.ts')],
    outfile: join(GAME, 'dist/index.js'),
    format: 'esm',
    external: ['lit'],
  });
  return { metafile, script: outputFiles[0]!.text };
}
