// Saves, as this game's players and hosts meet them. The rules themselves are tested in core.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open } from '../../core/test/harness.js';

const FIXTURE = JSON.parse(readFileSync(new URL('fixtures/state-v1.json', import.meta.url)));
/** What the first release emitted, each after more play. */
const WRITTEN = JSON.parse(readFileSync(new URL('fixtures/state-v1-played.json', import.meta.url)));
const ANN = { ...FIXTURE, extra: { saveId: 'ann', revision: 7, levelReached: 3 } };
const BOB = { ...ANN, currentLevel: 1, bestScores: { 0: 11 }, extra: { saveId: 'bob', revision: 99, levelReached: 1 } };
const LEVELS = '<og-monster-block mode="levels" recording="off"></og-monster-block>';

test('the saves that release 1.0.0 wrote open whole, and are merged with nothing lost', async (t) => {
  const game = await open(t, { markup: LEVELS });
  for (const { levelCount, state } of WRITTEN) {
    await game.set({ state: null });
    await game.set({ levelCount, state });
    assert.deepEqual(
      [
        await game.get('state'),
        await game.read(({ constructor }, state) => constructor.mergeSaves(state, null), state),
      ],
      [state, state],
    );
  }
  assert.deepEqual(await game.events('og-error'), []);
});

test('a version 1 save opens whole: level, scores and settings', async (t) => {
  const game = await open(t, { markup: LEVELS });
  await game.set({ state: FIXTURE });
  assert.deepEqual(await game.get('state'), FIXTURE);
  assert.deepEqual(
    await game.read(({ monster, muted, locale, round }) => [monster, muted, locale, round.level, round.monster.id]),
    ['bolt', true, 'tr', 3, 'bolt'],
  );
  await game.set({ mode: 'random' });
  assert.match(await game.text(), /Rekor 28\.913/);
  assert.deepEqual(await game.get('state'), { ...FIXTURE, currentLevel: 1 });
});

test('one save passes through both modes and a smaller levelCount with nothing lost', async (t) => {
  const game = await open(t);
  await game.set({ state: ANN });
  await game.quickRound();
  await game.click('Home');
  await game.set({ state: (await game.details('og-state-change'))[0].state, mode: 'levels', levelCount: 2 });
  assert.equal((await game.round()).level, 2);
  await game.set({ state: await game.get('state'), levelCount: 10 });
  const { currentLevel, completedLevels, bestScores } = await game.get('state');
  assert.deepEqual(
    [currentLevel, (await game.round()).level, completedLevels.length, bestScores],
    [3, 3, 4, ANN.bestScores],
  );
});

for (const [name, echo] of Object.entries({
  'at once': '(state) => (game.state = state)',
  cloned: '(state) => (game.state = structuredClone(state))',
  'through a proxy': '(state) => (game.state = new Proxy(state, {}))',
  'in the next round': `(state) => game.addEventListener('og-level-start', () => (game.state = JSON.stringify(state)), { once: true })`,
  'out of order':
    '(state) => [...(window.sent = [state, ...(window.sent ?? [])])].forEach((old) => (game.state = old))',
})) {
  test(`a host that echoes ${name} disturbs nothing`, async (t) => {
    const markup = `${LEVELS}<script>const game = document.querySelector('og-monster-block'), echo = ${echo};
      game.state = null; game.addEventListener('og-state-change', (event) => echo(event.detail.state))</script>`;
    const game = await open(t, { markup });
    await game.click('Play');
    await game.play();
    await game.click('Next level');
    await game.play();
    const { currentLevel, completedLevels } = await game.get('state');
    assert.deepEqual([await game.phase(), currentLevel, completedLevels.length], ['result', 3, 2]);
    assert.equal((await game.events('og-state-change')).length, 2);
  });
}

for (const first of [ANN, null]) {
  test(`a slow first ${first ? 'save' : 'null'} lets the round go on, and the round counts toward it`, async (t) => {
    const game = await open(t, { markup: LEVELS });
    await game.click('Bongo');
    assert.deepEqual(await game.events('og-state-change'), [], 'a setting alone must not overwrite a save on its way');
    await game.begin();
    await game.set({ state: first });
    assert.deepEqual([await game.phase(), (await game.round()).level], ['playing', 1]);
    await game.play();
    const [{ state }] = await game.details('og-state-change');
    const [{ durationMs }] = await game.details('og-level-complete');
    assert.deepEqual(
      [state.currentLevel, state.totalPlayMs, state.extra.monster],
      [first ? 3 : 2, (first?.totalPlayMs ?? 0) + durationMs, 'bongo'],
    );
  });
}

test('switching player drops the round in silence, and switching back finds everything', async (t) => {
  const game = await open(t, { markup: LEVELS });
  await game.set({ state: ANN });
  await game.begin();
  await game.forgetEvents();
  await game.set({ state: BOB });
  assert.deepEqual(
    [await game.phase(), (await game.round()).level, await game.get('state'), await game.types()],
    ['home', 1, BOB, []],
  );
  await game.set({ state: ANN });
  assert.deepEqual([(await game.round()).level, await game.get('state')], [3, ANN]);
});

