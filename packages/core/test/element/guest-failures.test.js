// Pages that forbid things, and things that break.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colourCount, open, pageOf, publish } from '../harness.js';
import { framesInASecond, watchResources } from '../watch.js';

const TAG = '<og-monster-block seed="1"></og-monster-block>';
const SAVE = { version: 1, gameId: 'game-monster-block', totalPlayMs: 77 };

function noteViolations() {
  window.violations = [];
  document.addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
}

test('under default-src none and Trusted Types, a round and its exports raise no violation', async (t) => {
  const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src blob:; require-trusted-types-for 'script'; trusted-types lit-html`;
  const game = await open(t, {
    markup: TAG.replace('>', ' quality="low">'),
    headers: { 'content-security-policy': policy },
    before: noteViolations,
    hasTouch: true,
    full: true,
  });
  await game.begin();
  await game.filmed();
  await game.page.touchscreen.tap(200, 400);
  await game.play(({ combo }) => combo > 0);
  assert.match(await game.element.locator('.score .meter').getAttribute('style'), /--_left: ?(1|0\.9)/);
  await game.runOutTheClock();
  await game.advance(2000);
  await game.click('Download: Card');
  await game.click('Download: Clip');
  await game.click('Challenge a friend');
  assert.deepEqual(
    [await game.page.evaluate('violations'), game.requests.filter((url) => !url.startsWith('blob:')).length],
    [[], 2],
  );
  assert.equal(await game.read((element) => getComputedStyle(element).display), 'block');
});

test('where images are forbidden, the card to save by hand is a canvas', async (t) => {
  const game = await open(t, { headers: { 'content-security-policy': `img-src 'none'` }, allow: /img-src/ });
  await game.quickRound();
  await game.click('Download: Card');
  await game.element.locator('.notice canvas').waitFor();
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

for (const button of ['Resume', 'Play']) {
  test(`when no new context can be had, ${button} brings a card and no-webgl, and any play is saved`, async (t) => {
    const game = await open(t, { markup: TAG, before: watchResources });
    if (button === 'Resume') await game.begin();
    await game.page.evaluate(async () => {
      const gl = window.latestContext();
      window.getContext = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === '2d' ? window.getContext.call(this, kind, options) : null;
      };
      gl.getExtension('WEBGL_lose_context').loseContext();
      await new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
    });
    await game.settle();
    assert.deepEqual(await game.events('og-error'), [], 'the loss may yet pass');
    await game.click(button);
    assert.deepEqual(
      [await game.phase(), (await game.details('og-error')).map(({ code }) => code)],
      ['error', ['no-webgl']],
    );
    assert.ok(await game.element.getByRole('alert').getByText('WebGL2').isVisible());
    assert.deepEqual(
      (await game.details('og-state-change')).map(({ state }) => state.totalPlayMs > 0),
      button === 'Resume' ? [true] : [],
    );

    await game.page.evaluate('void (HTMLCanvasElement.prototype.getContext = getContext)');
    await game.read((element) => document.body.append(element));
    await game.started();
    await game.begin();
  });
}

const trustedTypes = (rules) => ({ 'content-security-policy': rules });
const TAKE_THE_NAME = () => void window.trustedTypes.createPolicy('lit-html', {});
const REQUIRED = `require-trusted-types-for 'script'`;

for (const [name, rules, before] of [
  ['leaves out lit-html', `${REQUIRED}; trusted-types theirs`],
  ['has given lit-html to the page’s own Lit', `${REQUIRED}; trusted-types lit-html`, TAKE_THE_NAME],
]) {
  test(`where the Trusted Types policy ${name}, og-error says so`, async (t) => {
    const game = await open(t, { markup: TAG, headers: trustedTypes(rules), before, allow: /Trusted/ });
    assert.deepEqual([await game.types(), await game.phase()], [['og-error'], 'error']);
    assert.match((await game.details('og-error'))[0].message, /TrustedHTML/);
    assert.ok(await game.element.getByRole('alert').isVisible());
  });
}

test('where policies are listed but not required, it plays without one', async (t) => {
  const game = await open(t, { markup: TAG, headers: trustedTypes('trusted-types theirs'), allow: /Trusted/ });
  await game.begin();
});

for (const declare of [
  (name) => `function ${name}() { throw Error('the page’s own ${name}') }`,
  (name) => `const ${name} = 'https://example.test/'`,
]) {
  test(`it plays and shares beside globals such as ${declare('URL').slice(0, 12)}`, async (t) => {
    const names = ['Response', 'Request', 'File', 'Image', 'Option', 'Text', 'Document', 'Zone', 'Stream', 'URL'];
    const script = `<script>${names.map(declare).join(';')}; navigator.canShare = () => true</script><script src="/game.js"></script>`;
    const url = publish(pageOf('<og-monster-block seed="1" challenge-url="/play"></og-monster-block>', { script }));
    const game = await open(t, { url, permissions: ['clipboard-write'] });
    await game.quickRound();
    await game.click('Challenge a friend');
    await game.element.getByText('Link copied').waitFor();
    await game.click('Download: Card');
    await game.element.locator('.notice img').waitFor();
    assert.deepEqual(await game.events('og-error'), []);
  });
}
