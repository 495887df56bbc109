// In a round, the game's input is its own: the page's libraries get none of it, and none of it is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { library, open, PHONE, Tester } from '../harness.js';

const TAG = '<og-monster-block seed="1" recording="off"></og-monster-block>';
const position = (game) => game.read(({ round: { monster } }) => [monster.x, monster.z]);

async function drag(game, device, from, to) {
  const points = [0, 0.25, 0.5, 0.75, 1].map((part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  }));
  const { mouse } = game.page;
  const thumbs = await game.fingers();
  for (const point of points) {
    await (device === 'thumb' ? thumbs.put(0, point) : mouse.move(point.x, point.y));
    if (device === 'mouse' && point === points[0]) await mouse.down();
    await game.settle();
  }
  await game.advance(300);
  await (device === 'thumb' ? thumbs.lift(0) : mouse.up());
  await game.settle();
}

test('in a Bootstrap modal, Esc pauses and resumes, and closes the modal only from the home screen', async (t) => {
  const markup = `${library('bootstrap/dist/css/bootstrap.min.css')}${library('bootstrap/dist/js/bootstrap.bundle.min.js')}
    <div class="modal" tabindex="-1"><div class="modal-dialog"><div class="modal-content">${TAG}</div></div></div>
    <script>new bootstrap.Modal('.modal').show()</script>`;
  const game = await open(t, { markup });
  const escape = async () => {
    await game.page.keyboard.press('Escape');
    await game.settle();
    return [await game.phase(), await game.page.locator('.modal').isVisible()];
  };
  await game.begin();
  assert.deepEqual(
    [await escape(), await escape(), await escape()],
    [
      ['paused', true],
      ['playing', true],
      ['paused', true],
    ],
  );
  await game.click('Home');
  assert.deepEqual(await escape(), ['home', false]);
});

for (const mode of ['open', 'closed']) {
  test(`inside a shadow root that is ${mode}, the page hears no key or gesture of a round, and hears all else`, async (t) => {
    const types =
      'keydown keypress keyup pointerdown pointerup mousedown mouseup touchstart touchmove touchend click dblclick contextmenu';
    // Only a listener that is outside a closed root can't be got ahead of.
    const markup = `<div></div><script>
      const root = document.querySelector('div').attachShadow({ mode: '${mode}' });
      root.innerHTML = '${TAG}';
      window.game = root.firstChild;
      window.heard = [];
      for (const type of '${types}'.split(' ')) document.addEventListener(type, (event) => heard.push(event.code ?? type), ${mode === 'open'});
      addEventListener('og-ready', () => game.play());
    </script>`;
    const { page } = await open(t, { markup, wait: false, hasTouch: true });
    await page.waitForFunction(`game.phase === 'ready'`, null, { polling: 20 });
    await page.evaluate('probe.settle().then(() => probe.advance(50, 10, false))');
    for (const key of ['KeyW', 'ArrowLeft', 'Space', 'KeyE', 'KeyR', 'KeyQ']) await page.keyboard.press(key);
    await page.mouse.dblclick(300, 300);
    await page.mouse.click(300, 300, { button: 'right' });
    await page.touchscreen.tap(300, 300);
    await page.evaluate('probe.advance(100, 100, false)');
    assert.deepEqual(await page.evaluate('[heard, game.phase]'), [['KeyQ', 'KeyQ', 'KeyQ'], 'playing']);
  });
}

const CAROUSEL = `${library('swiper/swiper-bundle.min.css')}${library('swiper/swiper-bundle.min.js')}
  <div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">${TAG}</div><div class="swiper-slide">Next</div></div></div>`;
const carousel = (options) =>
  `${CAROUSEL}<script>window.slides = new Swiper('.swiper', ${JSON.stringify({ speed: 0, ...options })})</script>`;

for (const device of ['thumb', 'mouse']) {
  test(`in a Swiper carousel, a ${device} steers in a round, and slides outside one`, async (t) => {
    const game = await open(t, { markup: carousel({ keyboard: true }), hasTouch: true });
    const swipe = () => drag(game, device, { x: 680, y: 300 }, { x: 150, y: 300 });
    await game.begin();
    await swipe();
    await game.page.keyboard.press('ArrowRight');
    assert.deepEqual([await game.page.evaluate('slides.activeIndex'), await game.phase()], [0, 'playing']);
    assert.notDeepEqual(await position(game), [0, 10.4]);
    await game.click('Pause');
    await game.click('Home');
    await game.finishAnimations();
    await swipe();
    assert.equal(await game.page.evaluate('slides.activeIndex'), 1);
  });
}

for (const [name, options] of Object.entries({
  'edge to edge': {},
  'leaving a sliver': { slidesPerView: 1.2, centeredSlides: true },
  'by fading': { effect: 'fade', fadeEffect: { crossFade: true } },
})) {
  test(`a carousel that turns ${name} pauses the round`, async (t) => {
    const game = await open(t, { markup: carousel(options) });
    await game.begin();
    await game.page.evaluate('void slides.slideNext()');
    await game.advance(500);
    await game.reaches('paused');
  });
}

