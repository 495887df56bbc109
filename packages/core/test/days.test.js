// Days in any time zone, and the bests and streaks that a save keeps of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BACK_ENDS } from '../../check/src/back-ends.ts';
import { dailySeed, dayNumber, daysBefore, minutesToNextDay } from '../src/contract/days.ts';
import { streakTo } from '../src/saves/bests.ts';
import { Progress } from '../src/saves/progress.ts';
import { readState } from '../src/saves/read.ts';
import { GAME, mergeSaves } from './device.js';

const TODAY = 20270302;

function play(progress, ago, score = 10, medal = 0) {
  const round = { level: 0, durationMs: 5, record: { score }, timed: true, edition: 'grand', apart: true, medal };
  return progress.addRound({ ...round, day: daysBefore(TODAY, ago) });
}

function saveOf(...days) {
  const progress = new Progress(GAME);
  for (const ago of days) play(progress, ago);
  return progress.toState(1);
}

const streakOf = ({ extra }) => streakTo(TODAY, extra.dailyBests);

test('a day is the date in its zone', () => {
  const moment = new Date('2026-12-31T10:30Z');
  const zones = [undefined, 'Europe/Berlin', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'];
  assert.deepEqual(
    zones.map((zone) => dailySeed(moment, zone)),
    [20261231, 20261231, 20270101, 20261230],
  );
  assert.throws(() => dailySeed(moment, 'Mars/Olympus'), RangeError);
});

test('days are numbered from 1 on 2026-12-01, with none missed or repeated to 2036', () => {
  for (let number = 1; number < 3700; number++) {
    const day = dailySeed(new Date(Date.UTC(2026, 11, number)));
    assert.deepEqual([dayNumber(day), dayNumber(daysBefore(day, 1))], [number, number - 1]);
  }
});

test('the countdown is right on the days when the clocks change', (t) => {
  for (const [now, zone, minutes] of [
    ['2027-03-27T23:00Z', 'Europe/Berlin', 23 * 60],
    ['2027-10-30T22:00Z', 'Europe/Berlin', 25 * 60],
    ['2027-01-01T18:14:30Z', 'Asia/Kathmandu', 1],
    ['2027-01-01T00:00:01Z', 'UTC', 24 * 60],
  ]) {
    t.mock.method(Date, 'now', () => Date.parse(now));
    assert.equal(minutesToNextDay(zone), minutes, now);
  }
});

test('a day keeps its own best and medal, apart from other days and from the first edition', () => {
  const progress = new Progress(GAME);
  const areBest = [
    play(progress, 1, 90, 3),
    play(progress, 0, 50, 2),
    play(progress, 0, 40, 1),
    play(progress, 0, 60, 2),
  ];
  const { bestScores, bestTimes, extra } = progress.toState(1);
  assert.deepEqual([areBest, bestScores, bestTimes], [[true, true, false, true], {}, {}]);
  assert.deepEqual(extra.dailyBests, { '20270301-grand': [90, 3, 1], '20270302-grand': [60, 2, 2], grand: [90, 3, 0] });
});

test('a streak joins up across devices, ends at a missed day, and outlasts the days that are kept', () => {
  const [phone, laptop] = [saveOf(5, 3, 1), saveOf(2, 0)];
  assert.deepEqual([laptop, mergeSaves(phone, laptop)].map(streakOf), [1, 4]);
  const long = saveOf(...Array.from({ length: 200 }, (_, at) => 199 - at));
  assert.deepEqual([streakOf(long), Object.keys(long.extra.dailyBests).length], [200, 64]);
  assert.ok(long.extra.dailyBests.grand);
});

test('a day that is played in another edition keeps the streak going', () => {
  const progress = new Progress(GAME);
  play(progress, 2);
  progress.addRound({ level: 0, durationMs: 5, record: { score: 1 }, edition: 'other', day: daysBefore(TODAY, 1) });
  play(progress, 0);
  assert.equal(streakOf(progress.toState(1)), 3);
});

test('a host whose copy lacks only a day is sent it', () => {
  const [progress, state] = [new Progress(GAME), saveOf(0)];
  progress.absorb(readState(state, GAME), true);
  assert.equal(progress.absorb(readState({ ...state, extra: { revision: 99 } }, GAME)), true);
});

test('days come back from any back end, and are refused by name if they can’t be read', () => {
  const state = saveOf(1, 0);
  for (const [name, reshape] of Object.entries(BACK_ENDS))
    assert.deepEqual(mergeSaves(reshape(state), null).extra.dailyBests, state.extra.dailyBests, name);
  for (const dailyBests of [null, []])
    assert.deepEqual(mergeSaves({ ...state, extra: { dailyBests } }, state).extra.dailyBests, state.extra.dailyBests);
  for (const dailyBests of ['x', { grand: 5 }, { grand: [-1] }, { grand: ['many'] }])
    assert.throws(() => mergeSaves({ ...state, extra: { dailyBests } }, null), /extra\.dailyBests/);
});
