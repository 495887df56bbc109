// Builds the game's two scripts: one that holds everything, and an ES module that leaves Lit to the host's bundler.
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { minify } from 'terser';
import { internalNames } from './internal-names.ts';
import { latePolicy } from './late-policy.ts';
import { compileGame } from './manifest-source.ts';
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

/** A page may declare a class or a constant of its own by one of these names, which hides the platform's. */
const SHADOWED_GLOBALS = 'Map,Set,Blob';

/** Gzip codes text and base64 with different tables, so it does best when the two don't take turns. */
function withPayloadLast(code: string): string {
  const [payload] = /"[\w+/]{9999,}=*"/.exec(code)!;
  return `${NOTICE}((PAYLOAD,{${SHADOWED_GLOBALS}}=globalThis)=>{${code.replace(payload, 'PAYLOAD')}})(${payload})`;
}

/** Gives the one-file script as esbuild left it, with the map of its parts. */
export async function buildScripts(): Promise<{ metafile: Metafile; script: string }> {
  const lit = await build({
    ...COMMON,
    stdin: { contents: `export * from 'lit/html.js'`, resolveDir: GAME },
    minify: true,
    write: false,
  });
  const foreignCode =
    lit.outputFiles[0]!.text + readFileSync(join(GAME, 'generated/wasm.js'), 'utf8').replace(/\S{999,}/, '');
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Importing for its effect alone leaves the module's exports out, and makes no global.
    stdin: { contents: `import './src/index.ts'`, resolveDir: GAME },
    plugins: [minifyAssets, latePolicy],
    mangleProps: RegExp(`^(${internalNames(compileGame(), foreignCode).join('|')})$`),
    format: 'iife',
    minify: true,
    write: false,
    metafile: true,
  });
  const { code } = await minify(outputFiles[0]!.text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
    format: { ascii_only: true, wrap_func_args: false },
  });
  mkdirSync(dirname(BUNDLE), { recursive: true });
  writeFileSync(BUNDLE, withPayloadLast(code!));

  await build({
    ...COMMON,
    entryPoints: [join(GAME, 'src/index.ts')],
    outfile: join(GAME, 'dist/index.js'),
    format: 'esm',
    external: ['lit'],
  });
  return { metafile, script: outputFiles[0]!.text };
}
