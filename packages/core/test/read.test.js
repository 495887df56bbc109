// A save is loaded whole, or refused with its cause.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readState } from '../src/saves/read.ts';
import { BACK_ENDS } from '../../check/src/back-ends.ts';
import { Device, GAME } from './device.js';

const record = { level: 1, durationMs: 2, completedAt: '2026-12-24T18:02:11.000Z', score: 5 };
const good = { ...new Device({ state: null }).win(1, 5).state, completedLevels: [record] };
const withRecord = (change) => ({ ...good, completedLevels: [{ ...record, ...change }] });
const withExtra = (change) => ({ ...good, extra: { ...good.extra, ...change } });
const records = (length) => Array.from({ length }, (_, index) => ({ ...record, level: index + 1 }));
const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const cycle = {};
cycle.self = cycle;

for (const [name, reshape] of Object.entries(BACK_ENDS)) {
  test(`a save loads the same as ${name}`, () => {
    const devices = [new Device(), new Device().win(2, 9).win(3, 4), new Device().win(0, 7)];
    for (const { state } of devices) assert.deepEqual(new Device({ state: reshape(state) }).state, state);
  });
}

test('what can mean only one thing loads', () => {
  for (const value of [
    withRecord({ completedAt: { seconds: 1798135331, nanoseconds: 0 } }),
    withRecord({ completedAt: { _seconds: '1798135331', _nanoseconds: 0 } }),
    withRecord({ completedAt: new Date(record.completedAt) }),
    withRecord({ completedAt: 1798135331000, score: 5n }),
    { ...good, row: 7n, parent: cycle, deep: JSON.parse(nested(2000)) },
    { ...good, current_level: 77 },
    { toJSON: () => good },
  ]) {
    assert.deepEqual(readState(value, GAME), good);
  }
  assert.deepEqual(
    readState(withExtra({ Player: 'Ann', ratio: NaN }), GAME),
    withExtra({ Player: 'Ann', ratio: null }),
  );
});

test('the rest is refused, naming the field', () => {
  const renamed = (table, from, to) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key === from ? to : key, value]));
  for (const [value, cause] of [
    ['{oops', /JSON/],
    ['', /JSON/],
    ...[42, NaN, true, [], {}].map((junk) => [junk, /gameId/]),
    [{ ...good, gameId: 'game-other' }, /gameId is not game-test/],
    [{ ...good, version: 2 }, /version/],
    ...['three', NaN, Infinity, 1.5].map((currentLevel) => [{ ...good, currentLevel }, /currentLevel/]),
    ...[-1, NaN].map((totalPlayMs) => [{ ...good, totalPlayMs }, /totalPlayMs/]),
    ...[{ 1: 'lots' }, { 1: Infinity }, new Map([[1, 5]])].map((bestScores) => [{ ...good, bestScores }, /bestScores/]),
    [{ ...good, bestTimes: 5 }, /bestTimes/],
    [{ ...good, extra: 'text' }, /extra/],
    [{ ...good, completedLevels: [record, 'x'] }, /completedLevels\[1\]/],
    [withRecord({ score: NaN }), /completedLevels\[0\]\.score/],
    ...[1798135331, {}, new Date(NaN)].map((completedAt) => [withRecord({ completedAt }), /\[0\]\.completedAt/]),
    [renamed(good, 'currentLevel', 'current_level'), /current_level should be currentLevel/],
    [renamed(good, 'bestScores', 'BestScores'), /BestScores should be bestScores/],
    [{ ...good, completedLevels: [renamed(record, 'durationMs', 'duration-ms')] }, /\[0\]\.duration-ms should be/],
    [{ ...good, extra: renamed(good.extra, 'levelReached', 'level_reached') }, /extra\.level_reached should be/],
    [withExtra({ levelReached: 'far' }), /extra\.levelReached/],
    ...[7n, [7n], new Set([1])].map((theirs) => [withExtra({ theirs }), /extra\.theirs is not valid/]),
    [withExtra({ cycle }), /extra\.cycle is nested over 64 deep/],
    [JSON.stringify(withExtra({ deep: 0 })).replace('"deep":0', `"deep":${nested(10_000)}`), /nested over 64 deep/],
    [withExtra({ a: 'a'.repeat(6e5), b: 'b'.repeat(6e5) }), /extra is over 1000000 characters/],
    [{ ...good, completedLevels: records(10_001) }, /completedLevels has over 10000 records/],
  ]) {
    assert.throws(() => readState(value, GAME), cause);
  }
});

test('a million records are refused before one is looked at, as an array or as text', (t) => {
  const touched = [];
  const completedLevels = new Proxy(Array(1e6).fill(record), {
    get: (list, key) => (/^\d/.test(String(key)) && touched.push(key), list[key]),
    ownKeys: (list) => (touched.push('keys'), Reflect.ownKeys(list)),
  });
  assert.throws(() => readState({ ...good, completedLevels }, GAME), /over 10000 records/);
  const parse = t.mock.method(JSON, 'parse');
  assert.throws(() => readState(`[${'{"level":1},'.repeat(1e6)}]`, GAME), /over 5000000 characters/);
  assert.deepEqual([touched, parse.mock.callCount()], [[], 0]);
});

test('whatever it emits, it reads, with every limit reached', () => {
  const bests = Object.fromEntries(records(10_000).map(({ level }) => [level, 5]));
  const extra = { deep: JSON.parse(nested(63)), padding: '' };
  const fits = (length) =>
    !new Device({ state: { ...good, extra: { ...extra, padding: 'x'.repeat(length) } } }).errors.length;
  let length = 1e6;
  while (!fits(length)) length -= 10;
  extra.padding = 'x'.repeat(length);

  const full = { ...good, completedLevels: records(10_000), bestTimes: bests, bestScores: bests, extra };
  const device = new Device({ player: 'ann', state: full });
  assert.equal(device.state.completedLevels.length, 10_000);
  const [sent] = device.choose('monster', 'a-name-of-some-length').win(0, 77).sent.slice(-1);
  const next = new Device({ state: JSON.stringify(sent, null, 2) });
  assert.deepEqual([next.errors, next.state.bestScores[0], next.state.completedLevels.at(-1).score], [[], 77, 77]);
});

test('unknown keys in extra, and moves, are carried along; nothing reaches a prototype', () => {
  const moved = { ...record, moves: 12 };
  const text = JSON.stringify({ ...good, completedLevels: [moved], extra: { theirs: { a: [1] }, PROTO: { bad: 1 } } });
  const { state } = new Device()
    .choose('muted', true)
    .set({ state: text.replace('PROTO', '__proto__') })
    .win(0, 1);
  assert.deepEqual(
    [state.extra.theirs, state.completedLevels[0], state.extra.bad, {}.bad],
    [{ a: [1] }, moved, undefined, undefined],
  );
});
