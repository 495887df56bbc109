// `npm run arcade-bench` runs every part on both databases; `npm run arcade-bench -- load SQLite` runs what is named.
import { cpus } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { buildSiteOrFail, SITE_GAMES } from '../../../../demo/tools/site.ts';
import { buildGame } from '../../../tooling/src/build.ts';
import { launchChromium, NO_GPU } from '../../../tooling/src/drive/browser.ts';
import { WORDS } from '../../../tooling/src/paths.ts';
import { fail } from '../../../tooling/src/shell.ts';
import { boards } from '../bench/boards.ts';
import { flags } from '../bench/flags.ts';
import { limits } from '../bench/limits.ts';
import { load } from '../bench/load.ts';
import { owner } from '../bench/owner.ts';
import { spoilers } from '../bench/spoilers.ts';
import { tag } from '../bench/tag.ts';
import { loadBinary, serverBinary } from '../binary.ts';
import { type Databases, KINDS } from '../databases.ts';
import { playParty } from '../party.ts';
import { startArcade } from '../server.ts';
import { type Fault, FAULTS, survive } from '../storm/index.ts';

const KILLS = 50;
/** Each has one fault of every kind. */
const STORMS = 15;

async function browsers(newDatabase: () => string): Promise<void> {
  const arcade = await startArcade(newDatabase());
  const launched = await Promise.all(Array.from({ length: 5 }, () => launchChromium(NO_GPU)));
  const { views, frames, problems } = await playParty(arcade.origin, launched);
  const results = views.map(({ fighters }) => fighters);
  const agreeing = results.filter((result) => isDeepStrictEqual(result, results[0])).length;
  console.log(`  ${frames.filter((count) => count === 1).length} of ${frames.length} jumps showed in the next frame`);
  console.log(`  ${agreeing} of ${views.length} browsers agree on the result, with ${problems.length} errors`);
  await Promise.all([arcade.stop(), ...launched.map((browser) => browser.close())]);
}

async function storm(databases: Databases, faults: Fault[]): Promise<void> {
  const { writes, retries, problems } = await survive(databases, faults, 1);
  const sum = Object.values(writes).reduce((sum, count) => sum + count);
  console.log(
    `  ${faults.length} faults, and ${retries} requests sent again: ${problems.length} lost or doubled of ${sum} writes`,
  );
  console.log(`  ${[JSON.stringify(writes), ...problems].join('\n  ')}`);
}

const PARTS: Record<string, (databases: Databases) => Promise<void>> = {
  browsers: ({ create }) => browsers(create),
  load: ({ create }) => load(create),
  boards: ({ create }) => boards(create),
  owner: ({ create }) => owner(create),
  kills: (databases) => storm(databases, Array<Fault>(KILLS).fill('kill')),
  faults: (databases) => storm(databases, Array.from({ length: STORMS }, () => FAULTS).flat()),
  limits: ({ create }) => limits(create),
  tag: ({ create }) => tag(create),
  spoilers: ({ create }) => spoilers(create),
};
/** It needs no server. */
const OFFLINE = { flags };
const names = Object.keys({ ...PARTS, ...OFFLINE, ...KINDS });
if (WORDS.some((word) => !names.includes(word))) fail(`The parts and the databases are: ${names.join(', ')}`);

function chosen<Value>(all: Record<string, Value>): [string, Value][] {
  const named = Object.entries(all).filter(([name]) => WORDS.includes(name));
  return named.length ? named : Object.entries(all);
}

for (const game of SITE_GAMES) await buildGame(game);
const isNamed = (all: object): boolean => WORDS.some((word) => word in all);
if (isNamed(OFFLINE) || !isNamed(PARTS)) await flags();
if (isNamed(OFFLINE) && !isNamed(PARTS)) process.exit();
await buildSiteOrFail();
await serverBinary();
await loadBinary();
console.log(`On ${cpus().length} cores of ${cpus()[0]?.model}, which the server shares with all its clients`);
for (const [kind, start] of chosen(KINDS)) {
  const databases = await start();
  for (const [name, part] of chosen(PARTS)) {
    console.log(`${kind}: ${name}`);
    await part(databases);
  }
  await databases.close();
}
