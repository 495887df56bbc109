// Seeded random abuse. `npm test` runs a short one; `npm run soak` runs 10,000 actions, and SOAK_SEED picks another run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from './harness.js';
import { CHOSEN, TAG } from '../../tooling/src/paths.ts';
import { NOTHING_HELD, watchResources } from './watch.js';

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 400);
let seed = Number(process.env.SOAK_SEED ?? 45);
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (choices) => choices[below(choices.length)];

/**
 * Runs in the page: a host with three players, which stores what the game emits and keeps its own ledger of their
 * rounds, to check the saves against.
 */
function installHost([tag, gameId]) {
  const game = (window.game = document.querySelector(tag));
  const fresh = (saveId) => ({ version: 1, gameId, totalPlayMs: 0, extra: { saveId } });
  const players = ['ann', 'bob', 'cem'].map((name) => ({ name, sent: [fresh(name)], playMs: 0, bests: {} }));
  let [player, refused] = [players[0], false];
  const ledger = (window.ledger = { players, rounds: 0, unsavedRound: null, problems: [] });

  game.addEventListener('og-error', ({ detail }) => /^bad-/.test(detail.code) || ledger.problems.push(detail.message));
  game.addEventListener('og-round-end', ({ detail }) => {
    ledger.replay = detail.replay;
    if (refused) return;
    ledger.rounds++;
    ledger.unsavedRound = detail;
    player.playMs += detail.durationMs;
    const key = detail.mode === 'levels' ? detail.level : 0;
    if (detail.outcome === 'complete') player.bests[key] = Math.max(player.bests[key] ?? 0, detail.score);
  });
  game.addEventListener('og-state-change', ({ detail: { state } }) => {
    if (refused || state.extra.saveId !== player.name)
      ledger.problems.push(`${state.extra.saveId} was emitted for ${player.name}`);
    player.sent = [...player.sent.slice(-3), state];
    ledger.unsavedRound = null;
  });

  window.host = {
    race: (on) => void (game.ghost = on ? ledger.replay : undefined),
    watch: () => game.watch(ledger.replay),
    approve(how) {
      const slowly = () => new Promise((resolve) => requestAnimationFrame(resolve));
      game.approve = [slowly, () => Promise.reject(Error('no'))][how];
    },
    switchTo(index) {
      [player, refused] = [players[index], false];
      game.state = structuredClone(player.sent.at(-1));
    },
    echo(index) {
      if (!refused) game.state = JSON.stringify(player.sent[index % player.sent.length], null, index % 3);
    },
    corrupt(junk) {
      refused = true;
      game.state = structuredClone(junk);
    },
  };
  window.host.switchTo(0);
}

const KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'ArrowUp', 'Space', 'KeyE', 'KeyR', 'Escape', 'Tab', 'Meta'];
const COMMON_VALUES = {
  mode: ['levels', 'random'],
  levelCount: [1, 3, 999],
  seed: [1, 0.5],
  beat: [0, 900],
  muted: [true, false],
  locale: ['tr', 'zh', 'de'],
  messages: [{ play: 'Los' }],
  theme: ['dark'],
  sponsor: ['赞助'],
  quality: ['low', 'high'],
  recording: ['on', 'off', 'off'],
  challengeUrl: ['none', '/play?x#y'],
  links: ['offer'],
  label: ['Cup'],
  attempts: [0, 0, 2],
  ghosts: ['on', 'off'],
};
const BAD_STATES = [{ version: 2 }, [], { gameId: CHOSEN.packageName, version: 1, bestTimes: 'x' }];
const JUNK = [null, undefined, '', 'junk', -1, NaN, {}, []];

