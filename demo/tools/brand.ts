// Writes what the workbench's Brand section fetches: the example, and the fixed files of a downloaded folder.
import { build } from 'esbuild';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleMascot } from '../../packages/tooling/src/example-brand/mascot.ts';
import { ROOT } from '../../packages/tooling/src/paths.ts';
import { BROWSERS } from '../../packages/tooling/src/targets.ts';

export const EXAMPLE_LOGO = join(ROOT, 'packages/tooling/src/example-brand/logo.svg');

const FOLDER_LICENCES = {
  'The game and og-arcade.js': 'LICENSE',
  'Lit, which is inside both scripts': 'node_modules/lit/LICENSE',
  'The font Anton, which is inside style.css': 'node_modules/@fontsource/anton/LICENSE',
};
const WORKBENCH_LICENCES = { culori: 'node_modules/culori/LICENSE', fflate: 'node_modules/fflate/LICENSE' };

const notice = (licences: Record<string, string>): string =>
  Object.entries(licences)
    .map(([what, path]) => `${what}\n${'='.repeat(what.length)}\n\n${readFileSync(join(ROOT, path), 'utf8')}`)
    .join('\n\n');

export async function writeBrandFiles(outdir: string): Promise<void> {
  cpSync(EXAMPLE_LOGO, join(outdir, 'example/logo.svg'));
  writeFileSync(join(outdir, 'example/crumb.glb'), await exampleMascot());
  await build({
    entryPoints: [join(ROOT, 'demo/src/styles/folder.css')],
    outfile: join(outdir, 'folder/style.css'),
    bundle: true,
    minify: true,
    target: BROWSERS,
    loader: { '.woff2': 'dataurl' },
  });
  writeFileSync(join(outdir, 'folder/LICENSE.txt'), notice(FOLDER_LICENCES));
  writeFileSync(join(outdir, 'workbench-LICENSE.txt'), notice(WORKBENCH_LICENCES));
}
