// Whose a save is, and what rounds and the host's copies do to it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Progress } from '../src/saves/progress.ts';
import { BACK_ENDS } from '../../check/src/back-ends.ts';
import { Device, GAME, mergeSaves, useClock } from './device.js';
import { seeded } from './seeded.js';

const fresh = (...changes) => new Device(...changes, { state: null });
const summary = ({ state: { currentLevel, bestScores, extra } }) => [currentLevel, bestScores, extra.player];

test('a best is kept only when it is better, and a level keeps its one best run', () => {
  const progress = new Progress(GAME);
  const bests = [
    [0, 900],
    [0, 800],
    [50, 950],
    [20, 990],
  ].map(([score, durationMs]) =>
    progress.addRound({ level: 1, record: { score }, durationMs, timed: true, unlocks: 2 }),
  );
  assert.deepEqual(bests, [true, false, true, false]);
  progress.addRound({ level: 1, durationMs: 5 });
  progress.addRound({ level: 1, durationMs: 1, record: { score: 3 }, timed: false });
  const { bestScores, bestTimes, completedLevels, totalPlayMs, currentLevel } = progress.toState(10);
  assert.deepEqual([bestScores, bestTimes, totalPlayMs, currentLevel], [{ 1: 50 }, { 1: 800 }, 3646, 2]);
  assert.deepEqual(
    completedLevels.map(({ score, durationMs }) => [score, durationMs]),
    [[50, 950]],
  );
});

test('in a game with no score, the best run is the quickest, and its moves are kept', () => {
  const progress = new Progress(GAME);
  const bests = [900, 950, 800].map((durationMs) =>
    progress.addRound({ level: 1, durationMs, record: { moves: durationMs / 50 }, timed: true }),
  );
  const { bestScores, completedLevels } = progress.toState(1);
  assert.deepEqual([bests, bestScores, completedLevels.map(({ moves }) => moves)], [[true, false, true], {}, [16]]);
});

test('the last 200 random rounds are kept, and the best of all time outlives them', (t) => {
  const [turn, device] = [useClock(t), fresh().win(1, 5)];
  for (let index = 0; index < 250; index++) {
    turn();
    device.win(0, 1000 - index);
  }
  const { completedLevels, bestScores } = device.state;
  assert.deepEqual(
    [completedLevels.length, completedLevels[0].level, completedLevels[1].score, bestScores[0]],
    [201, 1, 950, 1000],
  );
});

test('the level reached survives random mode and a smaller levelCount', () => {
  let { state } = fresh().win(6, 1);
  for (const levelCount of [1, 3]) {
    ({ state } = new Device({ state, levelCount }));
    assert.equal(state.currentLevel, levelCount);
  }
  assert.equal(new Device({ state }).state.currentLevel, 7);
  assert.equal(new Device({ state: { ...state, currentLevel: 9 } }).state.currentLevel, 9);
});

test('a save that has gone another way is merged, whatever its revision, and the host is sent what it lacked, once', (t) => {
  const turn = useClock(t);
  const { state } = fresh().win(1, 5).choose('monster', 'munch');
  turn();
  const a = new Device({ state }).win(2, 6).win(3, 7);
  const b = new Device({ state }).choose('monster', 'bolt').choose('monster', 'bongo').choose('monster', 'bolt');
  a.sent = [];
  a.set({ state: b.state });
  assert.deepEqual([...summary(a), a.state.extra.monster, a.sent], [4, { 1: 5, 2: 6, 3: 7 }, undefined, 'bolt', []]);
  a.addEventListener('og-state-change', ({ detail }) => a.set({ state: JSON.stringify(detail.state) }));
  [turn, turn, turn].forEach((end) => end());
  assert.deepEqual([a.sent, a.switches], [[a.state], 0]);
});

test('a late echo changes nothing and is not answered, even from a back end that rounds and drops things', (t) => {
  const turn = useClock(t);
  const device = fresh().win(1, 5, { durationMs: 10.26 }).win(0, 6, { durationMs: 20.13 });
  const { state, sent } = device;
  const rounded = JSON.stringify(sent[1], (key, value) => (key === 'totalPlayMs' ? Math.round(value) : value));
  for (const echo of [sent[0], sent[1], rounded, { ...sent[1], completedLevels: [] }]) {
    device.set({ state: echo });
    turn();
  }
  assert.deepEqual([device.state, sent.length], [state, 2]);
});

