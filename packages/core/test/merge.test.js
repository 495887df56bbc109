// The laws of `mergeSaves`, over seeded random saves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BACK_ENDS } from '../../check/src/back-ends.ts';
import { Device, GAME, mergeSaves } from './device.js';
import { randomSave } from './random-save.js';
import { seeded } from './seeded.js';

const chance = seeded(45);
const anySave = () => randomSave(chance, GAME);
const least = { version: 1, gameId: GAME };

function forAll(check) {
  for (let run = 0; run < 400; run++) check(anySave(), anySave(), anySave());
}

test('it is commutative', () => forAll((a, b) => assert.deepEqual(mergeSaves(a, b), mergeSaves(b, a))));

test('it is associative', () =>
  forAll((a, b, c) => assert.deepEqual(mergeSaves(mergeSaves(a, b), c), mergeSaves(a, mergeSaves(b, c)))));

test('it is idempotent, and null adds nothing', () =>
  forAll((a, b) => {
    const merged = mergeSaves(a, b);
    for (const again of [merged, a, b, null, undefined]) assert.deepEqual(mergeSaves(merged, again), merged);
  }));

test('it keeps the better of each best, the higher level and the longer time, and changes neither save', () =>
  forAll((a, b) => {
    const before = structuredClone([a, b]);
    const merged = mergeSaves(a, b);
    for (const save of [a, b].filter(Boolean)) {
      assert.ok(merged.currentLevel >= save.currentLevel && merged.totalPlayMs >= save.totalPlayMs);
      for (const level in save.bestScores) assert.ok(merged.bestScores[level] >= save.bestScores[level]);
      for (const level in save.bestTimes) assert.ok(merged.bestTimes[level] <= save.bestTimes[level]);
      for (const { level, score = -1 } of save.completedLevels.filter(({ level }) => level))
        assert.ok(merged.completedLevels.some((kept) => kept.level === level && (kept.score ?? -1) >= score));
    }
    assert.deepEqual([a, b], before);
  }));

test('it takes every shape that a back end leaves', () => {
  for (const [name, reshape] of Object.entries(BACK_ENDS)) {
    const [a, b] = [new Device().win(1, 5).win(0, 6).state, new Device().choose('muted', true).win(2, 7).state];
    assert.deepEqual(mergeSaves(reshape(a), reshape(b)), mergeSaves(a, b), name);
  }
});

test('each setting is the newer one; with no times, that of the higher revision', () => {
  const withExtra = (extra) => ({ ...least, extra });
  const settings = (a, b) => (({ monster, muted }) => [monster, muted])(mergeSaves(withExtra(a), withExtra(b)).extra);
  assert.deepEqual(
    settings(
      { monster: 'a', muted: true, revision: 9, settingTimes: { monster: 2e12, muted: 1e12 } },
      { monster: 'b', muted: false, revision: 2, settingTimes: { monster: 1e12, muted: 2e12 } },
    ),
    ['a', false],
  );
  assert.deepEqual(settings({ monster: 'a', revision: 10 }, { monster: 'z', muted: true, revision: 9 }), ['a', true]);
});

test('it refuses junk and two owners, and gives a guest’s save to its account', () => {
  const owned = (player) => ({ ...least, extra: { player } });
  assert.throws(() => mergeSaves('{junk', least), /JSON/);
  assert.throws(() => mergeSaves(least, { ...least, version: 2 }), /version/);
  assert.throws(() => mergeSaves(owned('ann'), owned('bob')), /extra\.player names two players/);
  assert.equal(mergeSaves(owned(42), owned('42')).extra.player, '42');
  const { currentLevel, extra } = mergeSaves(owned('ann'), { ...least, currentLevel: 4 });
  assert.deepEqual([currentLevel, extra.player, mergeSaves(null, 'null')], [4, 'ann', null]);
});
