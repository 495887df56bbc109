// What a host that runs a contest can hear, refuse, name and replace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flaws } from '../flaws.js';
import { open, PHONE } from '../harness.js';

const tag = (attributes = '', content = '') =>
  `<og-monster-block recording="off" ${attributes}>${content}</og-monster-block>`;
const call = (game, method) => game.read((element, method) => element[method](), method).then(() => game.settle());
const ends = async (game, field) => (await game.details('og-round-end')).map((detail) => detail[field]);

/** Gives the page `asked`, and `answer(value)` for the last question. */
function slowApproval(element) {
  window.asked = [];
  element.approve = (round) =>
    new Promise((resolve, reject) => {
      window.asked.push(round);
      window.answer = (value) => (value === 'reject' ? reject(Error('no')) : resolve(value));
    });
}
const answer = (game, value) => game.page.evaluate((value) => window.answer(value), value).then(() => game.settle());

test('og-phase tells of every change, and home() and restart() work from each phase of a round', async (t) => {
  const game = await open(t);
  for (const method of ['home', 'restart', 'play', 'restart', 'home']) await call(game, method);
  for (const method of ['restart', 'home']) {
    await game.begin();
    await call(game, method);
    await game.begin();
    await call(game, 'pause');
    await call(game, method);
    await game.begin();
    await game.runOutTheClock();
    await call(game, method);
  }
  const changes = await game.details('og-phase');
  const phases = `home ready home ready playing ready playing paused ready playing result ready
    playing home ready playing paused home ready playing result home`.split(/\s+/);
  const previous = ['loading', ...phases];
  assert.deepEqual(
    changes,
    phases.map((phase, at) => ({ gameId: 'game-monster-block', phase, previous: previous[at] })),
  );
  assert.deepEqual(await ends(game, 'outcome'), Array(2).fill(['abandoned', 'abandoned', 'complete']).flat());
  assert.deepEqual(await ends(game, 'ranked'), Array(6).fill(false));
});

test('a listener may leave the round from any of its events, and each round still ends once, with its save', async (t) => {
  for (const type of ['og-level-start', 'og-level-fail', 'og-round-end', 'og-phase']) {
    const game = await open(t);
    await game.read((element, type) => {
      const leave = ({ detail }) => (detail.phase ?? 'result') === 'result' && element.home();
      element.addEventListener(type, leave);
      element.play();
    }, type);
    await game.page.keyboard.press('KeyW');
    await game.advance(46_000, { frameMs: 200 });
    const [[{ durationMs }, ...more], saves] = [
      await game.details('og-round-end'),
      await game.details('og-state-change'),
    ];
    assert.deepEqual(
      [await game.phase(), more, saves.map(({ state }) => state.totalPlayMs)],
      ['home', [], [durationMs]],
    );
  }
});

test('approve is awaited once, with the button busy; a refusal keeps the screen, and a seed set meanwhile is dealt', async (t) => {
  const game = await open(t, { markup: tag('attempts="3"') });
  await game.read(slowApproval);
  const busy = () => game.element.locator('[aria-busy=true]').allInnerTexts();
  for (const refusal of [false, 'reject']) {
    await game.click('Play');
    await call(game, 'play');
    assert.deepEqual([await game.phase(), await busy()], ['home', ['Play']]);
    await answer(game, refusal);
    assert.deepEqual([await game.phase(), await busy(), await game.tracked('play')], ['home', [], []]);
  }
  await game.click('Play');
  await game.set({ seed: 77 });
  await answer(game, undefined);
  assert.deepEqual([await game.phase(), (await game.round()).block], ['ready', 77]);

  await game.begin();
  await game.runOutTheClock();
  await game.click('New block');
  await answer(game, false);
  await game.click('Retry');
  await game.set({ seed: 78 });
  assert.deepEqual([await game.phase(), await busy()], ['result', ['Retry']]);
  await answer(game, true);
  assert.deepEqual([await game.phase(), (await game.round()).block], ['ready', 78]);
  assert.deepEqual(
    (await game.page.evaluate('asked')).map(({ ranked }) => ranked),
    [true, true, true, false, true],
  );
});

test('a late approval starts nothing once the player has moved on', async (t) => {
  const game = await open(t);
  await game.begin();
  await game.read(slowApproval);
  for (const [moveOn, phase] of [
    [() => game.click('Resume'), 'playing'],
    [() => game.read((element) => document.body.append(element)), 'paused'],
    [() => game.click('Home'), 'home'],
  ]) {
    await call(game, 'pause');
    await game.click('Retry');
    await moveOn();
    await answer(game, true);
    assert.equal(await game.phase(), phase);
  }
  for (const moveOn of [() => call(game, 'home'), () => game.set({ player: 'ann' })]) {
    await call(game, 'play');
    await moveOn();
    await answer(game, true);
  }
  assert.deepEqual([await game.phase(), await ends(game, 'outcome')], ['home', ['abandoned']]);
});

