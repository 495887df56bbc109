// What pages, their libraries and browser extensions do to an element.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { colourCount, countPixels, library, nextRequest, open, pageOf, PHONE, publish, Tester } from '../harness.js';
import { launchChromium, SOFTWARE_GL } from '../../../tooling/src/drive/browser.ts';
import { FULL_BUNDLE } from '../../../tooling/src/paths.ts';
import { watchResources } from '../watch.js';

const TAG = '<og-monster-block seed="1" recording="off" quality="high"></og-monster-block>';

async function playAndResume(game) {
  await game.click('Play');
  await game.begin();
  await game.click('Pause');
  await game.click('Resume');
  await game.play(({ destroyed }) => destroyed > 0);
  assert.equal(await game.phase(), 'playing');
}

test('with Dark Reader on, it plays, and the city keeps its colours', async (t) => {
  const greens = [];
  for (const dark of ['', `${library('darkreader/darkreader.js')}<script>DarkReader.enable()</script>`]) {
    const game = await open(t, { markup: dark + TAG });
    if (dark) await game.element.locator('style.darkreader').first().waitFor({ state: 'attached' });
    await game.settle();
    await playAndResume(game);
    const portrait = await game.read(async (element) => {
      probe.drawing = true;
      const pen = new OffscreenCanvas(64, 64).getContext('2d');
      pen.drawImage(await createImageBitmap(await element.portrait('munch')), 0, 0, 64, 64);
      return [...pen.getImageData(0, 0, 64, 64).data];
    });
    greens.push(portrait);
  }
  assert.deepEqual(greens[1], greens[0]);
  assert.ok(countPixels({ data: greens[0] }, (r, g, b) => g > 1.5 * r && g > 1.5 * b) > 100);
});

test('it plays with a foreign node at each end of every box', async (t) => {
  const game = await open(t);
  await game.read(({ shadowRoot }) => {
    for (const box of [shadowRoot, ...shadowRoot.querySelectorAll('div')])
      for (const end of ['prepend', 'append']) box[end](document.createElement('style'));
  });
  await playAndResume(game);
});

test('its numbers and words stay live after a translator has swapped every text node', async (t) => {
  const game = await open(t);
  await game.begin();
  await game.read(({ shadowRoot }) => {
    for (const node of [...shadowRoot.querySelectorAll('*')].flatMap((element) => [...element.childNodes]))
      if (node.nodeType === Node.TEXT_NODE)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  });
  const { score, destroyed, multiplier, timeLeftMs } = await game.play(({ destroyed }) => destroyed > 2);
  await game.set({ locale: 'tr' });
  const { timeLeftMs: now } = await game.round();
  assert.ok(timeLeftMs < 44_000);
  assert.equal(
    (await game.element.locator('[part=hud]').textContent()).replace(/\s/g, ''),
    `Süre${Math.ceil(now / 1000)}Puan${score.toLocaleString('tr')}Kombo×${multiplier}Bina${destroyed}/16`,
  );
});

for (const [name, script] of Object.entries({
  'moved to': `addEventListener('og-ready', ({ target }) => frames[0].document.body.append(target), { once: true }); document.body.insertAdjacentHTML('beforeend', '${TAG}')`,
  'first connected in': `frames[0].document.body.append(Object.assign(document.createElement('og-monster-block'), { seed: 1 }))`,
})) {
  test(`${name} an iframe, it plays on that window’s frames, keys and visibility, and can come back`, async (t) => {
    const markup = `<iframe src="${publish(pageOf('', { script: '' }))}" width="700" height="630"></iframe><script>onload = () => { ${script} }</script>`;
    const outside = await open(t, { markup, wait: false });
    const game = new Tester(outside.page, outside.page.frameLocator('iframe').locator('og-monster-block'));
    await game.started();
    await game.settle();
    await playAndResume(game);
    assert.ok(colourCount(await game.picture()) > 1000);
    await game.read(({ ownerDocument }) => {
      Object.defineProperty(ownerDocument, 'hidden', { value: true });
      ownerDocument.dispatchEvent(new Event('visibilitychange'));
    });
    assert.equal(await game.phase(), 'paused');

    await game.read((element) => parent.document.body.prepend(element));
    await outside.settle();
    await outside.click('Resume');
    assert.deepEqual([await outside.phase(), colourCount(await outside.picture()) > 1000], ['playing', true]);
  });
}

for (const [name, markup] of Object.entries({
  'a centred flex parent': `<div style="display: flex; justify-content: center"><div>${TAG}</div></div>`,
  'a centred grid': `<div style="display: grid; place-items: center"><main><h1>Game</h1>${TAG}</main></div>`,
  'a dialog': `<dialog>${TAG}</dialog><script>document.querySelector('dialog').showModal()</script>`,
  'a float': `<div style="float: left">${TAG}</div>`,
  'a table': `<table cellspacing="0" cellpadding="0"><td>${TAG}</table>`,
})) {
  test(`in ${name} it has a width of its own, which a phone can hold`, async (t) => {
    const game = await open(t, { markup, viewport: { width: 1280, height: 720 } });
    assert.equal(await game.get('offsetWidth'), 960);
    await game.page.setViewportSize({ width: 400, height: 720 });
    const { x, width } = await game.element.boundingBox();
    assert.ok(width >= 320 && x + width <= 400, `${width} px at ${x}`);
  });
}

