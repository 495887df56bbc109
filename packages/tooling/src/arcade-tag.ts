// Builds the package og-arcade: one script with Lit inside, and a typed module that leaves Lit to its host.
import { build, type BuildOptions, type Plugin, transform } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';
import { fail } from './shell.ts';
import { gzipSize } from './size.ts';
import { BROWSERS } from './targets.ts';

export const TAG_FOLDER = join(ROOT, 'packages/og-arcade');
export const TAG_SCRIPT = join(TAG_FOLDER, 'dist/og-arcade.js');
export const TAG_BUDGET = 40_000;

const stylesAsText: Plugin = {
  name: 'styles-as-text',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS })).code,
      loader: 'text',
    })),
};

/** The indentation of a template means nothing to a page, where one line break is as good as many spaces. */
const unindented: Plugin = {
  name: 'unindented',
  setup: ({ onLoad }) =>
    onLoad({ filter: /og-arcade[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^ +/gm, ''),
      loader: 'ts',
    })),
};

const COMMON: BuildOptions = { entryPoints: [join(TAG_FOLDER, 'src/index.ts')], bundle: true, target: BROWSERS };

/** It is ASCII, so it reads the same in a page of any encoding. */
export async function buildTagScript(outfile = TAG_SCRIPT): Promise<void> {
  await build({ ...COMMON, outfile, format: 'iife', minify: true, plugins: [stylesAsText, unindented] });
}

export async function buildTag(): Promise<void> {
  await buildTagScript();
  const size = gzipSize(readFileSync(TAG_SCRIPT));
  console.log(`og-arcade.js: ${size} of ${TAG_BUDGET} gzip bytes`);
  if (size > TAG_BUDGET) fail(`It is ${size - TAG_BUDGET} bytes over its budget.`);
  const outfile = join(TAG_FOLDER, 'dist/index.js');
  await build({ ...COMMON, outfile, format: 'esm', packages: 'external', plugins: [stylesAsText] });
  (await import('./types.ts')).buildTypes({ folder: TAG_FOLDER }, 'src/index.ts');
}
