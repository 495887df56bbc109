// The host's side: rules, fixed turns, knockouts and statistics.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../../core/test/harness.js';
import { mergeSaves } from '../dist/index.js';
import { verify } from '../dist/verify.js';
import { EFFECTS, LIMITS } from '../generated/names.ts';

const nextTurn = (game, turn) => game.read((element, turn) => element.nextTurn(turn), turn);
const errors = async (game) => (await game.details('og-error')).map(({ code, message }) => `${code}: ${message}`);

async function abandon(game) {
  await game.read((element) => element.home());
  return verify((await game.details('og-round-end')).at(-1).replay);
}

test('every number of `rules` reaches the world and the replay, and an effect can be turned off', async (t) => {
  const game = await open(t);
  const [rules, expected] = [
    { theme: 'ember', botSkill: 'hard', effects: {} },
    { theme: 3, botSkill: 2 },
  ];
  for (const [name, limits] of Object.entries(LIMITS).slice(3)) {
    const [least, most] = limits.split(' ');
    const [effect, field] = name.split('.');
    expected[name] = +(name === 'maxRadius' ? least : most);
    if (field) (rules.effects[effect] ??= {})[field] = expected[name];
    else rules[name] = expected[name];
  }
  for (const effect of EFFECTS) {
    Object.assign((rules.effects[effect] ??= {}), { weight: 2.5, enabled: effect === 'ice' });
    expected[`${effect}.weight`] = effect === 'ice' ? 2.5 : 0;
  }
  await game.set({ rules });
  assert.deepEqual(await game.get('rules'), rules);
  await game.begin();
  const { fighters, theme, radius, timeLeftMs, effects } = await game.round();
  assert.deepEqual([fighters.length, theme, radius, timeLeftMs, effects], [10, 'ember', 3, 60_000, ['ice']]);
  assert.deepEqual([(await abandon(game)).rules, await errors(game)], [expected, []]);
});

test('a bad field of `rules` raises bad-input with its name, and the defaults stand', async (t) => {
  const game = await open(t, { markup: `<og-mallet-ring rules='{"fighters":4}'></og-mallet-ring>` });
  assert.equal((await game.round()).fighters.length, 4);
  const bad = [
    [{ fighters: 11 }, 'such that fighters is a whole number from 2 to 10'],
    [{ fighters: 2.5 }, 'such that fighters is a whole number from 2 to 10'],
    [{ fighters: 3, huntSeconds: '20' }, 'such that huntSeconds is a number from 1 to 60'],
    [{ chaosChance: NaN }, 'such that chaosChance is a number from 0 to 1'],
    [{ botSkill: 2 }, 'such that botSkill is easy or normal or hard'],
    [{ fighter: 3 }, 'such that fighter is left out'],
    [{ people: 2 }, 'such that people is left out'],
    [{ constructor: 2 }, 'such that constructor is left out'],
    [{ 'ice.weight': 2 }, 'such that ice.weight is left out'],
    [{ effects: ['ice'] }, 'such that effects is an object'],
    [{ effects: { lava: {} } }, 'such that effects.lava is left out'],
    [{ effects: { ice: false } }, 'such that effects.ice is an object'],
    [{ effects: { ice: { enabled: 'no' } } }, 'such that effects.ice.enabled is true or false'],
    [{ effects: { ice: { weight: -1, enabled: false } } }, 'such that effects.ice.weight is a number from 0 to 100'],
    [{ effects: { ice: { radius: 2 } } }, 'such that effects.ice.radius is left out'],
    [7, 'such that the whole is an object'],
    ['{fighters: 3}', 'an object or JSON'],
  ];
  for (const [rules] of bad) {
    await game.read((element, rules) => void (element.rules = rules), rules);
    assert.deepEqual([(await game.round()).fighters.length, await game.get('rules')], [6, undefined]);
  }
  assert.deepEqual(
    await errors(game),
    bad.map(([, message]) => `bad-input: rules must be ${message}`),
  );
});

test('rules that are set in a match wait for the next, and apply to levels too', async (t) => {
  const game = await open(t);
  await game.begin();
  await game.set({ rules: { fighters: 9 }, mode: 'levels', people: 3 });
  assert.equal((await game.round()).fighters.length, 6);
  await game.read((element) => element.home());
  assert.deepEqual(
    (await game.round()).fighters.map(({ person }) => +person),
    [1, 0, 0, 0, 0, 0, 0, 0, 0],
  );
  const people = async () => (await game.round()).fighters.filter(({ person }) => person).length;
  await game.set({ mode: 'random' });
  assert.equal(await people(), 3);
  await game.set({ attempts: 2 });
  assert.equal(await people(), 1, 'a ranked attempt is one person’s');
});