/** `values` are good ones for the game's own inputs, and `portrait` is one of its cast. */
export function soakSuite({ values, portrait, full } = {}) {
  const VALUES = { ...COMMON_VALUES, ...values };
  test(`${ACTIONS} random actions leave no error, no leak and no lost progress`, async (t) => {
    const markup = `<${TAG} style="height: 100vh"></${TAG}><p></p><div style="height: 2000px"></div>`;
    const game = await open(t, {
      markup,
      full,
      before: watchResources,
      hasTouch: true,
      permissions: ['clipboard-write'],
      acceptDownloads: false,
    });
    const { page } = game;
    const inspector = await page.context().newCDPSession(page);
    const inPage = (script, argument) => page.evaluate(script, argument);
    const advance = (ms) => inPage((ms) => probe.advance(ms, 200, false), ms);
    const point = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
    const comeBack = () =>
      inPage(() => (window.game.isConnected || document.body.prepend(window.game), scrollTo(0, 0), probe.settle()));
    // Outside a round, a sideways swipe could be taken for the browser's Back gesture.
    await page.addStyleTag({ content: 'html { overscroll-behavior: none }' });
    await inPage(installHost, [TAG, CHOSEN.packageName]);

    const touch = async () => {
      const touchPoints = Array.from({ length: 1 + below(2) }, (_, id) => ({ id, ...point() }));
      await inspector.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await inspector.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: touchPoints.map(({ id, x, y }) => ({ id, x: x + 40, y })),
      });
      await advance(200);
      await inspector.send('Input.dispatchTouchEvent', { type: pick(['touchEnd', 'touchCancel']), touchPoints: [] });
    };
    const setInput = () => {
      const name = pick(Object.keys(VALUES));
      return inPage(([name, value]) => void (window.game[name] = value), [name, pick(below(4) ? VALUES[name] : JUNK)]);
    };
    const pressButton = (index) => {
      const buttons = window.game.shadowRoot.querySelectorAll('button');
      buttons[index % buttons.length]?.click();
    };
    const playOut = async () => {
      await comeBack();
      await inPage(() => [window.game.shadowRoot.querySelector('.primary')?.click(), window.game.resume()]);
      // Earlier actions may have left a key down or focus elsewhere, so the bot gets only so many turns.
      let turns = 40;
      await game.play(() => !turns--);
      await advance((await inPage('game.round?.timeLeftMs ?? 0')) + 1000);
    };
    const actions = Object.entries({
      key: [16, () => page.keyboard[pick(['down', 'up', 'press'])](pick(KEYS))],
      touch: [4, touch],
      wait: [10, () => advance(pick([17, 200, 1000, 3000]))],
      method: [10, () => inPage((name) => window.game[name](), pick(['play', 'play', 'resume', 'resume', 'pause']))],
      leave: [1, () => inPage((name) => window.game[name](), pick(['home', 'restart']))],
      race: [1, () => inPage((on) => window.host.race(on), below(2))],
      watch: [1, () => inPage(() => window.host.watch())],
      approve: [1, () => inPage((how) => window.host.approve(how), below(6))],
      button: [10, () => inPage(pressButton, below(60))],
      input: [8, setInput],
      echo: [5, () => inPage((index) => window.host.echo(index), below(12))],
      player: [3, () => inPage((index) => window.host.switchTo(index), below(3))],
      corrupt: [1, () => inPage((junk) => window.host.corrupt(junk), pick(BAD_STATES))],
      resize: [2, () => page.setViewportSize({ width: 320 + below(500), height: 320 + below(400) })],
      move: [2, () => inPage(() => document.body.prepend(window.game))],
      remove: [1, () => inPage(() => window.game.remove())],
      scroll: [1, () => inPage(() => (scrollTo(0, 1500), probe.settle()))],
      comeBack: [5, comeBack],
      loseContext: [2, () => inPage(() => window.latestContext()?.getExtension('WEBGL_lose_context')?.loseContext())],
      portrait: [1, () => inPage((name) => window.game.portrait?.(name).then(Boolean, String), portrait)],
      playOut: [2, playOut],
    }).flatMap(([name, [weight, act]]) => Array(weight).fill({ name, act }));

    const usage = async () => {
      await inspector.send('HeapProfiler.collectGarbage');
      const [{ usedSize }, { nodes, jsEventListeners }] = [
        await inspector.send('Runtime.getHeapUsage'),
        await inspector.send('Memory.getDOMCounters'),
      ];
      return { heapKiB: Math.round(usedSize / 1024), nodes, jsEventListeners };
    };
    let halfway;
    for (let done = 0; done < ACTIONS; done++) {
      const { name, act } = pick(actions);
      await assert.doesNotReject(act, `action ${done}, ${name}`);
      assert.equal(await inPage('ledger.unsavedRound'), null, `action ${done}, ${name}, ended a round with no save`);
      if (done === ACTIONS >> 1) halfway = await usage();
    }

    const { players, rounds, problems } = await inPage('ledger');
    assert.deepEqual(problems, []);
    assert.ok(rounds >= ACTIONS / 200, `only ${rounds} rounds were played`);
    for (const { name, sent, playMs, bests } of players) {
      assert.ok(Math.abs(sent.at(-1).totalPlayMs - playMs) < 1e-3, `${name}’s time`);
      assert.deepEqual(sent.at(-1).bestScores ?? {}, bests, `${name}’s bests`);
    }

    await inPage('game.remove(), probe.events.length = 0');
    assert.deepEqual([await inPage('held()'), await inPage('mostContexts')], [NOTHING_HELD, 1]);
    const end = await usage();
    t.diagnostic(`${rounds} rounds; halfway ${JSON.stringify(halfway)}; at the end ${JSON.stringify(end)}`);
    assert.ok(
      end.heapKiB < halfway.heapKiB + 1024 &&
        end.nodes < halfway.nodes + 400 &&
        end.jsEventListeners < halfway.jsEventListeners + 60,
    );
  });
}