test('with attempts, the host’s block is ranked and leaving it asks first; any other round is practice', async (t) => {
  const game = await open(t, { ...PHONE, markup: tag('seed="1" attempts="1"') });
  await game.read((element) =>
    element.addEventListener('og-level-start', ({ detail }) => (element.attempts -= detail.ranked)),
  );
  const marks = async () => (await game.text()).match(/Ranked|Practice|Attempts left: \d/g);
  assert.deepEqual([await marks(), await game.read(flaws)], [['Ranked', 'Attempts left: 1'], []]);
  await game.begin();
  assert.deepEqual(await marks(), ['Ranked']);

  for (const leave of [() => call(game, 'home'), () => game.click('Pause').then(() => game.click('Retry'))]) {
    await leave();
    assert.deepEqual([await game.phase(), /lose this attempt/.test(await game.text())], ['paused', true]);
    assert.deepEqual(
      [await game.read(flaws), await game.read(({ shadowRoot }) => shadowRoot.activeElement.innerText)],
      [[], 'Resume'],
    );
    await game.page.keyboard.press('Escape');
    assert.equal(await game.phase(), 'playing');
  }
  await call(game, 'restart');
  await game.click('Leave');
  assert.deepEqual([await game.phase(), await marks()], ['ready', ['Practice']]);
  await game.begin();
  await game.runOutTheClock();
  await game.set({ attempts: 5 });
  await game.click('New block');
  await game.begin();
  assert.deepEqual(await marks(), ['Practice']);
  await call(game, 'home');
  assert.deepEqual([await ends(game, 'ranked'), await game.phase()], [[true, false, false], 'home']);
  assert.deepEqual([(await game.round()).block, await marks()], [1, ['Ranked', 'Attempts left: 5']]);
  await game.set({ attempts: undefined });
  assert.equal(await marks(), null);
});

test('leaving a ranked round by a Retry that is refused, or thought better of, keeps the round and the focus', async (t) => {
  const game = await open(t, { markup: tag('seed="1" attempts="2"') });
  await game.begin();
  await game.read(slowApproval);
  for (const [meanwhile, verdict] of [
    [() => {}, false],
    [() => game.click('Home'), true],
  ]) {
    await call(game, 'restart');
    await game.click('Leave');
    await meanwhile();
    await answer(game, verdict);
    await game.page.keyboard.press('Escape');
    assert.deepEqual([await game.phase(), await ends(game, 'outcome')], ['playing', []]);
  }
});

test('a label names the host’s round on every screen, the card and the shared text, as text', async (t) => {
  const label = '<b>Friday Cup</b>';
  const before = () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      window.painted.push(args[0]);
      fillText.apply(this, args);
    };
    navigator.share = async ({ text }) => void (window.shared = text);
  };
  const game = await open(t, { markup: tag(`seed="2419329404" label="${label}"`), before });
  const names = async () => (await game.text()).match(/<b>Friday Cup<\/b>|Block \d+/g);
  for (const next of [() => {}, () => call(game, 'play'), () => call(game, 'pause')]) {
    await next();
    assert.deepEqual(await names(), [label], await game.phase());
  }
  await call(game, 'resume');
  await game.quickRound();
  assert.deepEqual(await names(), [label]);
  await game.click('Challenge a friend');
  await game.click('Download: Card');
  assert.ok((await game.page.evaluate('shared')).startsWith(`Monster Block · ${label}\n`));
  assert.ok((await game.page.evaluate('painted')).includes(label));
  await game.click('New block');
  await game.begin();
  await game.runOutTheClock();
  assert.equal(await names(), null);
});

test('with links="offer" no link outranks the seed, though one to the same block still sets its target', async (t) => {
  for (const [attributes, query, expected] of [
    ['seed="5"', '?block=9&beat=100', [9, true, 'Practice']],
    ['seed="5" links="offer"', '?block=9&beat=100', [5, false, 'Ranked']],
    ['seed="5" links="offer"', '?block=5&beat=100', [5, true, 'Ranked']],
    ['links="offer"', '?block=9&beat=100', [9, true, 'Practice']],
  ]) {
    const game = await open(t, { markup: tag(`attempts="1" ${attributes}`), query });
    const text = await game.text();
    assert.deepEqual([(await game.round()).block, /Beat 100/.test(text), /Ranked|Practice/.exec(text)[0]], expected);
  }
});

test('the result slot replaces the result alone, and the parts are where they are said to be', async (t) => {
  const game = await open(t, { markup: tag('seed="1"', '<button slot="result">Again</button>') });
  const shown = (part) => game.element.locator(`[part~=${part}]:visible`).count();
  const again = game.page.getByText('Again');
  await again.evaluate((button) => (button.onclick = () => button.parentNode.restart()));
  await game.begin();
  await call(game, 'pause');
  assert.deepEqual(await Promise.all(['pause-card', 'retry', 'home'].map(shown)), [1, 1, 1]);
  assert.equal(await again.isVisible(), false);
  await call(game, 'resume');
  await game.runOutTheClock();
  assert.deepEqual([await shown('modal'), await again.isVisible()], [0, true]);
  await game.page.evaluate('document.activeElement.blur()');
  assert.ok(await game.read((element) => (element.focus(), element.matches(':focus'))));
  await again.click();
  await game.begin();
  await game.runOutTheClock();
  await again.evaluate((button) => button.remove());
  assert.deepEqual(await Promise.all(['result', 'retry', 'home', 'pause-card'].map(shown)), [1, 1, 1, 0]);
});
