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
  let [round, pauses] = [undefined, 0];
  for (const trial of trials()) {
    round = await game.read(fumble, trial);
    const how = `Played by ${trial[0]} at ${trial[1]} frames a second`;
    const { ok, score, playMs, message } = await verify(round.replay);
    assert.ok(ok, `${how}, the round's replay is refused: ${message}`);
    assert.ok(playMs > 0, `${how}, the round's replay holds no play`);
    assert.equal(score, round.score, `${how}, the round showed ${round.score} and its replay gives ${score}`);
    pauses += round.pauses;
  }
  assert.ok(pauses > 0, 'No round lasted the ten seconds that it takes to be paused');
  await game.read((element, replay) => element.watch(replay), round.replay);
  await game.settle();
  await game.advance((await verify(round.replay)).playMs + 500);
  assert.deepEqual([await game.phase(), (await game.round()).score], ['watching', round.score]);
});