test('in a right-to-left page, direction follows the game’s language, and the controls keep their places', async (t) => {
  const game = await open(t, { ...PHONE, markup: `<div dir="rtl">${TAG}</div>` });
  await game.begin();
  for (const [inputs, direction] of [
    [{}, 'ltr'],
    [{ locale: 'ar', messages: { claw: 'مخلب' } }, 'rtl'],
  ]) {
    await game.set(inputs);
    const [stick, grab, claw] = await Promise.all(['.stick', '.grab', '.claw'].map((name) => game.centreOf(name)));
    const shown = await game.read(({ shadowRoot }) => {
      const text = document
        .createTreeWalker(shadowRoot.querySelector('.times').lastElementChild, NodeFilter.SHOW_TEXT)
        .nextNode();
      const [sign, digit] = [0, 1].map((at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      });
      return [getComputedStyle(shadowRoot.querySelector('.frame')).direction, sign < digit];
    });
    assert.deepEqual([shown, stick.x < grab.x - 80 && grab.x < claw.x], [[direction, true], true]);
  }
});

test('begun and resumed inside a zone, as Angular would, its frames and input run outside it', async (t) => {
  const script = `${library('zone.js/bundles/zone.umd.js')}<script src="/game.js"></script><script>
    window.tasks = 0;
    window.angular = Zone.current.fork({ name: 'angular', onInvokeTask: (next, _, zone, ...task) => (tasks++, next.invokeTask(zone, ...task)) });
  </script>`;
  const markup = `<script>angular.run(() => document.body.insertAdjacentHTML('beforeend', '${TAG.replace('high', 'low')}'))</script>`;
  const game = await open(t, {
    url: publish(pageOf(markup, { script })),
    realClock: true,
    wait: false,
    viewport: { width: 320, height: 320 },
  });
  const clockPasses = (ms) =>
    game.page.waitForFunction((ms) => document.querySelector('og-monster-block').round?.timeLeftMs <= ms, ms, {
      polling: 50,
    });
  await clockPasses(45_000);
  await game.read((element) => window.angular.run(() => element.play()));
  await game.page.keyboard.press('KeyR');
  await clockPasses(44_900);
  await game.read((element) => element.pause());
  await game.page.evaluate('probe.settle()');
  await game.read((element) => window.angular.run(() => element.resume()));
  await game.page.evaluate('probe.settle().then(() => (tasks = 0))');
  await game.page.mouse.move(100, 100, { steps: 5 });
  await game.page.keyboard.press('KeyE');
  await clockPasses((await game.round()).timeLeftMs - 1200);
  assert.equal(await game.page.evaluate('tasks'), 0);
});

for (const phase of ['playing', 'paused']) {
  test(`left while ${phase} and being filmed, the page comes back from the back/forward cache with its round paused`, async (t) => {
    const browser = await launchChromium(SOFTWARE_GL, ['--disable-back-forward-cache']);
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 330, height: 400 } });
    const script = `<script src="${publish(readFileSync(FULL_BUNDLE), { 'content-type': 'text/javascript' })}"></script>`;
    const report = `<script>const game = document.querySelector('og-monster-block');
      addEventListener('pageshow', ({ persisted }) => performance.getEntriesByType('navigation')[0].type === 'navigate' && !persisted ||
        fetch('/came-back?' + [persisted, game.phase, game.round?.score > 0]))</script>`;
    await page.goto(
      publish(pageOf(`<og-monster-block seed="1" quality="low"></og-monster-block>${report}`, { script })),
    );
    await page.getByRole('button', { name: 'Play' }).click();
    await page.keyboard.press('KeyR');
    await page.waitForFunction('game.round.score > 0', null, { polling: 50 });
    if (phase === 'paused') await page.keyboard.press('Escape');
    const cameBack = nextRequest('/came-back');
    await page.goto(publish('<script>onload = () => setTimeout(() => history.back())</script>'), {
      waitUntil: 'commit',
    });
    assert.equal(await cameBack, 'true,paused,true');
  });
}

for (const [name, size, viewport] of [
  ['down a page', '', undefined],
  ['all in view', 'float: left; width: 48px; height: 48px', { width: 960, height: 500 }],
]) {
  test(`200 tags ${name} all start, with a few contexts and engines between them, and the last plays`, async (t) => {
    const before = `(${watchResources})(); window.engines = 0; const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (...args) => (engines++, instantiate(...args))`;
    const markup = `<style>og-monster-block { ${size} }</style>${TAG.repeat(200)}`;
    const { page } = await open(t, { markup, before, wait: false, ...(viewport && { viewport }) });
    await page.waitForFunction(() => probe.events.filter(({ type }) => /ready|error/.test(type)).length === 200, null, {
      polling: 100,
    });
    const game = new Tester(page, page.locator('og-monster-block').last());
    assert.deepEqual([await game.events('og-error'), (await game.round()).block], [[], 1]);
    assert.ok((await page.evaluate('contextsMade')) <= 3);
    await game.read((element) => {
      element.style.cssText = 'float: none; clear: both; width: 400px; height: 400px';
      element.scrollIntoView();
    });
    for (let frame = 0; frame < 3; frame++) await game.settle();
    await game.begin();
    assert.ok((await page.evaluate('engines')) <= 8);
  });
}