test('at 144 Hz, a tap, a click and a flick each count, though they end in a frame with no tick', async (t) => {
  const game = await open(t, { hasTouch: true });
  const thumbs = await game.fingers();
  for (const [name, press] of Object.entries({
    key: () => game.page.keyboard.press('KeyS'),
    click: () => game.page.mouse.click(200, 500),
    flick: () =>
      thumbs
        .put(0, { x: 200, y: 300 })
        .then(() => thumbs.put(0, { x: 200, y: 350 }))
        .then(() => thumbs.lift(0)),
  })) {
    await game.read((element) => Object.assign(element, { player: `${Math.random()}` }).play());
    // A new round starts on a whole tick, so the next frame holds none.
    await press();
    await game.advance(1000 / 144);
    assert.equal(await game.phase(), 'ready', name);
    await game.advance(3000 / 144, { frameMs: 1000 / 144 });
    assert.equal(await game.phase(), 'playing', name);
  }
});

for (const device of ['thumb', 'mouse']) {
  test(`under a parent that is turned or scaled, a ${device} steers as in the game’s own frame`, async (t) => {
    const ends = [];
    for (const [transform, place] of [
      ['none', (x, y) => ({ x, y })],
      ['rotate(90deg)', (x, y) => ({ x: 600 - y, y: x })],
      ['scale(-0.5, 0.5)', (x, y) => ({ x: 450 - x / 2, y: 150 + y / 2 })],
    ]) {
      const markup = `<div style="width: 600px; transform: ${transform}">${TAG.replace('seed', 'style="height: 600px" seed')}</div>`;
      const game = await open(t, { markup, hasTouch: true });
      await game.read((element) => element.play());
      await game.advance(2000);
      await drag(game, device, place(300, 300), place(140, 460));
      ends.push((await position(game)).map((length) => length.toFixed(1)));
    }
    assert.deepEqual([ends[1], ends[2], ends[0][1] > 11], [ends[0], ends[0], true]);
  });
}

for (const device of ['thumb', 'mouse']) {
  test(`away from the corner of another component, a ${device} steers as it does in the page itself`, async (t) => {
    const ends = [];
    for (const mode of ['', 'open', 'closed']) {
      const inner = `<div style="padding: 90px 0 0 200px">${TAG}</div>`;
      const markup = `<main></main><script>
        let root = document.querySelector('main');
        if ('${mode}') root = root.attachShadow({ mode: '${mode}' });
        root.innerHTML = '${inner}';
        window.game = root.querySelector('og-monster-block');
        addEventListener('og-ready', () => game.play());
      </script>`;
      const { page } = await open(t, { markup, wait: false, hasTouch: true, viewport: { width: 900, height: 720 } });
      const game = new Tester(page, page.locator('main'));
      await page.waitForFunction(`game.phase === 'ready'`, null, { polling: 20 });
      await game.settle();
      await game.advance(2000);
      await drag(game, device, { x: 550, y: 400 }, { x: 390, y: 560 });
      ends.push(await page.evaluate('[game.round.monster.x, game.round.monster.z]'));
    }
    assert.deepEqual([ends[1], ends[2], ends[0][1] > 11], [ends[0], ends[0], true]);
  });
}

test('in a round, a right-click opens no menu and a touch on the controls is cancelled; outside one, neither', async (t) => {
  const before = () => {
    window.seen = [];
    for (const type of ['contextmenu', 'touchstart']) addEventListener(type, (event) => window.seen.push(event), true);
  };
  const game = await open(t, { ...PHONE, before });
  const cancelled = async (...points) => {
    await game.page.mouse.click(160, 200, { button: 'right' });
    for (const { x, y } of points) await game.page.touchscreen.tap(x, y);
    return game.page.evaluate('seen.splice(0).map((event) => event.defaultPrevented)');
  };
  assert.deepEqual(await cancelled({ x: 160, y: 200 }), [false, false]);
  await game.begin();
  assert.deepEqual(await cancelled(await game.centreOf('.claw'), await game.centreOf('.stick')), [true, true, true]);
  assert.equal(await game.phase(), 'playing');
});

for (const when of ['before the pause', 'in the pause']) {
  test(`a direction that went down ${when} walks after Resume, and scrolls nothing meanwhile`, async (t) => {
    const game = await open(t, { markup: `${TAG}<div style="height: 3000px"></div>` });
    await game.begin();
    if (when === 'before the pause') await game.hold('ArrowDown', 'KeyA');
    await game.page.keyboard.press('Escape');
    await game.hold('ArrowDown', 'KeyA');
    await game.click('Resume');
    await game.advance(500);
    assert.deepEqual([(await position(game))[1] > 13, await game.page.evaluate('scrollY')], [true, 0]);
  });
}
