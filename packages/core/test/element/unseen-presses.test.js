// No press lands on something that the player didn't see.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, PHONE } from '../harness.js';

const LINKS = ['header-logo', 'pause-create', 'result-create', 'footer-logo']
  .map((slot) => `<a slot="${slot}" href="#${slot}" style="padding: 14px 140px">Sponsor</a>`)
  .join('');
const tag = (attributes = 'recording="off"') =>
  `<og-monster-block seed="1" ${attributes} style="height: 100vh">${LINKS}</og-monster-block>`;
const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** Puts the page's animations on a clock that `pass` moves, so that a busy machine can't stretch a gap between taps. */
async function holdAnimations(game) {
  const inspector = await game.page.context().newCDPSession(game.page);
  await inspector.send('Animation.setPlaybackRate', { playbackRate: 1e-6 });
  return async (ms) => {
    await game.read(({ shadowRoot }, ms) => {
      for (const animation of shadowRoot.getAnimations()) animation.currentTime += ms;
    }, ms);
    await game.advance(ms);
  };
}

const untouched = async (game) => [
  await game.phase(),
  new URL(game.page.url()).hash,
  await game.events('og-export'),
  await game.tracked('share'),
];

for (const [width, height, reducedMotion] of [
  [844, 340],
  [390, 720],
  [390, 720, 'reduce'],
]) {
  test(`at ${width}×${height}${reducedMotion ? ' with reduced motion' : ''}, a thumb that taps on past the end presses nothing until it stops`, async (t) => {
    const game = await open(t, { ...phone(width, height), markup: tag(), reducedMotion });
    await game.begin();
    const places = await Promise.all(['.claw', '.stomp', '.grab', '.stick'].map((name) => game.centreOf(name)));
    await game.advance((await game.round()).timeLeftMs - 700, { frameMs: 200 });
    const pass = await holdAnimations(game);
    for (let tap = 0; tap < 16; tap++) {
      const { x, y } = places[tap % places.length];
      await game.page.touchscreen.tap(x, y);
      await pass(300);
    }
    assert.deepEqual(await untouched(game), ['result', '', [], []]);
    await pass(400);
    const { x, y } = await game.centreOf('.primary');
    await game.page.touchscreen.tap(x, y);
    assert.equal(await game.phase(), 'ready');
  });
}

test('a lone press before the result is visible does nothing, and nor does a claw key that goes on', async (t) => {
  const game = await open(t, { markup: `${tag()}<div style="height: 3000px"></div>` });
  await game.begin();
  await game.finishAnimations();
  const pass = await holdAnimations(game);
  await game.runOutTheClock();
  await pass(700);
  const { x, y } = await game.centreOf('.primary');
  await game.page.mouse.click(x, y);
  for (let tap = 0; tap < 5; tap++) {
    await game.page.keyboard.press('Space');
    await pass(300);
  }
  await game.settle();
  assert.deepEqual([await untouched(game), await game.page.evaluate('scrollY')], [['result', '', [], []], 0]);
});

test('a pause that comes under a tapping thumb takes none of its taps', async (t) => {
  const game = await open(t, { ...phone(390, 720), markup: tag() });
  await game.begin();
  const pass = await holdAnimations(game);
  const claw = await game.centreOf('.claw');
  await game.page.touchscreen.tap(claw.x, claw.y);
  await game.read((element) => element.pause());
  for (const { x, y } of [claw, await game.centreOf('.resume'), await game.centreOf('.row button:last-child')]) {
    await pass(300);
    await game.page.touchscreen.tap(x, y);
  }
  assert.deepEqual(await untouched(game), ['paused', '', [], []]);
});

test('nothing on the result moves when the clip arrives, or when a notice does', async (t) => {
  const before = () => void (navigator.canShare = () => true);
  const game = await open(t, { ...phone(390, 720), markup: tag('quality="low"'), before, full: true });
  const places = async () => {
    await game.settle();
    await game.finishAnimations();
    return game.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.result button')].map((button) => button.getBoundingClientRect().toJSON()),
    );
  };
  await game.begin();
  await game.filmed();
  await game.runOutTheClock();
  const first = await places();
  await game.advance(2000);
  await game.click('Download: Clip');
  assert.deepEqual(await places(), first);
  await game.click('Download: Card');
  await game.element.getByText('Save this picture').waitFor();
  assert.deepEqual(await places(), first);
});

test('after a double click on Play or Next level the round waits, and its pause repeats the quota and the twists', async (t) => {
  const game = await open(t, { markup: tag('mode="levels" recording="off"') });
  await game.set({ state: { version: 1, gameId: 'game-monster-block', currentLevel: 3 } });
  await holdAnimations(game);
  for (const level of [3, 4]) {
    if (level === 4) await game.play();
    await game.finishAnimations();
    const { x, y } = await game.centreOf('.primary');
    await game.page.mouse.click(x, y);
    await game.advance(100);
    await game.page.mouse.click(x + 2, y, { clickCount: 2 });
    await game.advance(300);
    assert.deepEqual([await game.phase(), (await game.round()).level], ['ready', level]);
  }
  await game.page.keyboard.press('Escape');
  assert.match(await game.element.getByRole('dialog').textContent(), /Flatten 8 buildings\s*[\w ]+: /);
});

test('no link lies on the board in a round', async (t) => {
  const game = await open(t, { markup: tag(), viewport: { width: 1280, height: 720 } });
  const linksUnder = () =>
    game.page.evaluate(() => {
      const found = new Set();
      for (let x = 5; x < innerWidth; x += 20)
        for (let y = 5; y < innerHeight; y += 20) found.add(document.elementFromPoint(x, y).closest('a')?.slot);
      return [...found].filter(Boolean);
    });
  assert.deepEqual(await linksUnder(), ['header-logo', 'footer-logo']);
  await game.begin();
  assert.deepEqual(await linksUnder(), []);
});

test('Tab pauses and Enter resumes; so do Esc and Enter after a click behind the card', async (t) => {
  const game = await open(t, { markup: tag() });
  await game.begin();
  for (const [away, back] of [
    ['Tab', 'Enter'],
    ['Shift+Tab', 'Escape'],
    ['Escape', 'Escape'],
    ['Escape', 'Enter'],
  ]) {
    await game.page.keyboard.press(away);
    await game.finishAnimations();
    if (away === 'Escape') await game.page.mouse.click(20, 300);
    assert.equal(await game.phase(), 'paused');
    await game.page.keyboard.press(back);
    assert.deepEqual(await untouched(game), ['playing', '', [], []]);
  }
});

test('a second tap on Share, while its sheet is open, does nothing', async (t) => {
  const before = () => {
    window.sheets = 0;
    navigator.canShare = () => true;
    navigator.share = () =>
      window.sheets++ ? Promise.reject(new DOMException('', 'InvalidStateError')) : new Promise(() => {});
  };
  const game = await open(t, { before });
  await game.quickRound();
  await game.click('Share: Card');
  await game.page.waitForFunction('sheets', null, { polling: 20 });
  await game.click('Share: Card');
  await game.click('Challenge a friend');
  assert.deepEqual([await untouched(game), await game.page.evaluate('sheets')], [['result', '', [], []], 1]);
});
