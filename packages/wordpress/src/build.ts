// Writes the whole plugin into a folder, from its sources and the games' built scripts.
import { build } from 'esbuild';
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CATALOGUE } from '../../../demo/src/catalogue.ts';
import { gameNamed, ROOT } from '../../tooling/src/paths.ts';
import { BROWSERS } from '../../tooling/src/targets.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { offeredGames } from './games.ts';

const PACKAGE = join(ROOT, 'packages/wordpress');
const TAG_SCRIPTS = ['og-arcade.js', 'og-arcade.rooms.js'].map((name) => join(ROOT, 'packages/og-arcade/dist', name));

function edit(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

/** They are left readable, which WordPress's tools for translators need. React is WordPress's own. */
async function buildScripts(outdir: string): Promise<void> {
  await build({
    absWorkingDir: PACKAGE,
    entryPoints: [
      { in: 'src/view/index.ts', out: 'view' },
      { in: 'src/view/styles.css', out: 'view' },
      { in: 'src/editor/index.ts', out: 'editor' },
      { in: 'src/editor/styles.css', out: 'editor' },
    ],
    outdir,
    bundle: true,
    target: BROWSERS,
    jsx: 'transform',
    tsconfigRaw: { compilerOptions: { strict: true } },
  });
}

export async function buildPlugin(folder: string): Promise<void> {
  const games = offeredGames();
  const assets = resolve(folder, 'assets');
  cpSync(join(PACKAGE, 'plugin'), folder, { recursive: true });
  await buildScripts(assets);

  for (const script of [...TAG_SCRIPTS, ...games.map(({ slug }) => gameNamed(slug).fullBundle)])
    copyFileSync(script, join(assets, basename(script)));
  for (const { slug, picture } of CATALOGUE) copyFileSync(join(ROOT, picture), join(assets, `${slug}.jpg`));

  const bySlug = Object.fromEntries(games.map((game) => [game.slug, game]));
  writeFileSync(join(folder, 'games.json'), `${JSON.stringify(bySlug, null, 2)}\n`);
  for (const name of ['og-games.php', 'readme.txt'])
    edit(join(folder, name), (text) => text.replaceAll('{{version}}', VERSION));
}
