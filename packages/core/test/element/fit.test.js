// It fits in any font and language, at sizes between those that the styles were written for.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, PHONE } from '../harness.js';
import { ROOT } from '../../../tooling/src/paths.ts';
import { flaws } from '../flaws.js';

function displayFont(family, weight) {
  const faces = Object.entries({ latin: 'U+0-FF', 'latin-ext': 'U+100-2BA' }).map(([subset, range]) => {
    const file = readFileSync(
      `${ROOT}/node_modules/@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`,
    );
    return `@font-face { font-family: Display; font-weight: 900; unicode-range: ${range}; src: url(data:font/woff2;base64,${file.toString('base64')}) }`;
  });
  return `<style>${faces.join('')} :root { --og-monster-block-display-font: Display }</style>`;
}
const WIDE_FONT = displayFont('playfair-display', 900);
const TALL_FONT = displayFont('anton', 400);
const tag = (attributes) =>
  `<og-monster-block recording="off" quality="low" ${attributes} style="height: 100vh"></og-monster-block>`;
const GERMAN = {
  locale: 'de',
  messages: { stomp: 'Stampfen', grab: 'Greifen', claw: 'Kralle', title: 'Monsterviertel' },
};

for (const [name, head, inputs] of [
  ['in its own font', '', {}],
  ['in a wide font, in German', WIDE_FONT, GERMAN],
]) {
  test(`${name}, the fullest screens fit at every size`, async (t) => {
    const game = await open(t, { markup: head + tag('mode="levels"'), reducedMotion: 'reduce' });
    const found = [];
    const sweep = async (screen) => {
      await game.page.evaluate(() => document.fonts.ready.then(() => {}));
      for (const [width, height] of [
        [320, 480],
        [390, 720],
        [568, 320],
        [640, 520],
        [800, 280],
        [960, 640],
        [1280, 540],
        [1366, 641],
      ]) {
        await game.page.setViewportSize({ width, height });
        await game.settle();
        found.push(...(await game.read(flaws)).map((flaw) => `${screen} at ${width}×${height}: ${flaw}`));
      }
    };
    await game.set({
      ...inputs,
      state: { version: 1, gameId: 'game-monster-block', currentLevel: 10, bestScores: { 10: 34_567 } },
    });
    await sweep('home');
    await game.begin();
    await sweep('round');
    await game.read((element) => element.pause());
    await sweep('pause');
    await game.read((element) => element.resume());
    await game.play();
    await sweep('result');
    assert.deepEqual(found, []);
  });
}

test('a wide font that loads late doesn’t break the title', async (t) => {
  const game = await open(t, { markup: tag(''), viewport: { width: 960, height: 640 } });
  await game.page.evaluate(async (style) => {
    document.head.insertAdjacentHTML('beforeend', style);
    await document.fonts.load('900 9px Display');
  }, WIDE_FONT);
  await game.settle();
  const lines = await game.element.locator('[part=title]').evaluate((title) => {
    const range = new Range();
    const text = document.createTreeWalker(title, NodeFilter.SHOW_TEXT).nextNode();
    range.setStart(text, 0);
    range.setEnd(text, 'Monster'.length);
    return [...range.getClientRects()].map(({ right }) => right <= title.getBoundingClientRect().right);
  });
  assert.deepEqual(lines, [true]);
});

test('scores are written as the language writes them', async (t) => {
  const game = await open(t, { markup: tag('beat="30024"') });
  for (const [locale, score] of [
    ['de', '30.024'],
    ['fr', '30\u202f024'],
    ['tr', '30.024'],
    ['en', '30,024'],
  ]) {
    await game.set({ locale, messages: { target: '<{0}>' } });
    assert.ok((await game.read(({ shadowRoot }) => shadowRoot.textContent)).includes(score), locale);
  }
});

test('on the card, no line reaches into the next, whatever its accents', async (t) => {
  const before = () => {
    window.lines = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
      const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = this.measureText(text);
      if (text && this.canvas.height === 1350) window.lines.push({ text, top: y - ascent, bottom: y + descent });
      fillText.call(this, text, x, y, ...rest);
    };
  };
  const game = await open(t, { markup: TALL_FONT + tag('seed="1" locale="tr"'), before });
  await game.begin();
  await game.play(({ destroyed }) => destroyed > 10);
  await game.runOutTheClock();
  await game.click('İndir: Kart');
  const lines = await game.page.evaluate('lines');
  assert.equal(lines[2].text, 'ŞEHİR BERBERİ');
  for (const [index, line] of lines.entries()) {
    const above = lines.slice(0, index).filter(({ text }) => text !== line.text);
    assert.ok(
      above.every(({ bottom }) => bottom + 10 <= line.top),
      line.text,
    );
  }
});

test('text to copy by hand is large enough for iOS not to zoom, and the element’s height leaves room for toolbars', async (t) => {
  const game = await open(t, { ...PHONE, before: () => delete Navigator.prototype.clipboard });
  await game.quickRound();
  await game.click('Challenge a friend');
  const sizes = await game.element
    .locator('select, textarea')
    .evaluateAll((fields) => fields.map((field) => getComputedStyle(field).fontSize));
  const rules = await game.read(({ shadowRoot }) =>
    [...shadowRoot.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText),
  );
  assert.deepEqual(sizes, ['16px', '16px']);
  assert.match(
    rules.findLast((rule) => rule.includes(':host::before')),
    /100svh/,
  );
});