test('a host’s own change to extra, at the same revision, is taken', () => {
  const device = fresh().win(1, 5);
  for (const note of ['z', 'a']) {
    device.set({ state: { ...device.state, extra: { ...device.state.extra, note } } });
    assert.equal(device.state.extra.note, note);
  }
});

test('a choice outranks one from a device whose clock is ahead', (t) => {
  useClock(t);
  const ahead = { version: 1, gameId: GAME, extra: { saveId: 'a', muted: true, settingTimes: { muted: 9e12 } } };
  assert.equal(mergeSaves(ahead, new Device({ state: ahead }).choose('muted', false).state).extra.muted, false);
});

test('with no player, another id, no id or null is another player, and switching back restores the first', () => {
  const [ann, bob] = [fresh().win(1, 5).win(2, 6).state, fresh().win(0, 9).state];
  const device = new Device({ state: ann });
  assert.deepEqual(device.set({ state: bob }).state, bob);
  assert.deepEqual(device.set({ state: ann }).state, ann);
  assert.deepEqual(device.set({ state: { ...bob, extra: undefined } }).state.bestScores, { 0: 9 });
  assert.deepEqual([device.set({ state: null }).state.totalPlayMs, device.switches], [0, 4]);
});

test('with no player, a save that this one was merged into is the same player’s', (t) => {
  const turn = useClock(t);
  const stored = fresh().win(1, 5).state;
  turn();
  const device = fresh().win(0, 9);
  device.set({ state: mergeSaves(stored, device.state) }, { state: stored });
  assert.deepEqual([...summary(device), device.switches], [2, { 0: 9, 1: 5 }, undefined, 0]);
});

test('a slow first load takes in what was played meanwhile, sends it on, and no echo can undo it', (t) => {
  const turn = useClock(t);
  const stored = fresh().win(1, 50).win(2, 60).state;
  const device = new Device().win(1, 70, { durationMs: 2000 }).choose('muted', true);
  const [provisional] = device.sent;
  const merged = device.set({ state: stored }).state;
  turn();
  assert.deepEqual(
    [
      merged.bestScores,
      merged.bestTimes[1],
      merged.totalPlayMs,
      merged.currentLevel,
      merged.extra.saveId,
      merged.extra.muted,
    ],
    [{ 1: 70, 2: 60 }, 1000, 4000, 3, stored.extra.saveId, true],
  );
  for (const state of [provisional, stored]) assert.deepEqual(device.set({ state }).state, merged);
  turn();
  assert.deepEqual([device.sent, device.switches], [[provisional, merged], 0]);
});

test('while player stays the same, any id and null are merged', () => {
  const [a, b] = [fresh({ player: 'ann' }).win(1, 5), fresh({ player: 'ann' }).win(0, 9)];
  b.switches = 0;
  b.set({ state: a.state }, { state: null });
  assert.deepEqual([...summary(b), b.switches], [2, { 0: 9, 1: 5 }, 'ann', 0]);
});

for (const order of ['before', 'after']) {
  test(`a change of player starts afresh, with a state that is set just ${order} it`, (t) => {
    const turn = useClock(t);
    const [named, unnamed] = [fresh({ player: 'bob' }), fresh()].map((device) => device.win(4, 44).state);
    for (const [state, expected] of [
      [null, [1, {}, 'bob']],
      [named, [5, { 4: 44 }, 'bob']],
      [unnamed, [5, { 4: 44 }, 'bob']],
      ['junk', null],
    ]) {
      for (const first of ['ann', undefined]) {
        const device = fresh({ player: first }).win(1, 5).win(2, 6);
        turn();
        device.set(order === 'before' ? { state, player: 'bob' } : { player: 'bob', state });
        turn();
        assert.deepEqual([device.state && summary(device), device.sent.length], [expected, 2]);
      }
    }
  });

  test(`two changes in one task, each with its state just ${order}, mix nothing`, () => {
    const [a, b] = [fresh().win(1, 11).state, fresh().win(2, 22).state];
    const pair = (player, state) => (order === 'before' ? { state, player } : { player, state });
    assert.deepEqual(summary(new Device(pair('ann', a), pair('bob', b))), [3, { 2: 22 }, 'bob']);
  });
}

test('a state from an earlier task, or an echo, doesn’t follow to the next player', (t) => {
  const turn = useClock(t);
  const legacy = fresh().win(1, 5).state;
  const device = new Device({ player: 'ann' });
  turn();
  device.set({ state: legacy });
  turn();
  assert.deepEqual(summary(device.set({ state: { ...legacy }, player: 'bob' })), [1, {}, 'bob']);
});

