// Builds the game's two scripts: one that holds everything, and an ES module that leaves Lit to the host's bundler.
import { build, type BuildOptions, type Metafile, transform } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { arrange } from './arrange.ts';
import { arrows } from './arrows.ts';
import { markClassMembers } from './class-members.ts';
import { internalNames } from './internal-names.ts';
import { leanLit } from './lean-lit.ts';
import { compileGame } from './manifest-source.ts';
import { minifyAssets } from './minify.ts';
import { packedText } from './packed-text.ts';
import { type GamePaths, ROOT } from './paths.ts';
import { plainFields } from './plain-fields.ts';
import { shortNames } from './short-names.ts';
import { BROWSERS } from './targets.ts';
import { dropUnusedHooks } from './unused-hooks.ts';

/** What Lit reads of the objects that it is given, or uses of the DOM's. */
const LIT_NAMES = '.capture.handleEvent.content.data.remove';

const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  target: BROWSERS,
  charset: 'ascii',
  legalComments: 'none',
  plugins: [minifyAssets()],
};

/** Gives the one-file script as esbuild left it, with the map of its parts. */
export async function buildScripts(game: GamePaths): Promise<{ metafile: Metafile; script: string }> {
  const { folder: resolveDir } = game;
  const module = await build({
    ...COMMON,
    entryPoints: [join(resolveDir, 'src/index.ts')],
    outfile: join(resolveDir, 'dist/index.js'),
    format: 'esm',
    external: ['lit'],
    metafile: true,
  });
  const paths = Object.keys(module.metafile.inputs).map((path) => join(ROOT, path));

  const glue = readFileSync(join(resolveDir, 'generated/wasm.js'), 'utf8').replace(/\S{999,}/, '');
  const program = compileGame(game, markClassMembers(compileGame(game)));
  const internal = internalNames(program, glue + LIT_NAMES);
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Importing for its effect alone leaves the module's exports out, and makes no global.
    stdin: { contents: `import './src/index.ts'`, resolveDir },
    plugins: [await packedText(paths), minifyAssets(dropUnusedHooks(program)), leanLit],
    mangleProps: RegExp(`^(${internal.join('|').replaceAll('$', '\\$')})$`),
    mangleCache: shortNames(program, internal),
    format: 'iife',
    minify: true,
    write: false,
    metafile: true,
  });
  // Two names that were given one letter would otherwise fail only where they are used.
  await transform(outputFiles[0]!.text, { logOverride: { 'duplicate-object-key': 'error' } });
  const { code } = await minify(arrows(outputFiles[0]!.text), {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, lhs_constants: false },
    format: { ascii_only: true, wrap_func_args: false },
  });
  writeFileSync(game.bundle, arrange(plainFields(code!)));
  return { metafile, script: outputFiles[0]!.text };
}
