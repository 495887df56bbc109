// Builds the package og-arcade: one script with Lit inside, and a typed module that leaves Lit to its host.
import { build, type Plugin, transform } from 'esbuild';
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
function scriptEntry(): string {
  const texts = readdirSync(join(SOURCE, 'text')).flatMap((file) => [`text/${file}`, `rooms/text/${file}`]);
  return [...texts, 'index.ts'].map((path) => `import './${path}';`).join('');
}

/** It is ASCII, so it reads the same in a page of any encoding. */
export async function buildTagScript(outfile = TAG_SCRIPT): Promise<void> {
  const stdin = { contents: scriptEntry(), resolveDir: SOURCE };
  const plugins = [stylesAsText, keylessTexts, tightTemplates];
  const { outputFiles } = await build({ ...COMMON, stdin, format: 'iife', minify: true, write: false, plugins });
  const format = { ascii_only: true, comments: false, preamble: NOTICE };
  const { code } = await minify(outputFiles[0]!.text, { ecma: 2020, compress: { passes: 2 }, format });
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, code!);
}

export async function buildTag(): Promise<void> {
  await buildTagScript();
  const size = gzipSize(readFileSync(TAG_SCRIPT));
  console.log(`og-arcade.js: ${size} of ${TAG_BUDGET} gzip bytes`);
  if (size > TAG_BUDGET) fail(`It is ${size - TAG_BUDGET} bytes over its budget.`);
  const outfile = join(TAG_FOLDER, 'dist/index.js');
  const entryPoints = [join(SOURCE, 'index.ts')];
  await build({ ...COMMON, entryPoints, outfile, format: 'esm', packages: 'external', plugins: [stylesAsText] });
  (await import('./types.ts')).buildTypes({ folder: TAG_FOLDER }, 'src/index.ts');
}
