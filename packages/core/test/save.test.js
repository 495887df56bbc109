import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Progress } from '../src/progress.ts';
import { readState } from '../src/read-state.ts';
import { Save } from '../src/save.ts';
import { BACK_ENDS } from './back-ends.js';

const GAME = 'game-test';
const stateOf = (save) => save.progress.toState(999);

/** A save that has been given `first`, and has then played these rounds. */
function played(first, ...rounds) {
  const save = new Save(GAME);
  save.load(first);
  for (const round of rounds) save.progress.addRound(round);
  return save;
}

const win = (level, score, durationMs = 1000) => ({ level, score, durationMs, timed: true, unlocks: level + 1 });

test('a best is kept only when it is better, and a level keeps its one best run', () => {
  const progress = new Progress(GAME);
  const bests = [win(1, 0, 900), win(1, 0, 800), win(1, 50, 950), win(1, 20, 990)].map((round) =>
    progress.addRound(round),
  );
  assert.deepEqual(bests, [true, false, true, false]);
  progress.addRound({ level: 1, durationMs: 5 });
  progress.addRound({ level: 1, durationMs: 1, score: 3, timed: false });
  const { bestScores, bestTimes, completedLevels, totalPlayMs, currentLevel } = progress.toState(10);
  assert.deepEqual([bestScores, bestTimes, totalPlayMs, currentLevel], [{ 1: 50 }, { 1: 800 }, 3646, 2]);
  assert.deepEqual(
    completedLevels.map(({ score, durationMs }) => [score, durationMs]),
    [[50, 950]],
  );
});

test('the last 200 random rounds are kept, and the best of all time outlives them', () => {
  const save = played(null, win(1, 5), ...Array.from({ length: 250 }, (_, index) => win(0, 1000 - index)));
  const { completedLevels, bestScores } = stateOf(save);
  assert.deepEqual([completedLevels.length, completedLevels[0].level, completedLevels[1].score], [201, 1, 950]);
  assert.deepEqual([bestScores[0], save.progress.addRound(win(0, 999))], [1000, false]);
});

test('the level reached survives random mode and a smaller levelCount', () => {
  let state = stateOf(played(null, win(6, 1)));
  for (const lastLevel of [1, 3]) {
    state = played(state).progress.toState(lastLevel);
    assert.equal(state.currentLevel, lastLevel);
  }
  assert.equal(stateOf(played(state)).currentLevel, 7);
  assert.equal(stateOf(played({ ...state, currentLevel: 9 })).currentLevel, 9);
});

for (const [name, reshape] of Object.entries(BACK_ENDS)) {
  test(`a save loads the same as ${name}`, () => {
    for (const state of [played(null), played(null, win(2, 9), win(3, 4)), played(null, win(0, 7))].map(stateOf)) {
      assert.deepEqual(stateOf(played(reshape(state))), state);
    }
  });
}

test('unknown keys in extra, and moves, are carried along; nothing reaches a prototype', () => {
  const record = { level: 1, durationMs: 2, completedAt: '2026-01-01T00:00:00Z', moves: 12 };
  const text = JSON.stringify({
    version: 1,
    gameId: GAME,
    completedLevels: [record],
    extra: { theirs: { a: [1] }, PROTO: { bad: 1 } },
  });
  const state = stateOf(played(text.replace('PROTO', '__proto__'), win(0, 1)));
  assert.deepEqual(
    [state.extra.theirs, state.completedLevels[0], state.extra.bad, {}.bad],
    [{ a: [1] }, record, undefined, undefined],
  );
});

test('what cannot be read is refused with its cause', () => {
  const good = stateOf(played(null, win(1, 5)));
  const circular = { ...good };
  circular.extra = circular;
  const records = (count) => ({ ...good, completedLevels: Array(count).fill(good.completedLevels[0]) });
  for (const [value, cause] of [
    ['{oops', /JSON/],
    ['', /JSON/],
    [42, /gameId/],
    [NaN, /gameId/],
    [true, /gameId/],
    [[], /gameId/],
    [{}, /gameId/],
    [circular, /circular/],
    [{ ...good, gameId: 'game-other' }, /gameId is not game-test/],
    [{ ...good, version: 2 }, /version/],
    [{ ...good, currentLevel: 'three' }, /currentLevel/],
    [{ ...good, totalPlayMs: -1 }, /totalPlayMs/],
    [{ ...good, bestScores: { 1: 'lots' } }, /bestScores/],
    [{ ...good, bestTimes: 5 }, /bestTimes/],
    [{ ...good, extra: 'text' }, /extra/],
    [{ ...good, completedLevels: [good.completedLevels[0], 'x'] }, /completedLevels\[1\]/],
    [records(10_001), /over 10000 records/],
  ]) {
    assert.throws(() => readState(value, GAME), cause);
  }
  assert.equal(readState(records(10_000), GAME).completedLevels.length, 10_000);
});

