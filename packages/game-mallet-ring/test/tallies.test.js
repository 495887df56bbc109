// Running counts, as saves meet in any order.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mergeSavesOf } from '../../core/src/saves/merge.ts';
import { Progress } from '../../core/src/saves/progress.ts';
import { readState } from '../../core/src/saves/read.ts';
import { addTally, sumTallies } from '../src/tallies.ts';
import { seeded } from '../../core/test/seeded.js';

const GAME = 'game-any';
const SEASONS = ['', 'winter', '2027 a.b/$c', '__proto__', '7\n8'];

test('over any mix of visits, rounds and stale copies, the merged counts are just what was played', () => {
  for (let run = 1; run <= 40; run++) {
    const { below } = seeded(run);
    const [visits, stored, played] = [[new Progress(GAME)], [], new Map()];
    for (let step = 0; step < 60; step++) {
      const [visit, season, counts] = [visits[below(visits.length)], SEASONS[below(SEASONS.length)], [1, below(5)]];
      if (below(4) === 0) visits.push(new Progress(GAME));
      if (below(2) && stored.length) visit.absorb(readState(JSON.stringify(stored[below(stored.length)]), GAME));
      addTally(visit, season, counts);
      for (const key of [season, undefined])
        played.set(
          key,
          counts.map((count, at) => count + (played.get(key)?.[at] ?? 0)),
        );
      stored.splice(below(stored.length + 1), 0, visit.toState(1));
    }
    const { extra } = [...stored, ...stored].reduce((a, b) => mergeSavesOf(GAME, a, b));
    for (const [season, counts] of played) assert.deepEqual(sumTallies(extra, season), counts, `${run}: ${season}`);
  }
});

test('a key that only looks like a tally counts for nothing, and a trimmed one still counts', () => {
  const extra = { tally1: '2,3 ', tally2: '1,1', tallyho: 'yes', tally3: null, tally4: { a: 1 }, other: '9,9 ' };
  assert.deepEqual([sumTallies(extra), sumTallies(extra, 'winter'), sumTallies(undefined)], [[3, 4], [], []]);
});
