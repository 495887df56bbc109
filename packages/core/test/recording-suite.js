// What the element records, by any device at any frame rate, verifies to the score that it showed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fumble, trials } from '../../tooling/src/drive/fumble.ts';
import { GAME } from '../../tooling/src/paths.ts';
import { open } from './harness.js';

const { verify } = await import(pathToFileURL(`${GAME}/dist/verify.js`));

test('rounds by keys, stick, mouse and gamepad, with pauses and stalls, verify and play back to their scores', async (t) => {
  const game = await open(t);
  let round;
  for (const trial of trials()) {
    round = await game.read(fumble, trial);
    assert.ok(round.score > 0 && round.pauses > 0, `${trial}`);
    assert.equal((await verify(round.replay)).score, round.score, `${trial}`);
  }
  await game.read((element, replay) => element.watch(replay), round.replay);
  await game.settle();
  await game.advance((await verify(round.replay)).playMs + 500);
  assert.deepEqual([await game.phase(), (await game.round()).score], ['watching', round.score]);
});