test('a late echo changes nothing; the same or a higher revision is taken, as the same player', () => {
  const save = played(null, win(1, 5));
  const early = stateOf(save);
  save.progress.addRound(win(2, 6));
  const late = stateOf(save);
  assert.deepEqual([save.load(early), stateOf(save)], [false, late]);
  const fromAnotherTab = stateOf(played(late, win(3, 7)));
  assert.deepEqual([save.load(fromAnotherTab), stateOf(save)], [false, fromAnotherTab]);
});

test('another id, no id or null is another player, and switching back restores the first', () => {
  const [ann, bob] = [played(null, win(1, 5), win(2, 6)), played(null, win(0, 9))].map(stateOf);
  const save = played(ann);
  assert.deepEqual([save.load(bob), stateOf(save)], [true, bob]);
  assert.deepEqual([save.load(ann), stateOf(save)], [true, ann]);
  assert.deepEqual([save.load({ ...bob, extra: undefined }), stateOf(save).bestScores], [true, { 0: 9 }]);
  assert.deepEqual([save.load(null), stateOf(save).totalPlayMs], [true, 0]);
});

test('a slow first load takes in what was played meanwhile, and the echo of that play cannot undo it', () => {
  const stored = stateOf(played(null, win(1, 50), win(2, 60)));
  const save = new Save(GAME);
  save.progress.addRound(win(1, 70, 2000));
  save.progress.remember('muted', true);
  const provisional = stateOf(save);
  assert.equal(save.load(stored), false);
  const merged = stateOf(save);
  assert.deepEqual(
    [merged.bestScores, merged.bestTimes[1], merged.totalPlayMs, merged.currentLevel],
    [{ 1: 70, 2: 60 }, 1000, 4000, 3],
  );
  assert.deepEqual([merged.extra.saveId, merged.extra.muted], [stored.extra.saveId, true]);
  for (const echo of [provisional, stored]) assert.deepEqual([save.load(echo), stateOf(save)], [false, merged]);
});

test('play during a refusal touches no save', () => {
  const ann = stateOf(played(null, win(1, 5)));
  const save = played(ann);
  assert.throws(() => save.load('junk'));
  save.progress.addRound(win(1, 99));
  assert.equal(save.refused, true);
  save.load(ann);
  assert.deepEqual([save.refused, stateOf(save)], [false, ann]);
});

test('echoes in any order and any shape never lose a round', () => {
  let seed = 45;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const shapes = Object.values(BACK_ENDS);
  for (let run = 0; run < 50; run++) {
    const [save, inFlight] = [played(null), []];
    let [total, best] = [0, 0];
    for (let step = 0; step < 40; step++) {
      if (below(2) && inFlight.length) {
        assert.equal(save.load(shapes[below(shapes.length)](inFlight[below(inFlight.length)])), false);
      } else {
        const round = win(0, below(1000), below(500));
        save.progress.addRound(round);
        [total, best] = [total + round.durationMs, Math.max(best, round.score)];
        inFlight.push(stateOf(save));
      }
      assert.deepEqual([stateOf(save).totalPlayMs, stateOf(save).bestScores[0] ?? 0], [total, best]);
    }
  }
});

test('a player who began before any state was set can be switched away from and back to', () => {
  const bob = stateOf(played(null, win(0, 9)));
  for (const first of [null, stateOf(played(null, win(2, 2)))]) {
    const save = new Save(GAME);
    save.progress.addRound(win(1, 70));
    const early = stateOf(save);
    save.load(first);
    save.load(bob);
    assert.deepEqual([save.load(early), stateOf(save)], [true, early]);
  }
});

test('a late echo does not end a refusal, but the save that the host began with does', () => {
  const ann = stateOf(played(null, win(1, 5)));
  const save = played(ann, win(2, 6));
  const inFlight = stateOf(save);
  save.progress.addRound(win(3, 7));
  assert.throws(() => save.load({ ...ann, version: 2 }));
  save.load(inFlight);
  assert.equal(save.refused, true);
  save.load(ann);
  assert.deepEqual([save.refused, stateOf(save).currentLevel], [false, 4]);
});
