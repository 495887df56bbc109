// A sponsor's mascot, in a page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { countPixels, open, Tester } from '../../core/test/harness.js';
import { made, stripes } from './glb/maker.js';

/** No toy has either colour. */
const [MAGENTA, BLUE] = [
  [230, 0, 230],
  [0, 0, 255],
];
const isMagenta = (red, green, blue) => Math.min(red, blue) > 3 * green + 60;
const isBlue = (red, green, blue) => blue > 3 * Math.max(red, green) + 60;
const wearing = (image, type) => made((make) => make.actor(make.textured(image, type)));
const FILES = {
  magenta: await wearing(stripes(MAGENTA)),
  blue: await wearing(stripes(BLUE)),
  both: await wearing(stripes(MAGENTA, BLUE)),
};
const tag = (attributes = '') =>
  `<og-monster-block seed="1" quality="low" recording="off" ${attributes}></og-monster-block>`;

/** Gives the page `files`, the `figures` that have been drawn, and `redraw(without)`, which leaves one of their passes out. */
function equip(base64s) {
  window.files = Object.fromEntries(
    base64s.map(([name, text]) => [name, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]),
  );
  const calls = WebGL2RenderingContext.prototype;
  const { drawElementsInstanced } = calls;
  let unwanted;
  window.figures = new Set();
  calls.drawElementsInstanced = function (...args) {
    window.gl = this;
    // Only a figure has such long indices.
    const isFigure = args[2] === this.UNSIGNED_INT;
    const pass = () =>
      this.getParameter(this.FRAMEBUFFER_BINDING)
        ? 'shadow'
        : this.getParameter(this.DEPTH_RANGE)[1] < 1
          ? 'x-ray'
          : 'body';
    if (isFigure) window.figures.add(this.getParameter(this.VERTEX_ARRAY_BINDING));
    if (!isFigure || pass() !== unwanted) drawElementsInstanced.apply(this, args);
  };
  window.redraw = async (without) => {
    unwanted = without;
    await probe.advance(1e-5, 1, true);
    unwanted = undefined;
    const { drawingBufferWidth: width, drawingBufferHeight: height, RGBA, UNSIGNED_BYTE } = window.gl;
    const pixels = new Uint8Array(width * height * 4);
    window.gl.readPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
    return pixels;
  };
}

const ENCODED = Object.entries(FILES).map(([name, file]) => [name, Buffer.from(file).toString('base64')]);
const start = (t, options) =>
  open(t, {
    full: true,
    markup: tag(),
    viewport: { width: 480, height: 560 },
    before: `(${equip})(${JSON.stringify(ENCODED)})`,
    ...options,
  });

const buttons = (game) => game.element.locator('[part~=monster]');
const pressed = async (game) => (await game.element.locator('[part~=monster][aria-pressed=true]').textContent()).trim();
const errors = (game) => game.details('og-error');

async function until(isSo) {
  for (let tries = 0; !(await isSo()); tries++) assert.ok(tries < 2000, `never: ${isSo}`);
}

async function give(game, name) {
  await game.read((element, name) => void (element.mascot = window.files[name]), name);
  await game.element.locator('.four').waitFor();
  await game.settle();
}

/** Which of the mascots' colours a picture has. */
const coloursIn = (picture, least = 40) =>
  Object.entries({ magenta: isMagenta, blue: isBlue })
    .flatMap(([name, matches]) => (countPixels(picture, matches) > least ? name : []))
    .join(' ');

/** Those of the board alone, which has no portraits on it. */
async function onShow(game) {
  await game.advance(20, { frameMs: 20, draw: true });
  const style = 'og-monster-block::part(modal), og-monster-block::part(monster) { visibility: hidden }';
  return coloursIn(PNG.sync.read(await game.element.screenshot({ style })));
}

test('it has its texture’s colours, a shadow and an x-ray, comes back with a lost context, and asks for nothing', async (t) => {
  const game = await start(t);
  await give(game, 'both');
  assert.equal(await onShow(game), 'magenta blue');
  /** How many pixels one of its passes darkens. */
  const darkened = (pass) =>
    game.page.evaluate(async (pass) => {
      const [whole, rest] = [await window.redraw(), await window.redraw(pass)];
      return whole.filter((green, at) => at % 4 === 1 && green < rest[at] - 12).length;
    }, pass);
  assert.ok((await darkened('shadow')) > 30);
  assert.equal(await darkened('nothing'), 0);

  await game.click('Play');
  // A tall building is between the start and the camera.
  await game.hold('KeyS');
  await game.advance(300);
  await game.hold();
  await game.advance(2000);
  assert.ok((await darkened('x-ray')) > 100);

  await game.hold('KeyW');
  await game.advance(400);
  await game.hold();
  await game.page.evaluate(() => window.gl.getExtension('WEBGL_lose_context').loseContext());
  await game.reaches('paused');
  await game.click('Resume');
  assert.equal(await onShow(game), 'magenta blue');
  assert.deepEqual([await errors(game), game.requests.slice(1).filter((url) => !url.endsWith('/game.js'))], [[], []]);
});

