// Being moved, removed, multiplied, hidden and squeezed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colourCount, nextRequest, open, origin, pageOf } from '../harness.js';
import { serve } from '../../../tooling/src/serve.ts';
import { framesInASecond, NOTHING_HELD, watchResources } from '../watch.js';

const TAG = '<og-monster-block seed="1" quality="high"></og-monster-block>';
const held = (game) => game.page.evaluate('held()');

test('removal pauses and releases everything, and the same element keeps its round', async (t) => {
  const game = await open(t, { markup: TAG.replace('>', ' quality="low">'), before: watchResources, full: true });
  await game.click('Play');
  await game.play(({ destroyed }) => destroyed > 0);
  const round = await game.round();
  assert.deepEqual(await held(game), { contexts: 1, audio: 1, recorders: 1, observers: 2, listeners: 6 });

  await game.read((element) => (window.kept = element).remove());
  assert.deepEqual(
    [await held(game), await framesInASecond(game), await game.page.evaluate('kept.phase')],
    [NOTHING_HELD, 0, 'paused'],
  );
  await game.page.evaluate('document.body.append(kept)');
  await game.page.waitForFunction(() => probe.events.filter(({ type }) => type === 'og-ready').length === 2, null, {
    polling: 20,
  });
  await game.settle();
  assert.deepEqual(await game.round(), round);
  await game.click('Resume');
  assert.ok(colourCount(await game.picture()) > 1000);
  await game.runOutTheClock();
  assert.deepEqual(
    [(await game.events('og-level-start')).length, (await game.events('og-level-complete')).length],
    [1, 1],
  );
});

test('moved again and again, it has one loop and says og-ready once more', async (t) => {
  const game = await open(t, { markup: TAG, before: watchResources });
  await game.read((element) => [1, 2, 3, 4].forEach(() => document.body.append(element)));
  await game.page.waitForTimeout(200);
  await game.settle();
  assert.deepEqual(
    [await framesInASecond(game), await game.types(), (await held(game)).contexts],
    [10, ['og-ready', 'og-ready'], 1],
  );
});

test('removed while starting, it never says og-ready and holds nothing', async (t) => {
  const script = `<script>window.kept = document.querySelector('og-monster-block'); kept.addEventListener('og-ready', () => (window.ready = true)); kept.remove()</script>`;
  const game = await open(t, { markup: TAG + script, before: watchResources, wait: false });
  await game.page.waitForTimeout(500);
  assert.deepEqual(
    [await held(game), await framesInASecond(game), await game.page.evaluate('window.ready')],
    [NOTHING_HELD, 0, undefined],
  );
});

test('og-ready waits for a listener just after the tag, though the page arrives in two pieces', async (t) => {
  const server = await serve(async ({ url }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' });
    if (url !== '/') return response.end();
    // The rest is sent once the game has an engine, and so could be ready.
    const started = nextRequest('/started');
    const watch = `const { instantiate } = WebAssembly; let made = 0; WebAssembly.instantiate = (...args) =>
      instantiate(...args).finally(() => setTimeout(() => made++ || fetch('${origin}/started', { mode: 'no-cors' }), 100))`;
    response.write(pageOf(TAG, { script: `<script>${watch}</script><script src="${origin}/game.js"></script>` }));
    await started;
    response.end(
      `<script>document.querySelector('og-monster-block').addEventListener('og-ready', () => (window.heard = true))</script>`,
    );
  });
  t.after(server.close);
  const game = await open(t, { url: server.origin });
  assert.equal(await game.page.evaluate('window.heard'), true);
});

const HOST_CANVAS = `<canvas id="theirs" width="9" height="9"></canvas><script>window.theirs = document.getElementById('theirs').getContext('webgl2')</script>`;

