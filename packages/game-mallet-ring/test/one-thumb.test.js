// What a toy does by itself in one-thumb play.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Action, Gauge } from '../generated/names.ts';
import { oneThumb } from '../src/one-thumb.ts';

/** A runner near the rim, with a hunter in the air over it. */
function pressed(gauges, hunter = {}) {
  const me = { x: 0, y: 0, z: 8, alive: true, hunter: false };
  const fighters = [me, { ...me, y: 4, hunter: true, ...hunter }];
  return oneThumb({ fighters, seat: 0, stage: 'hunt', radius: 10 }, { [Gauge.Heading]: Math.PI, ...gauges });
}

test('it dashes from under a mallet, but never over the edge, nor before it can', () => {
  assert.equal(pressed({}), Action.Dash);
  assert.equal(pressed({ [Gauge.Heading]: 0 }), 0);
  assert.equal(pressed({ [Gauge.DashLeft]: 0.5 }), 0);
  assert.deepEqual([pressed({}, { y: 0 }), pressed({}, { z: 2 })], [0, 0]);
});
