import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { countPixels, open } from '../harness.js';
import { ROOT } from '../../../tooling/src/paths.ts';

const styleOf = (game, part, property) =>
  game.read(
    (element, [part, property]) => getComputedStyle(element.shadowRoot.querySelector(`[part~=${part}]`))[property],
    [part, property],
  );

test('the contract’s custom properties are inherited from the page, over either theme', async (t) => {
  const game = await open(t);
  const backdrop = () => styleOf(game, 'frame', 'backgroundColor');
  assert.equal(await backdrop(), 'rgb(247, 237, 216)');
  await game.set({ theme: 'dark' });
  assert.equal(await backdrop(), 'rgb(20, 35, 31)');

  const content = `body { --og-bg: #010101; --og-surface: #020202; --og-primary: #030303; --og-accent: #040404; --og-text: #050505;
    --og-radius: 3px; --og-font: Courier; --og-monster-block-display-font: Papyrus }`;
  await game.page.addStyleTag({ content });
  const grey = (level) => `rgb(${level}, ${level}, ${level})`;
  const backgrounds = await Promise.all(
    ['frame', 'sound', 'primary', 'monster'].map((part) => styleOf(game, part, 'backgroundColor')),
  );
  assert.deepEqual([...backgrounds, await styleOf(game, 'title', 'color')], [1, 2, 3, 4, 5].map(grey));
  assert.deepEqual(
    [
      await styleOf(game, 'sound', 'borderRadius'),
      await styleOf(game, 'sound', 'fontFamily'),
      await styleOf(game, 'title', 'fontFamily'),
    ],
    ['3px', 'Courier', 'Papyrus'],
  );
});