test('mounted 200 times, it leaves nothing behind and never costs the host its own context', async (t) => {
  const game = await open(t, { markup: HOST_CANVAS, before: watchResources, wait: false });
  await game.page.evaluate(async () => {
    for (let mount = 0; mount < 200; mount++) {
      const element = document.body.appendChild(document.createElement('og-monster-block'));
      await new Promise((resolve) => element.addEventListener('og-ready', resolve));
      if (mount % 10 === 0) await probe.settle().then(() => probe.advance(30, 10, false));
      element.remove();
    }
  });
  assert.deepEqual(
    [await held(game), await game.page.evaluate('[mostContexts, theirs.isContextLost()]')],
    [{ ...NOTHING_HELD, contexts: 1 }, [2, false]],
  );
});

test('twenty in view share three contexts, each shows its city, and any can be played', async (t) => {
  const markup = `${HOST_CANVAS}<style>og-monster-block { float: left; width: 320px; height: 320px }</style>${TAG.repeat(20)}`;
  const game = await open(t, { markup, before: watchResources, viewport: { width: 1600, height: 1320 }, wait: false });
  await game.page.waitForFunction(() => probe.events.filter(({ type }) => type === 'og-ready').length === 20, null, {
    polling: 50,
  });
  for (let frame = 0; frame < 3; frame++)
    await game.page.evaluate(() => probe.settle().then(() => probe.advance(16, 16, true)));
  const painted = await game.page.evaluate(() =>
    [...document.querySelectorAll('og-monster-block')].map((element) => {
      const canvas = element.shadowRoot.querySelector('.board canvas');
      const still = canvas.getContext('2d');
      return !still || still.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    }),
  );
  assert.deepEqual(painted, Array(20).fill(true));
  await game.advance(100, { frameMs: 16 });
  assert.equal(await game.page.locator('.face canvas').count(), 60);
  await game.begin();
  assert.ok(colourCount(await game.picture()) > 800);
  assert.deepEqual(await game.page.evaluate('[mostContexts, theirs.isContextLost()]'), [4, false]);
});

test('left alone on the home screen for 10 s it stops, keeps a still picture, and wakes at a touch', async (t) => {
  const game = await open(t, { markup: TAG, before: watchResources });
  await game.advance(8500);
  assert.equal(await framesInASecond(game), 10);
  await game.advance(300);
  await game.advance(400, { frameMs: 400, draw: true });
  assert.deepEqual([await framesInASecond(game), (await held(game)).contexts], [0, 0]);
  assert.ok(colourCount(await game.picture()) > 1000);
  await game.page.mouse.move(500, 300);
  assert.deepEqual([await framesInASecond(game), (await held(game)).contexts], [10, 1]);
});

const WAYS_OUT = {
  'scrolling out of view': [() => scrollTo(0, 2000), () => scrollTo(0, 0)],
  'a hidden tab': [true, false].map(
    (value) =>
      `Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true }); document.dispatchEvent(new Event('visibilitychange'))`,
  ),
  'display: none': [true, false].map((hidden) => `document.querySelector('og-monster-block').hidden = ${hidden}`),
};

for (const [name, [leave, comeBack]] of Object.entries(WAYS_OUT)) {
  test(`${name} pauses, lets go of every key and the context, and waits for Resume`, async (t) => {
    const game = await open(t, { markup: `${TAG}<div style="height: 3000px"></div>`, before: watchResources });
    await game.begin();
    await game.hold('KeyS', 'KeyA');
    await game.page.evaluate(leave);
    await game.reaches('paused');
    await game.settle();
    assert.deepEqual([await game.phase(), await framesInASecond(game), (await held(game)).contexts], ['paused', 0, 0]);
    await game.page.evaluate(comeBack);
    await game.settle();
    await game.advance(200);
    assert.deepEqual([await game.phase(), await framesInASecond(game)], ['paused', 0]);
    await game.click('Resume');
    await game.advance(1000);
    assert.equal((await game.round()).monster.z, 10.4);
  });
}

test('off screen from the start, it is ready but holds no context and draws no frame', async (t) => {
  const game = await open(t, { markup: `<div style="height: 3000px"></div>${TAG}`, before: watchResources });
  assert.deepEqual(
    [await game.types(), (await held(game)).contexts, await game.page.evaluate('probe.frames')],
    [['og-ready'], 0, 0],
  );
});

