// The one line under the HUD.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Cue, EFFECTS, FighterField, Gauge } from '../generated/names.ts';
import { commentator } from '../src/commentator.ts';
import { Role, Stage } from '../src/gauges.ts';

/** A hunt in the first turn, with these people at the screen. */
function hunt(people, own = {}) {
  const gauges = { [Gauge.Turn]: 1, [Gauge.Stage]: Stage.Hunt, [Gauge.Seat]: 0, [Gauge.People]: people.length, ...own };
  people.forEach(({ role = Role.Runner, dashWait = 0, knockouts = 0 }, seat) => {
    const first = Gauge.Fighters + seat * FighterField.Count;
    gauges[first + FighterField.Role] = role;
    gauges[first + FighterField.DashWait] = dashWait;
    gauges[first + FighterField.Knockouts] = knockouts;
  });
  return gauges;
}

test('each hint stays until the last person has done what it teaches', () => {
  const follow = commentator(true);
  const line = (...people) => follow(0, hunt(people), 100);
  assert.deepEqual(line({}, {}), ['dashHint', 0, 1]);
  assert.deepEqual(line({ dashWait: 200 }, {}), ['dashHint', 1]);
  assert.deepEqual(line({ role: Role.Out }, {}), ['dashHint', 1]);
  assert.deepEqual(line({ knockouts: 1 }, { role: Role.Hunter }), ['leapHint', 1]);
  assert.deepEqual(line({ role: Role.Hunter }, { role: Role.InTheAir }), ['slamHint', 1]);
  assert.deepEqual(line({ role: Role.Hunter, knockouts: 1 }, { dashWait: 9 }), undefined);
  assert.deepEqual(commentator(false)(0, hunt([{}]), 100), undefined);
});

test('each effect is told for long enough to read, whatever comes between, and the hints wait', () => {
  const effects = ['ice', 'golden', 'ghost', 'lightning'].reduce((sum, it) => sum | (1 << EFFECTS.indexOf(it)), 0);
  const [follow, shown] = [commentator(true), new Map()];
  for (let ms = 0; ms < 12_000; ms += 20) {
    const own = { [Gauge.Chaos]: 1, [Gauge.Effects]: effects, [Gauge.Stage]: ms < 2500 ? Stage.Wheel : Stage.Hunt };
    const gauges = hunt([{ role: ms < 1660 ? Role.Runner : Role.Hunter }], own);
    const [key] = follow(ms === 4000 ? Cue.TooLow : 0, gauges, 20);
    shown.set(key, (shown.get(key) ?? 0) + 20);
  }
  assert.deepEqual([...shown.keys()], 'chaos ice picked golden tooLow ghosts lightning leapHint'.split(' '));
  for (const key of ['ice', 'golden', 'ghosts', 'lightning']) assert.equal(shown.get(key), 1500, key);
});