test('no colour in an element’s styles is written outside a custom property’s default', () => {
  for (const file of readdirSync(`${ROOT}/packages`, { recursive: true }).filter((name) =>
    /^(core|game-[\w-]+|og-arcade).src.*\.css$/.test(name),
  )) {
    const styles = readFileSync(`${ROOT}/packages/${file}`, 'utf8').replace(/var\(--og-[\w-]+, #\w+\)/g, '');
    assert.doesNotMatch(styles, /#[\da-f]{3,8}\b|rgba?\(|hsla?\(/i, file);
  }
});

test('the city takes any CSS colour from the page, even while it is resting', async (t) => {
  const game = await open(t);
  const magenta = async () => countPixels(await game.picture(), (r, g, b) => r > 150 && b > 150 && g < 60);
  assert.equal(await magenta(), 0);
  await game.advance(11_000);
  await game.read(async (element) => {
    const changed = new Promise((resolve) => element.shadowRoot.addEventListener('transitionend', resolve));
    document.body.style.setProperty('--og-monster-block-road', 'oklch(0.7 0.32 328)');
    await changed;
  });
  assert.ok((await magenta()) > 4000);
});

test('the monsters’ buttons follow a change of colour too', async (t) => {
  const game = await open(t);
  await game.advance(11_000);
  await game.read(async (element) => {
    const changed = new Promise((resolve) => element.shadowRoot.addEventListener('transitionend', resolve));
    document.body.style.setProperty('--og-monster-block-munch', '#f0f');
    await changed;
    for (let frame = 0; frame < 6; frame++) await probe.advance(20, 20, true);
  });
  const data = await game.read(({ shadowRoot }) => [
    ...shadowRoot.querySelector('.face canvas').getContext('2d').getImageData(0, 0, 192, 192).data,
  ]);
  assert.ok(countPixels({ data }, (r, g, b) => r > 150 && b > 150 && g < 60) > 3000);
});

test('parts can be styled and hidden, and the page’s own inherited styles stay out', async (t) => {
  const style = `<style>body { text-transform: uppercase; letter-spacing: 9px; line-height: 3; white-space: pre }
    ::part(hud), ::part(modal), ::part(board) { opacity: 0.5 } ::part(new-block) { display: none }</style>`;
  const game = await open(t, { markup: `${style}<og-monster-block seed="1"></og-monster-block>` });
  assert.deepEqual(
    [await styleOf(game, 'menu', 'letterSpacing'), await styleOf(game, 'menu', 'textTransform')],
    ['normal', 'none'],
  );
  await game.begin();
  assert.deepEqual([await styleOf(game, 'hud', 'opacity'), await styleOf(game, 'board', 'opacity')], ['0.5', '0.5']);
  await game.runOutTheClock();
  await game.finishAnimations();
  assert.deepEqual(
    [await styleOf(game, 'modal', 'opacity'), await game.element.getByRole('button', { name: 'New block' }).count()],
    ['0.5', 0],
  );
});

test('an empty slot leaves no gap, and a filled hero slot is as wide as Play', async (t) => {
  const game = await open(t);
  const widthOf = async (selector) => Math.round((await game.page.locator(selector).boundingBox()).width);
  assert.equal(await widthOf('[part~=primary]'), await widthOf('[part~=menu]'));
  await game.read(
    (element) => (element.innerHTML = '<a slot="hero-create" href="#" style="padding: 0 10px">Create</a>'),
  );
  assert.equal(await widthOf('[part~=primary]'), await widthOf('a'));
});

test('a click on a slotted link pauses first, and is tracked; a slotted button is the host’s own affair', async (t) => {
  const links =
    '<a slot="host-controls" href="#away" onclick="window.phaseAtClick = this.parentNode.phase"><b>Help</b></a><button slot="host-controls">Full</button>';
  const game = await open(t, { markup: `<og-monster-block>${links}</og-monster-block>` });
  await game.begin();
  await game.page.locator('og-monster-block > button').dispatchEvent('click');
  assert.equal(await game.phase(), 'playing');
  // The key that began the round raised the shield, which would take a click that came at once.
  await game.finishAnimations();
  await game.page.locator('a b').click({ delay: 50 });
  assert.deepEqual(
    [await game.page.evaluate('phaseAtClick'), await game.tracked('slot_click')],
    ['paused', [{ slot: 'host-controls' }]],
  );
});

test('text on the accent has a colour of its own, which is that on the primary until it is set', async (t) => {
  const game = await open(t, {
    markup: '<og-monster-block style="--og-monster-block-on-primary: #fff"></og-monster-block>',
  });
  const colours = () => Promise.all(['primary', 'monster'].map((part) => styleOf(game, part, 'color')));
  assert.deepEqual(await colours(), ['rgb(255, 255, 255)', 'rgb(255, 255, 255)']);
  await game.read((element) => element.style.setProperty('--og-monster-block-on-accent', '#001'));
  assert.deepEqual(await colours(), ['rgb(255, 255, 255)', 'rgb(0, 0, 17)']);
});

test('the stick is round whatever the radius', async (t) => {
  const game = await open(t, {
    markup: '<og-monster-block style="--og-radius: 4px"></og-monster-block>',
    hasTouch: true,
  });
  await game.click('Play');
  const radii = (stick) => ['', '::after'].map((part) => getComputedStyle(stick, part).borderRadius);
  assert.deepEqual(await game.element.locator('.stick').evaluate(radii), ['50%', '50%']);
});

test('styles are read and the atlas is sent only when a colour, the font or the sponsor changes', async (t) => {
  const before = () => {
    window.work = { reads: 0, uploads: 0 };
    const [read, upload] = [getComputedStyle, WebGL2RenderingContext.prototype.texImage2D];
    window.getComputedStyle = (...args) => (window.work.reads++, read(...args));
    WebGL2RenderingContext.prototype.texImage2D = function (...args) {
      window.work.uploads++;
      upload.apply(this, args);
    };
  };
  const game = await open(t, { markup: '<og-monster-block seed="1" quality="high"></og-monster-block>', before });
  const workOf = async (act) => {
    await game.page.evaluate('work = { reads: 0, uploads: 0 }');
    await act();
    await game.settle();
    await game.settle();
    return game.page.evaluate('work');
  };
  await workOf(() => {});
  const aRound = async () => {
    await game.begin();
    await game.read((element) => element.pause());
    await game.settle();
    await game.read((element) => element.resume());
    await game.runOutTheClock();
  };
  assert.deepEqual(await workOf(aRound), { reads: 0, uploads: 0 });
  assert.deepEqual(await workOf(() => game.set({ beat: 5 })), { reads: 0, uploads: 0 });
  assert.equal((await workOf(() => game.set({ sponsor: 'ACME' }))).uploads, 1);
  const setFont = () =>
    game.read((element) => element.style.setProperty('--og-monster-block-display-font', 'monospace'));
  assert.equal((await workOf(setFont)).uploads, 1);
});
