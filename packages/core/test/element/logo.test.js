// A sponsor's logo, however it comes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { LOGOS, paintLogo } from '../../../tooling/src/drive/logos.ts';
import { countPixels, open, origin, publish } from '../harness.js';
import { logoPixels, showsLogo } from '../logos.js';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h4v4H0z" fill="#c800c8"/></svg>';
const SVG = { 'content-type': 'image/svg+xml' };
const viewport = { width: 640, height: 480 };
const tag = (content, more = 'recording="off"') => `<og-monster-block seed="1" ${more}>${content}</og-monster-block>`;

async function complaint(game) {
  await game.page.waitForFunction(() => probe.events.some(({ type }) => type === 'og-error'), null, { polling: 20 });
  const errors = await game.details('og-error');
  await game.forgetEvents();
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['bad-input'],
  );
  return errors[0].message;
}

/** Notes each image that goes to the renderer. */
function watchSkins() {
  const { texSubImage3D } = WebGL2RenderingContext.prototype;
  window.skins = [];
  WebGL2RenderingContext.prototype.texSubImage3D = function (...values) {
    window.skins.push(values.at(-1));
    texSubImage3D.apply(this, values);
  };
}

test('each awkward logo is trimmed, keeps its shape and colour, and gets a plate that it reads against', async (t) => {
  const game = await open(t, { full: true, viewport, before: watchSkins });
  // Its own width over its height, and whether its plate is dark.
  const expected = [[2.75], [0.71], [1.27], [2.9, true], [1], [8.1]];
  for (const [turn, name] of LOGOS.entries()) {
    const address = await game.read(
      async (element, src) => {
        const count = window.skins.length;
        element.logo = Object.assign(new Image(), { src });
        while (window.skins.length === count) await probe.settle().then(() => probe.advance(10, 10, false));
        return window.skins.at(-1).toDataURL();
      },
      await game.page.evaluate(paintLogo, name),
    );
    const skin = PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
    const [aspect, isDark = false] = expected[turn];
    const isInk = (at) => Math.abs(skin.data[at * 4 + 1] - skin.data[1]) > 100;
    const inked = [...Array(skin.width * skin.height).keys()].filter(isInk);
    const span = (places) => places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b)) + 1;
    const [wide, high] = [
      span(inked.map((at) => at % skin.width)),
      span(inked.map((at) => Math.floor(at / skin.width))),
    ];
    assert.ok(Math.abs(wide / high / aspect - 1) < 0.1, `${name} is ${wide} by ${high}`);
    assert.ok(wide > skin.width * 0.85 && high > skin.height * 0.7, `${name} has margins`);
    assert.deepEqual([name, skin.data[1] < 99, logoPixels(skin) > 1000], [name, isDark, !isDark]);
  }
  assert.deepEqual(await game.details('og-error'), []);
});

test('it may be a canvas, a bitmap, a file, inline SVG or a lazy picture, and makes no request of its own', async (t) => {
  const src = publish(SQUARE, SVG);
  const game = await open(t, {
    full: true,
    viewport,
    markup: tag(`<picture slot="logo"><img loading="lazy" src="${src}"></picture>`),
  });
  await showsLogo(game);
  const requests = game.requests.length;
  for (const kind of ['canvas', 'offscreen', 'bitmap', 'png', 'svg', 'inline']) {
    await game.read((element) => (element.replaceChildren(), void (element.logo = undefined)));
    await game.settle();
    assert.equal(logoPixels(await game.picture()), 0);
    await game.read(
      async (element, [kind, text]) => {
        const canvas = kind === 'canvas' ? document.createElement('canvas') : new OffscreenCanvas(300, 150);
        Object.assign(canvas.getContext('2d'), { fillStyle: '#c800c8' }).fillRect(0, 0, 99, 99);
        const made = {
          bitmap: () => createImageBitmap(canvas),
          png: () => canvas.convertToBlob(),
          svg: () => new Blob([text]),
        };
        if (kind === 'inline') element.innerHTML = text.replace('<svg', '<svg slot="logo"');
        else element.logo = (await made[kind]?.()) ?? canvas;
      },
      [kind, SQUARE],
    );
    await showsLogo(game);
  }
  assert.deepEqual([game.requests.slice(requests), await game.details('og-error')], [[], []]);
});

