import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pacer } from '../src/picture/pacer.ts';

/** The steps of 600 frames, on a machine that takes these times at each step. */
function steps(pacer, msAtStep) {
  return Array.from({ length: 600 }, () => (pacer.addFrame(msAtStep[pacer.step]), pacer.step));
}

test('it settles on the first step that is quick enough, and never goes back within a round', () => {
  const seen = steps(new Pacer(3), [140, 60, 17, 10]);
  assert.deepEqual([seen.at(-1), seen.toSorted()], [2, seen]);
  assert.ok(seen.indexOf(2) < 20);
});

test('it stops at its lowest step', () => {
  assert.equal(steps(new Pacer(3), [200, 200, 200, 200]).at(-1), 3);
});

test('a steady 30 frames a second, or a stall now and then, changes nothing', () => {
  assert.equal(steps(new Pacer(3), [33.4]).at(-1), 0);
  const pacer = new Pacer(3);
  for (let frame = 0; frame < 600; frame++) pacer.addFrame(frame % 30 ? 16.7 : 900);
  assert.equal(pacer.step, 0);
});

test('between rounds a smooth machine gets two more tries, and no more', () => {
  const pacer = new Pacer(3);
  const starts = [1, 2, 3, 4].map(() => (steps(pacer, [60, 16.7]), pacer.newRound(), pacer.step));
  assert.deepEqual(starts, [0, 0, 1, 1]);
});
