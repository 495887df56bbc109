// Builds the package og-arcade: a script with Lit inside, the rooms' script beside it, and a typed module that leaves Lit to its host.
import { build, type BuildOptions, type Plugin, transform } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { minify } from 'terser';
import { minifyTemplates } from './bundling/minify.ts';
import { ROOT } from './paths.ts';
import { fail } from './shell.ts';
import { gzipSize } from './size.ts';
import { BROWSERS } from './targets.ts';

export const TAG_FOLDER = join(ROOT, 'packages/og-arcade');
export const TAG_SCRIPT = join(TAG_FOLDER, 'dist/og-arcade.js');
const ROOMS_FILE = 'og-arcade.rooms.js';
export const TAG_BUDGET = 40_000;
const NOTICE = '/*! og-arcade, MIT. With Lit, Copyright 2017 Google LLC, BSD-3-Clause. */';

const stylesAsText: Plugin = {
  name: 'styles-as-text',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS })).code,
      loader: 'text',
    })),
};

/** A translation takes its keys from the English beside it, which saves about 2,500 gzip bytes. */
export function keyless(language: string, texts: Record<string, string>, english: Record<string, string>): string {
  const values = Object.keys(english).map((key) => texts[key]);
  if (values.some((text) => text === undefined || text.includes('|')))
    throw Error(`A text in ${language} is missing, or has a | in it`);
  return `import { en } from './en.ts';
    const values = ${JSON.stringify(values.join('|'))}.split('|');
    export const ${language} = Object.fromEntries(Object.keys(en).map((key, at) => [key, values[at]]));`;
}

const keylessTexts: Plugin = {
  name: 'keyless-texts',
  setup: ({ onLoad }) =>
    onLoad({ filter: /og-arcade[\\/].*text[\\/]\w\w\.ts$/ }, async ({ path }) => {
      const language = basename(path, '.ts');
      if (language === 'en') return;
      const load = (name: string): Promise<Record<string, Record<string, string>>> =>
        import(pathToFileURL(join(dirname(path), `${name}.ts`)).href);
      return { contents: keyless(language, (await load(language))[language]!, (await load('en')).en!) };
    }),
};

const tightTemplates: Plugin = {
  name: 'tight-templates',
  setup: ({ onLoad }) =>
    onLoad({ filter: /og-arcade[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      contents: minifyTemplates(path, readFileSync(path, 'utf8'), false),
      loader: 'ts',
    })),
};

const SOURCE = join(TAG_FOLDER, 'src');
const COMMON = { bundle: true, target: BROWSERS };

/** The texts go first, a language at a time, since gzip does far better with them apart from the code. */
function entry(texts: string, last: string): { contents: string; resolveDir: string } {
  const imports = readdirSync(join(SOURCE, texts)).map((file) => `import './${texts}/${file}';`);
  return { contents: imports.join('') + last, resolveDir: SOURCE };
}

/** It is ASCII, so it reads the same in a page of any encoding. Gives the files that went into it. */
async function buildScript(outfile: string, options: BuildOptions): Promise<string[]> {
  const plugins = [stylesAsText, keylessTexts, tightTemplates];
  const built = await build({ ...COMMON, ...options, minify: true, write: false, metafile: true, plugins });
  const format = { ascii_only: true, comments: false, preamble: NOTICE };
  const module = options.format === 'esm';
  const { code } = await minify(built.outputFiles[0]!.text, { ecma: 2020, module, compress: { passes: 2 }, format });
  writeFileSync(outfile, code!);
  return Object.keys(built.metafile.inputs);
}

export async function buildTagScripts(folder = dirname(TAG_SCRIPT)): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const define = { ROOMS_FILE: JSON.stringify(ROOMS_FILE) };
  const tag = entry('text', `import './index.ts';`);
  await buildScript(join(folder, basename(TAG_SCRIPT)), { stdin: tag, format: 'iife', define });
  const rooms = entry('rooms/text', `export * from './rooms/lobby.ts';`);
  const alias = { lit: 'lit/html.js' };
  const inputs = await buildScript(join(folder, ROOMS_FILE), { stdin: rooms, format: 'esm', alias });
  const shared = inputs.find((file) => /src\/(keeping|text)\//.test(file));
  if (shared) throw Error(`The rooms must reach ${shared} through the visit, or their script has a copy of it`);
}

export async function buildTag(): Promise<void> {
  await buildTagScripts();
  const size = gzipSize(readFileSync(TAG_SCRIPT));
  console.log(`og-arcade.js: ${size} of ${TAG_BUDGET} gzip bytes`);
  if (size > TAG_BUDGET) fail(`It is ${size - TAG_BUDGET} bytes over its budget.`);
  const outfile = join(TAG_FOLDER, 'dist/index.js');
  const entryPoints = [join(SOURCE, 'index.ts')];
  await build({
    ...COMMON,
    entryPoints,
    outfile,
    format: 'esm',
    packages: 'external',
    define: { ROOMS_FILE: "''" },
    plugins: [stylesAsText],
  });
  (await import('./types.ts')).buildTypes({ folder: TAG_FOLDER }, 'src/index.ts');
}