test('a save from before there were names stays its first player’s, however it is set again', (t) => {
  const turn = useClock(t);
  const legacy = JSON.stringify(fresh().win(2, 5).state);
  const device = new Device();
  const levelAfter = (change) => (device.set(change), turn(), device.state.currentLevel);
  assert.deepEqual(
    [
      { player: 'ann', state: legacy },
      { player: undefined, state: legacy },
      { player: 'bob', state: legacy },
      { state: JSON.parse(legacy) },
      { player: 'cem' },
      { player: 'ann', state: legacy },
    ].map(levelAfter),
    [3, 1, 1, 1, 1, 3],
  );
});

test('a state doesn’t follow to the next player while a background tab holds its timers up', (t) => {
  useClock(t);
  const device = fresh({ player: 'ann' }).set({ state: fresh().win(2, 5).state });
  t.mock.timers.setTime(Date.now() + 1000);
  assert.deepEqual(summary(device.set({ player: 'bob' })), [1, {}, 'bob']);
});

test('a save that the host has erased doesn’t come back when its player does', (t) => {
  const turn = useClock(t);
  const device = new Device({ player: 'ann', state: fresh({ player: 'ann' }).win(2, 5).state });
  for (const change of [{ player: undefined }, { player: 'ann', state: null }, {}]) {
    turn();
    device.set(change);
  }
  assert.deepEqual([summary(device), device.sent], [[1, {}, 'ann'], []]);
});

test('a round is one record, though a back end cuts its date to whole seconds', (t) => {
  useClock(t);
  t.mock.timers.tick(250);
  const device = fresh().win(0, 5);
  device.set({ state: JSON.stringify(device.state).replace('.250Z', 'Z') });
  assert.equal(device.state.completedLevels.length, 1);
});

test('a save that names someone else is a late echo, also after signing out', (t) => {
  const turn = useClock(t);
  const device = fresh({ player: 'ann' }).win(1, 5);
  for (const player of ['bob', undefined]) {
    device.set({ player });
    turn();
    assert.deepEqual(summary(device.set({ state: { ...device.sent[0] } })), [1, {}, player]);
  }
});

test('a guest’s progress moves to an account when the host sets it there', (t) => {
  const turn = useClock(t);
  const device = fresh().win(1, 5);
  const guest = device.state;
  device.set({ state: guest });
  turn();
  assert.deepEqual(summary(device.set({ player: 7, state: guest })), [2, { 1: 5 }, '7']);
});

for (const player of ['ann', undefined]) {
  test(`a switch as a round ends, ${player ? 'by name' : 'by id'}, survives the echo of that round`, () => {
    const bob = fresh({ player: player && 'bob' }).win(4, 44).state;
    const device = fresh({ player });
    device.addEventListener('og-state-change', ({ detail }) => device.set({ state: detail.state }));
    device.win(1, 5, { meanwhile: () => device.set({ player: player && 'bob', state: bob }) });
    assert.deepEqual([device.state, summary({ state: device.sent[0] })], [bob, [2, { 1: 5 }, player]]);
  });
}

test('play during a refusal touches no save, and a late echo doesn’t end it, but the save that the host began with does', () => {
  const ann = fresh().win(1, 5).state;
  const device = new Device({ state: ann }).win(2, 6).win(3, 7);
  const { state } = device;
  device.set({ state: { ...ann, version: 2 } }).win(1, 99);
  assert.deepEqual([device.set({ state: device.sent[0] }).state, device.sent.length], [null, 2]);
  assert.deepEqual(device.set({ state: { ...ann } }).state, state);
});

test('echoes in any order and any shape never lose a round, nor start a loop', (t) => {
  const [turn, { below, pick }] = [useClock(t), seeded(45)];
  for (let run = 0; run < 30; run++) {
    const device = fresh();
    let [total, best, rounds] = [0, 0, 0];
    for (let step = 0; step < 40; step++) {
      if (below(2) && rounds) {
        device.set({ state: pick(Object.values(BACK_ENDS))(pick(device.sent)) });
      } else {
        const [score, durationMs] = [below(1000), below(500)];
        device.win(0, score, { durationMs });
        [total, best, rounds] = [total + durationMs, Math.max(best, score), rounds + 1];
      }
      turn();
      const { totalPlayMs, bestScores, completedLevels } = device.state;
      assert.deepEqual(
        [totalPlayMs, bestScores[0], completedLevels.length, device.sent.length, device.switches],
        [total, best, rounds, rounds, 0],
      );
    }
  }
});
