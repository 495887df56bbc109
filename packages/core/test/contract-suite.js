// The Octapull Games contract as tests, for any og- tag. It knows nothing of a game but what `game` tells it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BACK_ENDS } from './back-ends.js';
import { open, pageOf, publish } from './harness.js';

const CONTRACT_EVENTS = /^og-(ready|level-start|level-complete|level-fail|game-complete|state-change)$/;
const ROOT_FIELDS = [
  'version',
  'gameId',
  'currentLevel',
  'completedLevels',
  'bestTimes',
  'bestScores',
  'totalPlayMs',
  'extra',
];

/**
 * @param tag The element's name.
 * @param gameId What its events and saves call it.
 * @param script The bundle, as text.
 * @param ready Given a page's `Tester`, waits until the element can be played.
 * @param win Plays the level that is due, and completes it.
 * @param lose Plays the level that is due, and fails it.
 */
export function contractSuite({ tag, gameId, script, ready, win, lose }) {
  const source = publish(script, { 'content-type': 'text/javascript' }, `/${tag}.js`);
  const classic = `<script src="${source}"></script>`;
  const mount = async (t, attributes, { after = '', load = classic, ...options } = {}) => {
    const url = publish(pageOf(`<${tag} ${attributes}></${tag}>${after}`, { script: load }));
    const game = await open(t, { url, selector: tag, wait: false, ...options });
    await ready(game);
    return game;
  };
  const heard = async (game) => (await game.events()).filter(({ type }) => CONTRACT_EVENTS.test(type));
  const lastState = async (game) => (await game.details('og-state-change')).at(-1).state;

  test('its inputs have the contract’s defaults', async (t) => {
    const game = await mount(t, '');
    assert.deepEqual(await game.read(({ mode, levelCount, muted, seed }) => [mode, levelCount, muted, seed]), [
      'random',
      10,
      false,
      undefined,
    ]);
  });

  test('og-ready comes once, late enough for a listener just after the tag, and bubbles out of shadow roots', async (t) => {
    const after = `<script>
      window.readies = [];
      document.querySelector('${tag}').addEventListener('og-ready', (e) => readies.push([e.bubbles, e.composed, e instanceof CustomEvent]));
    </script>`;
    const game = await mount(t, 'style="margin-top: 3000px"', { after });
    assert.deepEqual(await game.page.evaluate('readies'), [[true, true, true]]);
    assert.deepEqual(await heard(game), [{ type: 'og-ready', detail: { gameId } }]);
  });

  test('it runs as a module too, and loading it again is harmless', async (t) => {
    const game = await mount(t, '', { load: `<script type="module" src="${source}"></script>` });
    await game.page.addScriptTag({ url: `${source}?again` });
    await win(game);
    assert.equal((await game.events('og-level-complete')).length, 1);
  });

  test('a run of levels has its events in order, with exact fields, and ends with og-game-complete', async (t) => {
    const game = await mount(t, 'mode="levels" level-count="2" seed="5"');
    await lose(game);
    await win(game);
    await win(game);
    const events = (await heard(game)).slice(1);
    const shapes = events.map(
      ({ type, detail }) =>
        `${type} ${detail.level ?? '-'} ${Object.keys(detail)
          .sort()
          .filter((key) => !/score|moves/.test(key))}`,
    );
    assert.deepEqual(shapes, [
      'og-level-start 1 gameId,level,startedAt',
      'og-level-fail 1 gameId,level,reason',
      'og-state-change - gameId,state',
      'og-level-start 1 gameId,level,startedAt',
      'og-level-complete 1 durationMs,gameId,isBest,level',
      'og-state-change - gameId,state',
      'og-level-start 2 gameId,level,startedAt',
      'og-level-complete 2 durationMs,gameId,isBest,level',
      'og-game-complete - gameId,totalMs',
      'og-state-change - gameId,state',
    ]);
    assert.ok(events.every(({ detail }) => detail.gameId === gameId));
    const states = (await game.details('og-state-change')).map(({ state }) => state);
    assert.deepEqual(
      states.map(({ currentLevel }) => currentLevel),
      [1, 2, 2],
    );
    assert.ok(states[0].totalPlayMs > 0 && !states[0].completedLevels.length, 'a failed round adds only its time');
    assert.equal(events[8].detail.totalMs, states[2].totalPlayMs);
    assert.deepEqual(states[2].bestTimes, { 1: events[4].detail.durationMs, 2: events[7].detail.durationMs });
    assert.ok(Object.keys(states[2]).every((key) => ROOT_FIELDS.includes(key)));
  });

  test('state is up to date before a round’s first end event, and each event has a copy of its own', async (t) => {
    const game = await mount(t, 'mode="levels"');
    await game.read((element) => {
      element.addEventListener('og-level-complete', () => (window.seen = element.state));
      element.addEventListener('og-state-change', ({ detail }) => (detail.state.completedLevels[0].level = 77));
    });
    await win(game);
    const state = await game.get('state');
    assert.deepEqual(
      [await game.page.evaluate('seen'), state.completedLevels[0].level, state.currentLevel],
      [state, 1, 2],
    );
  });

  test('a save resumes, whenever it is set and however it was stored, and no setter emits one', async (t) => {
    const first = await mount(t, 'mode="levels"');
    await win(first);
    const saved = await lastState(first);
    const json = JSON.stringify(saved);

    const beforeUpgrade = `<script>Object.assign(document.querySelector('${tag}'), { mode: 'levels', state: ${json} })</script>${classic}`;
    const game = await mount(t, '', { load: '', after: beforeUpgrade });
    assert.deepEqual(await game.get('state'), saved);

    const beforeConnection = (old, [tag, state]) =>
      old.replaceWith(Object.assign(document.createElement(tag), { state, mode: 'levels' }));
    await game.read(beforeConnection, [tag, saved]);
    await ready(game);
    assert.deepEqual(await game.get('state'), saved);

    for (const [name, reshape] of Object.entries(BACK_ENDS)) {
      await game.set({ state: null });
      assert.equal((await game.get('state')).currentLevel, 1);
      await game.set({ state: reshape(saved) });
      assert.deepEqual(await game.get('state'), saved, name);
    }
    assert.deepEqual(await game.events('og-state-change'), []);
    await win(game);
    assert.equal((await game.details('og-level-start'))[0].level, 2);
  });

  test('a frozen save works, and is left as it was', async (t) => {
    const game = await mount(t, 'mode="levels"');
    const state = {
      version: 1,
      gameId,
      currentLevel: 1,
      completedLevels: [],
      bestTimes: {},
      totalPlayMs: 5,
      extra: { theirs: [1] },
    };
    await game.read((element, state) => {
      window.frozen = JSON.parse(JSON.stringify(state), (_, value) => Object.freeze(value));
      element.state = window.frozen;
    }, state);
    await win(game);
    assert.deepEqual([await game.page.evaluate('frozen'), (await lastState(game)).extra.theirs], [state, [1]]);
  });

  test('a save that cannot be read is never overwritten', async (t) => {
    const game = await mount(t, 'mode="levels"');
    await game.set({ state: { version: 2, gameId } });
    await win(game);
    assert.deepEqual([await game.get('state'), await game.events('og-state-change')], [null, []]);
  });

  test('it has the contract’s parts and slot, takes --og-bg, and fits 320 px', async (t) => {
    const game = await mount(t, 'style="--og-bg: rgb(1, 2, 3)"', { viewport: { width: 320, height: 700 } });
    const found = await game.read((element) => ({
      width: [element.offsetWidth, document.documentElement.scrollWidth],
      missing: ['[part~=board]', '[part~=button]', 'slot[name=host-controls]'].filter(
        (selector) => !element.shadowRoot.querySelector(selector),
      ),
      themed: [...element.shadowRoot.querySelectorAll('*')].some(
        (node) => getComputedStyle(node).backgroundColor === 'rgb(1, 2, 3)',
      ),
    }));
    assert.deepEqual(found, { width: [320, 320], missing: [], themed: true });
  });

  test('it makes no request, stores nothing and leaves the page as it was', async (t) => {
    const snapshot = `() => ({ globals: Object.keys(window), sheets: document.styleSheets.length + document.adoptedStyleSheets.length, head: document.head.innerHTML })`;
    const game = await mount(t, '', {
      load: `<script>probe.snapshot = ${snapshot}; probe.before = probe.snapshot()</script>${classic}`,
    });
    await win(game);
    const [before, after] = await game.page.evaluate('[probe.before, probe.snapshot()]');
    // Lit notes its own versions on the window, and Playwright its own helpers.
    after.globals = after.globals.filter(
      (name) => before.globals.includes(name) || !/^(lit|reactiveElement|__playwright)/.test(name),
    );
    assert.deepEqual(after, before);
    assert.deepEqual(game.requests.slice(1), [source]);
    assert.deepEqual(await game.page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
    assert.equal(await game.page.evaluate('sessionStorage.length'), 0);
  });
}