test('nextTurn fixes the coming turn, from the home screen or in a match, and the replay has it', async (t) => {
  const game = await open(t);
  const shown = async () => {
    const { turn, effects, fighters } = await game.round();
    return [turn, effects, fighters.flatMap(({ hunter }, seat) => (hunter ? seat : []))];
  };
  await game.set({ rules: { huntSeconds: 1 } });
  for (const turn of [{ hunters: [10] }, { hunters: 2 }, { effects: ['lava'] }, { effect: ['ice'] }, null, 'ice'])
    await nextTurn(game, turn);
  assert.deepEqual(
    await errors(game),
    Array(6).fill('bad-input: nextTurn() takes hunters from 0 to 9, and effects by name'),
  );

  await nextTurn(game, { hunters: [2, 4], effects: ['golden', 'slow'] });
  await game.begin();
  assert.deepEqual(await shown(), [1, ['golden', 'slow'], []], 'the wheel keeps its secret while it spins');
  assert.match(await game.text(), /Golden mallet: wider reach/);
  await game.advance(2500);
  assert.deepEqual(await shown(), [1, ['golden', 'slow'], [2, 4]]);
  assert.doesNotMatch(await game.text(), /Golden mallet/);
  assert.match(await game.text(), /Slow/);
  await nextTurn(game, { hunters: [0], effects: [] });
  await game.advance(4400);
  assert.deepEqual(await shown(), [2, [], [0]]);
  assert.match(await game.text(), /You hunt!/);

  assert.equal((await abandon(game)).fixedTurns, 2);
  await game.set({ rules: undefined });
  await game.read((element, replay) => element.watch(replay), (await game.details('og-round-end'))[0].replay);
  await game.settle();
  await game.advance(6900);
  assert.deepEqual(await shown(), [2, [], [0]]);
});

test('each knockout is told once, a loss in the first turn fails, and a player who is out can skip', async (t) => {
  const game = await open(t);
  await nextTurn(game, { hunters: [3], effects: [] });
  await game.begin();
  await game.hold('KeyS');
  await game.advance(5000);
  await game.hold();
  assert.deepEqual(await game.details('og-knockout'), [
    { gameId: 'game-mallet-ring', fighter: 0, by: null, cause: 'fall' },
  ]);
  await game.advance(1500);
  await game.element.getByRole('button', { name: 'Skip' }).click();
  await game.advance(100);
  const [{ fighters, stage }, told] = [await game.round(), await game.details('og-knockout')];
  assert.deepEqual(
    told.map(({ fighter }) => fighter).sort(),
    fighters.flatMap(({ alive }, seat) => (alive ? [] : seat)),
  );
  assert.ok(told.length === 5 && told.some(({ cause, by }) => cause === 'mallet' && by > 0));
  assert.deepEqual([stage, (await game.details('og-level-fail'))[0].reason], ['over', 'knocked-out']);
  assert.match(await game.text(), RegExp(`Knocked out.*👑 ${fighters.find(({ alive }) => alive).name}`));
});

test('statistics add up by season, show at home and in the pause, and merge across tabs with nothing lost or doubled', async (t) => {
  const duel = { rules: { fighters: 2, botSkill: 'easy', floorChance: 0 }, season: '<b>winter' };
  const match = async (game) => {
    await game.begin();
    const { won, knockouts, timesPicked, turnsSurvived } = await game.play();
    await game.read((element) => element.home());
    return { wins: +won, knockouts, timesPicked, matches: 1, turnsSurvived };
  };
  const sum = (...all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, all.reduce((sum, it) => sum + it[key], 0)]));
  const statistics = (game, season) => game.read((element, season) => element.statistics(season), season);

  const [one, other] = [await open(t), await open(t)];
  await one.set({ ...duel, state: null });
  const first = await match(one);
  assert.ok(first.wins && first.knockouts && first.timesPicked && first.turnsSurvived);
  await other.set({ ...duel, seed: 2, state: await one.get('state') });
  const second = await match(other);
  await one.set({ season: 'spring' });
  const third = await match(one);

  const [a, b] = [await one.get('state'), await other.get('state')];
  await other.set({ state: JSON.stringify(mergeSaves(mergeSaves(a, b), a)) });
  await one.set({ state: b });
  for (const game of [one, other]) {
    assert.deepEqual(await statistics(game), sum(first, second, third));
    assert.deepEqual(
      [await statistics(game, '<b>winter'), await statistics(game, 'spring')],
      [sum(first, second), third],
    );
  }
  assert.match(await other.text(), /<b>winter: Wins \d/);
  assert.doesNotMatch(await other.text(), /Matches/);
  await other.begin();
  await other.read((element) => element.pause());
  assert.match(await other.text(), /<b>winter: Wins \d.*Matches 2/);
  await other.set({ player: 'someone else' });
  assert.equal((await statistics(other)).matches, 0);
});

test('a match that is left counts as played only once the player is out', async (t) => {
  const game = await open(t);
  const leave = () => game.read((element) => (element.pause(), element.home(), element.statistics()));
  for (let match = 0; match < 3; match++) {
    await nextTurn(game, { hunters: [0], effects: [] });
    await game.begin();
    assert.deepEqual(await leave(), { wins: 0, knockouts: 0, timesPicked: 0, matches: 0, turnsSurvived: 0 });
  }
  await game.begin();
  await game.hold('KeyS');
  await game.advance(5000);
  assert.deepEqual([(await game.round()).fighters[0].alive, await game.phase()], [false, 'playing']);
  assert.equal((await leave()).matches, 1);
});
