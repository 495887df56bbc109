// The second page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open } from '../../packages/core/test/harness.js';
import { GAME } from '../../packages/tooling/src/paths.ts';
import { publishSite } from './site.js';

const site = await publishSite();
const url = `${site.url}workbench.html`;

const tagIn = async ({ page }) => (await page.textContent('#snippet')).split('\n')[1];

async function enter({ page }, name, value) {
  await page.locator(`[name="${name}"]`).fill(value);
  await page.locator(`[name="${name}"]`).blur();
}

test('fields set properties and themes, the snippet shows them, and the player’s settings come back', async (t) => {
  const game = await open(t, { url });
  const { page } = game;
  await enter(game, 'seed', '7');
  assert.equal((await game.round()).block, 7);
  await page.selectOption('[name=mode]', 'levels');
  await enter(game, 'levelCount', '3');
  assert.match(await game.text(), /Level 1 of 3/);
  await game.click('Bolt');
  assert.equal(await page.inputValue('[name=monster]'), 'bolt');

  const backdrop = () => page.locator('[part=frame]').evaluate((frame) => getComputedStyle(frame).backgroundColor);
  await page.getByRole('button', { name: 'Night' }).click();
  assert.equal(await backdrop(), 'rgb(23, 26, 51)');
  await page.getByRole('button', { name: 'Toy box' }).click();
  assert.equal(await backdrop(), 'rgb(247, 237, 216)');
  await enter(game, '--og-bg', '#010203');
  assert.equal(await backdrop(), 'rgb(1, 2, 3)');

  assert.deepEqual((await page.textContent('#snippet')).split('\n'), [
    '<script src="og-monster-block.js"></script>',
    '<og-monster-block seed="7" mode="levels" level-count="3" monster="bolt" locale="en"></og-monster-block>',
    ...['<style>', '  og-monster-block {', '    --og-bg: #010203;', '  }', '</style>'],
  ]);
  assert.equal(await page.evaluate('localStorage.length'), 0);
});

test('the log lists every event, newest first, and markup in one stays text', async (t) => {
  const game = await open(t, { url });
  const markup = '<img src=x><b>x</b>';
  await game.set({ state: { version: 1, gameId: 'game-monster-block', extra: { note: markup } } });
  await game.click('Bolt');
  await game.begin();
  await enter(game, 'beat', '-1');
  await enter(game, 'sponsor', `"${markup}`);

  const types = await game.read(() => probe.events.map(({ type }) => type).reverse());
  assert.deepEqual(await game.page.locator('#log b').allTextContents(), types);
  assert.deepEqual([types[0], types.at(-1)], ['og-error', 'og-ready']);
  assert.ok((await game.page.textContent('#log')).includes(markup));
  assert.ok((await game.page.textContent('#snippet')).includes(`sponsor="&quot;${markup}"`));
  assert.equal(await game.page.locator('img').count(), 0);

  await game.page.getByRole('button', { name: 'Clear' }).click();
  assert.equal(await game.page.locator('#log li').count(), 0);
});

test('the snippet has the language on show, however that came about', async (t) => {
  const game = await open(t, { url, locale: 'tr-TR' });
  const tagFor = (locale) => `<og-monster-block locale="${locale}"></og-monster-block>`;
  assert.equal(await tagIn(game), tagFor('tr'));
  await game.page.locator('[part=language]').selectOption('zh');
  assert.equal(await tagIn(game), tagFor('zh'));
  await game.page.selectOption('[name=locale]', 'en');
  assert.equal(await tagIn(game), tagFor('en'));
  await game.page.goto(`${url}?lang=zh`);
  await game.started();
  assert.equal(await tagIn(game), tagFor('zh'));
});

test('a field and the snippet show a value as the game took it, and not one that it refused', async (t) => {
  const game = await open(t, { url });
  for (const [name, entered, taken, attribute] of [
    ['beat', '-1', '', ''],
    ['beat', '7.9', '7', ' beat="7"'],
    ['challengeUrl', 'javascript:void 0', '', ''],
    ['levelCount', '5000', '999', ' level-count="999"'],
    ['levelCount', '', '10', ''],
    ['sponsor', '  Acme ', 'Acme', ' sponsor="Acme"'],
    ['sponsor', '  ', '', ''],
  ]) {
    await enter(game, name, entered);
    assert.deepEqual(
      [await game.page.inputValue(`[name=${name}]`), await tagIn(game)],
      [taken, `<og-monster-block${attribute} locale="en"></og-monster-block>`],
    );
    await enter(game, name, '');
  }
});

test('Copy copies the snippet, and says so until the snippet changes', async (t) => {
  const game = await open(t, { url, permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = game;
  await page.getByRole('button', { name: 'Night' }).click();
  assert.equal(await page.locator('#copy').count(), 1);
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  assert.equal(await page.evaluate('navigator.clipboard.readText()'), await page.textContent('#snippet'));
  await page.selectOption('[name=locale]', 'tr');
  assert.equal(await page.textContent('#copy'), 'Kopyala');
});

for (const [fault, before] of Object.entries({
  missing: 'delete Navigator.prototype.clipboard',
  refused: 'Clipboard.prototype.writeText = () => Promise.reject(new DOMException("No", "NotAllowedError"))',
})) {
  test(`where the clipboard is ${fault}, Copy selects the snippet`, async (t) => {
    const { page } = await open(t, { url, before });
    assert.equal(await page.locator('#copy').count(), 1);
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByRole('button', { name: 'Selected' }).waitFor();
    assert.equal(await page.evaluate('`${getSelection()}`'), await page.textContent('#snippet'));
  });
}

test('every attribute has a field, and so has the text on each colour that has one', async (t) => {
  const game = await open(t, { url });
  const { modules } = JSON.parse(readFileSync(`${GAME}/custom-elements.json`, 'utf8'));
  const { attributes } = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
  const simple = attributes.map(({ fieldName }) => fieldName).filter((name) => !['messages', 'approve'].includes(name));
  const texts = ['--og-text', '--og-monster-block-on-primary', '--og-monster-block-on-accent'];
  const offered = await game.page.locator('form [name]').evaluateAll((fields) => fields.map(({ name }) => name));
  assert.deepEqual(
    [...simple, 'player', ...texts].filter((name) => !offered.includes(name)),
    [],
  );

  const colour = () => game.page.getByRole('button', { name: 'Play' }).evaluate((play) => getComputedStyle(play).color);
  assert.equal(await game.page.inputValue('[name="--og-monster-block-on-primary"]'), '#10291f');
  assert.equal(await colour(), 'rgb(16, 41, 31)');
  await enter(game, '--og-monster-block-on-primary', '#fffefd');
  assert.equal(await colour(), 'rgb(255, 254, 253)');
  await enter(game, '--og-monster-block-on-accent', '#010203');
  assert.match(await game.page.textContent('#snippet'), /on-primary: #fffefd;\n.*on-accent: #010203;/);
});

test('no field is under 16 px, below which iOS zooms in', async (t) => {
  const { page } = await open(t, { url, viewport: { width: 320, height: 568 } });
  const small = await page.evaluate(() =>
    [...document.querySelectorAll('input, select, textarea')]
      .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
      .map(({ name }) => name),
  );
  assert.deepEqual(small, []);
});

test('a length in vh, which counts a phone’s toolbars in, is only a fallback for one in svh or dvh', () => {
  const css = `${site.files['styles/workbench.css']}`;
  for (const [, property, rest] of css.matchAll(/([\w-]+):[^;{}]*\dvh\b(?=([^}]*))/g))
    assert.match(rest, RegExp(`;${property}:[^;]*\\d[sd]vh\\b`));
});