test('a JPEG and WebPs are worn, and a texture that can’t be decoded is refused', async (t) => {
  const game = await start(t);
  for (const [type, quality, colour] of [
    ['image/jpeg', 0.9, 'magenta'],
    ['image/webp', 0.9, 'blue'],
    ['image/webp', 1, 'magenta'],
  ]) {
    const url = await game.page.evaluate(
      ([type, quality, fillStyle]) => {
        const pen = Object.assign(document.createElement('canvas').getContext('2d'), { fillStyle });
        pen.fillRect(0, 0, 300, 150);
        return pen.canvas.toDataURL(type, quality);
      },
      [type, quality, colour],
    );
    const file = await wearing(Buffer.from(url.split(',')[1], 'base64'), type);
    await game.read((element, bytes) => void (element.mascot = new Blob([Uint8Array.from(bytes)])), [...file]);
    await until(async () => (await onShow(game)) === colour);
  }
  const spoilt = [...(await wearing(stripes(BLUE).fill(0, 41, 50)))];
  await game.read((element, bytes) => void (element.mascot = Uint8Array.from(bytes)), spoilt);
  await until(async () => (await errors(game)).length);
  assert.match((await errors(game))[0].message, /damaged/);
});

test('it is the fourth button, and is chosen unless the player or the host has chosen another', async (t) => {
  const name = '<img src=x onerror=a()>';
  const game = await start(t, { markup: tag(`mascot-name="${name}"`) });
  await game.set({ state: null });
  await give(game, 'magenta');
  assert.deepEqual([await buttons(game).count(), (await buttons(game).last().textContent()).trim()], [4, name]);
  assert.deepEqual([await pressed(game), await game.element.locator('.four img').count()], [name, 0]);

  await game.set({ monster: 'bolt', mascotName: undefined });
  assert.deepEqual([await pressed(game), await onShow(game)], ['Bolt', '']);
  const saves = {};
  for (const [choice, colour] of [
    ['Munch', ''],
    ['Mascot', 'magenta'],
  ]) {
    await game.click(choice);
    assert.deepEqual([await pressed(game), await onShow(game)], [choice, colour]);
    saves[choice] = JSON.stringify((await game.details('og-state-change')).at(-1).state);
  }

  for (const [choice, state] of Object.entries(saves)) {
    await game.page.reload();
    await game.started();
    await game.set({ state, mascotName: undefined });
    assert.deepEqual([await buttons(game).count(), await pressed(game)], [3, 'Munch']);
    await give(game, 'magenta');
    assert.deepEqual([await pressed(game), await errors(game)], [choice, []]);
  }

  const small = await start(t, { full: false });
  await small.set({ state: saves.Mascot });
  assert.deepEqual([await pressed(small), await errors(small)], ['Munch', []]);
  await small.read((element) => void (element.mascot = window.files.blue));
  const [{ code, message }, ...others] = await errors(small);
  assert.deepEqual([code, others], ['bad-input', []]);
  assert.match(message, /^mascot must be .*\.full\.js/);
});

