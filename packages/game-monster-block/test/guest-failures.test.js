// Pages that forbid things, and things that break.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colourCount, open, pageOf, publish } from '../../core/test/harness.js';
import { framesInASecond, watchResources } from './watch.js';

const TAG = '<og-monster-block seed="1"></og-monster-block>';
const SAVE = { version: 1, gameId: 'game-monster-block', totalPlayMs: 77 };

function noteViolations() {
  window.violations = [];
  document.addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
}

test('under default-src none and Trusted Types, a round and its exports raise no violation', async (t) => {
  const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html`;
  const game = await open(t, {
    markup: TAG,
    headers: { 'content-security-policy': policy },
    before: noteViolations,
    hasTouch: true,
  });
  await game.begin();
  await game.page.touchscreen.tap(200, 400);
  await game.play(({ combo }) => combo > 0);
  assert.match(await game.element.locator('.score .meter').getAttribute('style'), /--_left: ?(1|0\.9)/);
  await game.runOutTheClock();
  await game.advance(2000);
  await game.click('Download: Card');
  await game.click('Download: Clip');
  await game.click('Challenge a friend');
  assert.deepEqual([await game.page.evaluate('violations'), game.requests.length], [[], 2]);
  assert.equal(await game.read((element) => getComputedStyle(element).display), 'block');
});

for (const [name, code, cause, options] of [
  [
    'wasm is forbidden',
    'no-wasm',
    /Content Security/,
    { headers: { 'content-security-policy': `script-src 'self'` }, allow: /Content Security/ },
  ],
  ['wasm is missing', 'no-wasm', /WebAssembly/, { before: () => delete window.WebAssembly }],
  [
    'there is no WebGL2',
    'no-webgl',
    /WebGL2/,
    { before: () => void (HTMLCanvasElement.prototype.getContext = () => null) },
  ],
]) {
  test(`where ${name}, one og-error takes the place of og-ready, with a readable card`, async (t) => {
    const game = await open(t, { markup: TAG, ...options });
    await game.set({ state: SAVE, seed: 4 });
    await game.read((element) => void [element.play(), element.pause(), element.resume()]);
    const [error] = await game.details('og-error');
    assert.deepEqual(
      [await game.types(), error.code, await game.phase(), await game.round()],
      [['og-error'], code, 'error', null],
    );
    assert.match(error.message, cause);
    assert.ok(await game.element.getByRole('alert').getByText('This game needs WebAssembly and WebGL2.').isVisible());
    assert.deepEqual([(await game.get('state')).totalPlayMs, await framesInASecond(game)], [77, 0]);
    assert.equal(await game.read((element) => element.portrait('bolt').catch(() => 'rejected')), 'rejected');
  });
}

/** Keeps each instance's memory, and counts compilations. */
function watchWasm() {
  const { instantiate, compile } = WebAssembly;
  Object.assign(window, { memories: [], compilations: 0 });
  WebAssembly.compile = (bytes) => (window.compilations++, compile(bytes));
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memories.push(Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory));
    return instance;
  };
}

test('a real trap stops one game, with one og-error, and spares its save and its neighbour', async (t) => {
  const pair = '<og-monster-block seed="1" style="height: 320px"></og-monster-block>'.repeat(2);
  const game = await open(t, { markup: pair, before: watchWasm });
  await game.page.waitForFunction(() => probe.events.filter(({ type }) => type === 'og-ready').length === 2, null, {
    polling: 20,
  });
  await game.set({ state: SAVE });
  const before = await game.get('state');
  await game.begin();
  await game.forgetEvents();
  await game.page.evaluate('new Uint8Array(memories[0].buffer).fill(0x7f)');
  await game.advance(500);
  const errors = await game.details('og-error');
  assert.deepEqual(
    [await game.types(), errors[0].code, await game.phase(), await game.get('state')],
    [['og-error'], 'crashed', 'error', before],
  );
  assert.match(errors[0].message, /RuntimeError/);
  assert.match(await game.text(), /The game stopped/);

  const neighbour = new game.constructor(game.page, game.page.locator('og-monster-block').last());
  await neighbour.quickRound();
  assert.deepEqual([await neighbour.phase(), await game.page.evaluate('compilations')], ['result', 1]);

  await game.read((element) => document.body.prepend(element));
  await game.started();
  assert.equal(await game.phase(), 'home', 'mounting it again starts it afresh');
});

test('it reads right in a page with a legacy encoding', async (t) => {
  const url = publish(pageOf('<og-monster-block locale="zh"></og-monster-block>'), {
    'content-type': 'text/html; charset=windows-1254',
  });
  const game = await open(t, { url });
  assert.deepEqual(
    [await game.page.evaluate('document.characterSet'), /怪兽街区/.test(await game.text())],
    ['windows-1254', true],
  );
});

for (const restored of [true, false]) {
  test(`a lost context that is ${restored ? '' : 'never '}restored pauses the round, which resumes on a new canvas`, async (t) => {
    const game = await open(t, { markup: TAG, before: watchResources });
    await game.begin();
    const round = await game.round();
    await game.page.evaluate(async (restored) => {
      const gl = window.latestContext();
      const control = gl.getExtension('WEBGL_lose_context');
      // Only a page that cancels the event may have its context back.
      const lost = new Promise((resolve) =>
        gl.canvas.addEventListener('webglcontextlost', (event) => resolve(restored && event.preventDefault())),
      );
      control.loseContext();
      await lost;
      await probe.settle();
      if (restored) control.restoreContext();
      await probe.settle();
    }, restored);
    await game.advance(1000);
    assert.deepEqual([await game.phase(), await game.round()], ['paused', round]);
    await game.click('Resume');
    assert.ok(colourCount(await game.picture()) > 1000);
    assert.deepEqual(
      [await game.phase(), await game.events('og-error'), await game.page.evaluate('held().contexts')],
      ['playing', [], 1],
    );
  });
}

test('while no new context can be had, the round stays paused with focus on Resume, and survives a move', async (t) => {
  const game = await open(t, { markup: TAG, before: watchResources });
  await game.begin();
  await game.page.evaluate(() => {
    window.getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = () => null;
    window.latestContext().getExtension('WEBGL_lose_context').loseContext();
  });
  await game.settle();
  assert.equal(await game.read(({ shadowRoot }) => shadowRoot.activeElement.textContent), 'Resume');
  const round = await game.round();
  await game.read((element) => document.body.append(element));
  await game.page.waitForFunction(() => probe.events.filter(({ type }) => type === 'og-ready').length === 2, null, {
    polling: 20,
  });
  await game.click('Resume');
  assert.deepEqual([await game.phase(), await game.round(), await game.events('og-error')], ['paused', round, []]);
  await game.page.evaluate('void (HTMLCanvasElement.prototype.getContext = getContext)');
  await game.click('Resume');
  assert.equal(await game.phase(), 'playing');
});