test('with no height it holds no context, and draws once it has one', async (t) => {
  const markup = '<p>Host</p><og-monster-block style="height: 0"></og-monster-block>';
  const game = await open(t, { markup, before: watchResources });
  // Its first frame lays it out, which its observers then report.
  await game.settle();
  assert.deepEqual([await framesInASecond(game), (await held(game)).contexts], [0, 0]);
  await game.read((element) => void (element.style.height = '500px'));
  await game.settle();
  await game.settle();
  assert.ok(colourCount(await game.picture()) > 1000);
});

for (const [name, parent, size, deviceScaleFactor] of [
  ['a plain block', 'width: 700px', [700, 620], 1],
  ['a flex row', 'display: flex; width: 500px', [500, 620], 1.33],
  [
    'a centred flex column',
    'display: flex; flex-direction: column; align-items: center; width: 400px',
    [400, 620],
    2.625,
  ],
  ['a grid cell with a height', 'display: grid; grid-template: 380px / 1fr 1fr; width: 700px', [350, 380], 0.75],
  ['a zoomed box', 'zoom: 1.37; width: 450px', [450, 620], 3],
  ['a box of no size', 'width: 0; height: 0; display: grid; grid-template: 0 / 0', [0, 0], 1],
]) {
  test(`in ${name} its size settles, with no observer loop`, async (t) => {
    const before = () => addEventListener('error', (event) => console.log(event.message));
    const game = await open(t, { markup: `<div style="${parent}">${TAG}</div>`, deviceScaleFactor, before });
    const sizes = [];
    for (let look = 0; look < 3; look++) {
      await game.settle();
      sizes.push(
        await game.read((element) => [
          element.offsetWidth,
          element.offsetHeight,
          element.shadowRoot.querySelector('.board canvas')?.width,
        ]),
      );
    }
    assert.deepEqual([sizes[0].slice(0, 2), sizes[2]], [size, sizes[1]]);

    await game.read((element) => (element.parentNode.style.cssText = 'width: 660px'));
    await game.settle();
    await game.settle();
    assert.ok(colourCount(await game.picture()) > 1000);
  });
}

test('it lays out by its own size, not the window’s', async (t) => {
  const game = await open(t, {
    markup: `<div style="width: 340px">${TAG}</div>`,
    viewport: { width: 1400, height: 800 },
  });
  const [title, menu, city] = await Promise.all(
    ['[part=title]', '[part=menu]', '.clearing'].map((selector) => game.element.locator(selector).boundingBox()),
  );
  assert.ok(title.y < city.y && city.y + city.height <= menu.y && menu.x + menu.width <= 340);
});

test('resume() does nothing while there can be no frames', async (t) => {
  const game = await open(t, { markup: TAG });
  await game.begin();
  await game.page.evaluate(WAYS_OUT['a hidden tab'][0]);
  assert.equal(await game.read((element) => (element.resume(), element.phase)), 'paused');
});

test('a round that waits a long time for its first input keeps its sound', async (t) => {
  const game = await open(t, { markup: TAG, before: watchResources });
  await game.click('Play');
  await game.advance(11_000);
  assert.deepEqual([(await held(game)).contexts, (await held(game)).audio], [0, 1]);
});

test('removed by a listener in the middle of a click, it starts nothing afterwards', async (t) => {
  const game = await open(t, { markup: TAG, before: watchResources });
  await game.set({ state: null });
  await game.read((element) => element.addEventListener('og-state-change', () => element.remove()));
  await game.element.getByRole('button', { name: 'Bolt' }).click();
  assert.deepEqual(await held(game), NOTHING_HELD);
});

test('removed in a round, it keeps a still picture in the city’s colours', async (t) => {
  const game = await open(t, { markup: TAG });
  await game.begin();
  const data = await game.read((element) => {
    probe.drawing = true;
    element.remove();
    return [
      ...element.shadowRoot.querySelector('.board canvas').getContext('2d').getImageData(260, 220, 200, 200).data,
    ];
  });
  assert.ok(colourCount({ data }) > 500);
});