test('a round is the same with a brand, which may arrive in the middle of it, and the mascot is on the card', async (t) => {
  async function playRound(game, midway) {
    await game.begin();
    for (const keys of [['KeyS'], ['KeyA'], ['KeyW', 'KeyD'], ['KeyS', 'KeyD']]) {
      await game.hold(...keys);
      for (const key of ['Space', 'KeyE', 'Space', 'KeyR']) {
        await game.page.keyboard.press(key);
        await game.advance(400);
      }
      if (keys[0] === 'KeyA') await midway();
    }
    await game.page.evaluate('figures.clear()');
    await game.advance(100, { draw: true });
    const figures = await game.page.evaluate('figures.size');
    await game.runOutTheClock();
    const [{ replay, score }] = await game.details('og-round-end');
    return { replay, score, figures };
  }
  const plain = await playRound(await start(t), () => {});
  assert.ok(plain.score > 0 && plain.replay.length > 20);

  const game = await start(t);
  const branded = await playRound(game, async () => {
    await game.read((element) => {
      const pen = document.createElement('canvas').getContext('2d');
      pen.fillRect(9, 9, 99, 99);
      Object.assign(element, { logo: pen.canvas, mascot: window.files.magenta, mascotClips: { run: 'Dash' } });
    });
    // The clock stands still until it has loaded, which is when it finds that it has no such clip.
    await until(async () => (await errors(game)).length);
  });
  assert.deepEqual([plain.figures, branded], [0, { ...plain, figures: 2 }]);
  assert.match(
    `${(await errors(game)).map(({ message }) => message)}`,
    /^mascotClips .* no "Dash". It has: Idle,Run,Attack$/,
  );

  await game.read((element) => element.addEventListener('click', () => (probe.drawing = true), true));
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click('Download: Card')]);
  const { data } = PNG.sync.read(readFileSync(await download.path()));
  assert.equal(coloursIn({ data: data.subarray(950 * 1080 * 4) }, 20_000), 'magenta');
});

test('an unusable file raises one bad-input, and the three monsters play on', async (t) => {
  const game = await start(t);
  await give(game, 'magenta');
  await game.read(
    (element) => void Object.assign(element, { mascot: window.files.blue.slice(0, 999), mascotTurn: 90 }),
  );
  await game.element.locator('.four').waitFor({ state: 'detached' });
  await game.set({ mascotTurn: 180, mascotClips: { run: 'Idle' } });
  assert.deepEqual([await buttons(game).count(), await onShow(game)], [3, '']);
  await game.begin();
  assert.deepEqual(
    (await errors(game)).map(({ code, message }) => [code, message]),
    [['bad-input', "mascot can't be used: it is cut short. Upload or export it again"]],
  );
  await game.set({ mascot: 'crumb.glb' });
  assert.match((await errors(game))[1].message, /^mascot must be a GLB file/);
});

test('the last value wins, however slowly an earlier one loads, and the host may use its buffer again at once', async (t) => {
  const game = await start(t);
  await game.read(async (element) => {
    // One file is held up as it is read, and another as its texture is decoded.
    const held = new Promise((resolve) => (window.release = resolve));
    for (const [owner, name, file] of [
      [Blob.prototype, 'arrayBuffer', window.files.blue.slice(9)],
      [window, 'createImageBitmap', window.files.blue],
    ])
      await new Promise((reached) => {
        const original = owner[name];
        owner[name] = function (...args) {
          owner[name] = original;
          reached();
          return held.then(() => original.apply(this, args));
        };
        element.mascot = file;
      });
    const shared = new Uint8Array(99_999);
    shared.set(window.files.magenta, 7);
    element.mascot = new DataView(shared.buffer, 7, window.files.magenta.length);
    shared.fill(0);
  });
  await game.element.locator('.four').waitFor();
  await game.page.evaluate(async () => {
    window.release();
    for (let wait = 0; wait < 10; wait++) await probe.settle();
  });
  assert.deepEqual([await onShow(game), await errors(game)], ['magenta', []]);

  await game.read((element) => ['blue', 'none'].forEach((name) => (element.mascot = window.files[name]?.buffer)));
  await game.element.locator('.four').waitFor({ state: 'detached' });
  assert.equal(await onShow(game), '');
});

test('games that take turns with the engines never show each other’s mascots', async (t) => {
  const markup = tag('style="width: 320px; height: 480px; float: left"').repeat(3);
  const first = await start(t, { markup, viewport: { width: 980, height: 480 } });
  const games = [0, 1, 2].map((nth) => new Tester(first.page, first.page.locator('og-monster-block').nth(nth)));
  for (const game of games) await game.started();
  await give(games[0], 'magenta');
  await give(games[1], 'blue');
  for (const order of [
    [1, 2, 0],
    [2, 0, 1],
  ]) {
    // Each gives its engine back as it leaves the page, and gets another's when it returns.
    await first.page.evaluate(async (order) => {
      window.all ??= [...document.querySelectorAll('og-monster-block')];
      for (const element of window.all) element.remove();
      await probe.settle();
      document.body.append(...order.map((nth) => window.all[nth]));
    }, order);
    const seen = [];
    for (const game of games) await game.started();
    for (const game of games) seen.push(await onShow(game));
    assert.deepEqual(
      seen,
      order.map((nth) => ['magenta', 'blue', ''][nth]),
    );
  }
});