test('one that is broken, foreign, blank or an address says why, and the signs keep their text', async (t) => {
  const game = await open(t, {
    full: true,
    viewport,
    allow: /404/,
    markup: tag(`<img slot="logo" src="${publish(SQUARE, SVG)}">`),
  });
  await showsLogo(game);
  for (const [src, why] of [
    [publish('Not found'), /didn't load.*address/],
    [publish(SQUARE, SVG).replace(origin, origin.replace('127.0.0.1', 'other.test')), /another origin.*crossorigin/],
    [publish(SQUARE.replace('#c800c8', '#fff'), SVG), /blank/],
  ]) {
    await game.read((element, src) => void (element.firstChild.src = src), src);
    assert.match(await complaint(game), why);
    assert.equal(logoPixels(await game.picture()), 0);
  }
  await game.set({ logo: 'logo.png' });
  assert.match(await complaint(game), /<img slot="logo"/);
  await game.read((element) => void (element.logo = new Blob(['GIF89a'])));
  assert.match(await complaint(game), /whole PNG/);
  await game.begin();
});

test('the last one set wins, however slowly an earlier one loads, and a lost context brings it back', async (t) => {
  const game = await open(t, { full: true, viewport });
  await game.read(async (element, text) => {
    const slow = new Blob([text.replace('#c800c8', '#00f')]);
    const held = new Promise((resolve) => (window.release = resolve));
    slow.text = () => held.then(() => Blob.prototype.text.call(slow));
    element.logo = slow;
    element.logo = new Blob([text]);
  }, SQUARE);
  await showsLogo(game);
  await game.read(async (element) => {
    window.release();
    element.shadowRoot
      .querySelector('.board canvas')
      .getContext('webgl2')
      .getExtension('WEBGL_lose_context')
      .loseContext();
    await new Promise((resolve) => setTimeout(resolve, 300));
  });
  const picture = await showsLogo(game);
  assert.equal(
    countPixels(picture, (red, green, blue) => blue > 200 && red + green < 60),
    0,
  );
});

test('it is beside the title on the card, and in the clip', async (t) => {
  const game = await open(t, {
    full: true,
    viewport,
    markup: tag(`<img slot="logo" src="${publish(SQUARE, SVG)}">`, 'quality="high"'),
  });
  await showsLogo(game);
  await game.begin();
  await game.filmed();
  await game.runOutTheClock();
  await game.advance(2000);
  async function saved(name) {
    const download = game.page.waitForEvent('download');
    await game.click(`Download: ${name}`);
    return (await download).path();
  }
  const corner = (picture) => {
    const part = new PNG({ width: picture.width >> 2, height: picture.height >> 3 });
    PNG.bitblt(picture, part, picture.width - part.width, 0, part.width, part.height);
    return logoPixels(part);
  };
  assert.ok(corner(PNG.sync.read(readFileSync(await saved('Card')))) > 5000);
  const still = ['-v', 'error', '-i', await saved('Clip'), '-frames:v', '1', '-c:v', 'png', '-f', 'image2pipe', '-'];
  assert.ok(corner(PNG.sync.read(execFileSync('ffmpeg', still))) > 500);
});

test('the small script says which script has it, and plays on', async (t) => {
  const game = await open(t, { markup: tag(`<img slot="logo" src="${publish(SQUARE, SVG)}">`) });
  assert.match(await complaint(game), /^logo .*\.full\.js/);
  await game.begin();
  assert.deepEqual(await game.details('og-error'), []);
});