test('a round goes on, and counts, when the same player’s first save comes from another device', async (t) => {
  const game = await open(t, { markup: LEVELS });
  await game.set({ player: 'ann', state: null });
  await game.begin();
  await game.set({ state: { ...ANN, extra: { ...ANN.extra, player: 'ann' } } });
  assert.equal(await game.phase(), 'playing');
  await game.play();
  const { state } = (await game.details('og-state-change')).at(-1);
  assert.deepEqual([state.currentLevel, state.bestScores[2], state.extra.player], [3, 9104, 'ann']);
});

test('another player starts at level 1, and the last one’s echo doesn’t bring that one back', async (t) => {
  const game = await open(t, { markup: LEVELS });
  await game.set({ player: 'ann', state: null });
  await game.read((element) => {
    element.addEventListener('og-round-end', () => Object.assign(element, { state: null, player: 'bob' }));
    element.addEventListener('og-state-change', ({ detail }) => setTimeout(() => (element.state = detail.state)));
  });
  await game.click('Play');
  await game.play();
  await game.settle();
  const owners = [(await game.details('og-state-change'))[0].state, await game.get('state')];
  assert.deepEqual(
    [
      await game.phase(),
      (await game.round()).level,
      owners.map(({ currentLevel, extra }) => [extra.player, currentLevel]),
    ],
    [
      'home',
      1,
      [
        ['ann', 2],
        ['bob', 1],
      ],
    ],
  );
});

test('the same state again, or undefined, does nothing', async (t) => {
  const game = await open(t);
  for (const value of ['null', `({ version: 1, gameId: 'game-monster-block' })`]) {
    await game.page.evaluate(`document.querySelector('og-monster-block').state = window.same = ${value}`);
    await game.begin();
    await game.read((element) => {
      element.state = undefined;
      element.state = window.same;
    });
    assert.equal(await game.phase(), 'playing');
  }
});

test('an unreadable save raises og-error; the game plays on, says so, and saves again once it gets a good one', async (t) => {
  const markup = `<og-monster-block seed="1"></og-monster-block><script>document.querySelector('og-monster-block').state = '{"gameId":"game-2048"}'</script>`;
  const game = await open(t, { markup });
  const [{ code, message }] = await game.details('og-error');
  assert.deepEqual([await game.types(), code], [['og-error', 'og-ready'], 'bad-state']);
  assert.match(message, /gameId is not game-monster-block/);
  assert.match(await game.text(), /Progress isn’t being saved/);

  await game.click('Bolt');
  await game.quickRound();
  assert.deepEqual(
    [(await game.types()).slice(2), await game.get('state')],
    [['og-level-start', 'og-level-complete', 'og-round-end'], null],
  );
  await game.set({ state: ANN });
  assert.doesNotMatch(await game.text(), /being saved/);
  await game.quickRound();
  assert.equal((await game.details('og-state-change'))[0].state.completedLevels.length, 4);
});

test('the player’s settings are saved and the host’s are not, and the last change wins', async (t) => {
  const game = await open(t);
  const settings = () => game.read(({ muted, monster, locale }) => ({ muted, monster, locale }));
  await game.set({ state: null, muted: true, monster: 'bongo', locale: 'en' });
  assert.deepEqual(
    [await game.events('og-state-change'), Object.keys((await game.get('state')).extra).length],
    [[], 3],
  );

  await game.click('Sound');
  await game.click('Bolt');
  await game.element.getByRole('combobox').selectOption('zh');
  const chosen = { muted: false, monster: 'bolt', locale: 'zh' };
  const states = await game.details('og-state-change');
  assert.deepEqual([await settings(), states.map(({ state }) => state.extra.revision)], [chosen, [1, 2, 3]]);

  await game.set({ muted: true, monster: 'munch', locale: 'tr' });
  assert.deepEqual(await settings(), { muted: true, monster: 'munch', locale: 'tr' });
  await game.read(
    (old, state) => old.replaceWith(Object.assign(document.createElement(old.localName), { state })),
    states[2].state,
  );
  await game.started();
  assert.deepEqual(await settings(), chosen);
});

test('a listener may switch player or remove the game as a round ends, and the round is still saved', async (t) => {
  const game = await open(t);
  await game.set({ state: ANN });
  await game.read(
    (element, bob) => element.addEventListener('og-level-complete', () => void (element.state = bob), { once: true }),
    BOB,
  );
  await game.quickRound();
  const [{ state }] = await game.details('og-state-change');
  assert.deepEqual(
    [state.extra.saveId, state.completedLevels.length, (await game.get('state')).extra.saveId],
    ['ann', 4, 'bob'],
  );

  await game.read((element) => {
    element.addEventListener('og-level-complete', () => element.remove());
    element.addEventListener('og-state-change', ({ detail }) => (window.saved = detail.state));
  });
  await game.quickRound();
  assert.equal(await game.page.evaluate('saved.completedLevels.length'), 4);
});
