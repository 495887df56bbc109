// `npm run release` writes every file of a release to `release/`. `npm run release -- server` makes one part alone, and
// with `prepared` as well it takes the site that another machine left in `target/release-site`.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SITE_GAMES } from '../../../../demo/tools/site.ts';
import { buildTag } from '../../../tooling/src/arcade-tag.ts';
import { buildGame } from '../../../tooling/src/build.ts';
import { ROOT, WORDS } from '../../../tooling/src/paths.ts';
import { fail } from '../../../tooling/src/shell.ts';
import { checkBudget } from '../../../tooling/src/size.ts';
import { setUpToolchain } from '../../../tooling/src/toolchain.ts';
import { makeGames } from '../games/index.ts';
import { makePackages } from '../packages.ts';
import { makeServer } from '../server.ts';
import { prepareSite } from '../site.ts';
import { writeSums } from '../sums.ts';
import { makePlugin } from '../wordpress.ts';

const PARTS = { npm: makePackages, games: makeGames, wordpress: makePlugin, server: makeServer };
const RELEASE = join(ROOT, 'release');

const isPrepared = WORDS.join(' ') === 'server prepared';
const asked = isPrepared ? ['server'] : WORDS.length ? WORDS : Object.keys(PARTS);
if (!asked.every((word) => Object.hasOwn(PARTS, word))) fail(`The parts are: ${Object.keys(PARTS).join(', ')}`);

const work = mkdtempSync(join(tmpdir(), 'og-release-'));
process.on('exit', () => rmSync(work, { recursive: true }));
const out = join(work, 'out');
mkdirSync(out);

setUpToolchain();
// Packing builds the scripts too, and comes first.
if (!isPrepared && !asked.includes('npm')) {
  for (const game of SITE_GAMES) await buildGame(game);
  await buildTag();
}
for (const [part, make] of Object.entries(PARTS).filter(([part]) => asked.includes(part))) {
  if (part === 'server' && !isPrepared) await prepareSite();
  await make(work, out);
}
if (!isPrepared) SITE_GAMES.forEach(checkBudget);

// The last release stays until this one is whole.
writeSums(out);
rmSync(RELEASE, { recursive: true, force: true });
cpSync(out, RELEASE, { recursive: true });
console.log(`\nrelease/ has:\n${readdirSync(RELEASE).join('\n')}`);
