// How many rounds are flagged, of programs and of modelled people. It needs no server.
import { execFileSync } from 'node:child_process';
import { censusBinary } from '../binary.ts';
import { handsFor, RANKED_EDITION } from '../rounds.ts';
import { scriptedFor } from '../scripted.ts';

/** The thresholds were chosen on seeds 1 to 10, so these are others. */
const [FIRST_SEED, SEEDS] = [1000, 20];

export async function flags(first = FIRST_SEED, seeds = SEEDS): Promise<void> {
  const lines = [];
  for (const slug of Object.keys(RANKED_EDITION)) {
    const [{ bot, oneThumb }, hands] = [await scriptedFor(slug), await handsFor(slug)];
    for (let seed = first; seed < first + seeds; seed++) {
      const rounds = [
        ['test bot', bot(seed)],
        ['test bot that wavers by up to 0.1 s', bot(seed, { waverMs: 100 })],
        ["arcade tests' hands", hands(seed, seed)],
        ['one key held', hands(seed, seed, { plainly: true })],
        ...[1, 2, 3].map((person) => ['one thumb', oneThumb(seed, person)] as const),
      ] as const;
      lines.push(...rounds.map(([who, { replay }]) => [slug, seed, who, replay].join('\t')));
    }
  }
  const table = execFileSync(await censusBinary(), [`${first}`, `${seeds}`], { input: lines.join('\n') });
  console.log(`${table}`.trimEnd());
}
