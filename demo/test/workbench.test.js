// The workbench.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { open, pageOf, publish } from '../../packages/core/test/harness.js';
import { GAME } from '../../packages/tooling/src/paths.ts';
import { declarationOf, outlineOf } from '../tools/workbench.ts';
import { CATALOGUE } from '../src/catalogue.ts';
import { en } from '../src/text/en.ts';
import { tr } from '../src/text/tr.ts';
import { findFaults } from './faults.js';
import { publishSite } from './site.js';

const site = await publishSite();
const url = `${site.url}workbench.html`;

/** These take what no field can hold. The Brand section gives the last two their files. */
const FIELDLESS = ['messages', 'approve', 'logo', 'mascot'];

const tagIn = async ({ page }) => (await page.textContent('#snippet')).split('\n')[1];

const scriptsOf = ({ requests }) =>
  requests.map((path) => path.slice(site.url.length)).filter((path) => /^og-/.test(path));
const choicesOf = ({ page }, name) => page.locator(`[name=${name}] option`).allTextContents();
const openGame = (t, slug, options) => open(t, { url, query: `?game=${slug}`, selector: `og-${slug}`, ...options });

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
    '<script src="og-monster-block.full.js"></script>',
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
  const simple = attributes.map(({ fieldName }) => fieldName).filter((name) => !FIELDLESS.includes(name));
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

for (const [index, { slug }] of CATALOGUE.entries()) {
  const tag = `og-${slug}`;

  test(`${en[slug]} loads alone, with what its manifest lists, and its snippet works on another page`, async (t) => {
    const game = await openGame(t, slug);
    const { page } = game;
    const { attributes, cssProperties, events } = declarationOf(slug);
    assert.deepEqual(scriptsOf(game), [`${tag}.full.js`]);
    assert.deepEqual([await page.title(), await page.textContent('[aria-current=page]')], [en[slug], en[slug]]);
    const back = await page.getByRole('link', { name: en.back }).evaluate(({ href }) => href);
    assert.equal(back, `${site.url}${index ? `${slug}.html` : ''}?lang=en`);

    const names = new Set([...attributes.map(({ fieldName }) => fieldName), ...cssProperties.map(({ name }) => name)]);
    assert.deepEqual(
      await page.locator('form [name]').evaluateAll((fields) => fields.map(({ name }) => name).sort()),
      [...names].filter((name) => !FIELDLESS.includes(name)).sort(),
    );
    assert.equal(await page.locator('#log b').last().textContent(), 'og-ready');
    await page.getByRole('button', { name: 'Clear' }).click();
    const types = events.map(({ name }) => name);
    await game.read((game, types) => {
      for (const type of types) game.dispatchEvent(new CustomEvent(type, { detail: {} }));
    }, types);
    assert.deepEqual(await page.locator('#log b').allTextContents(), types.toReversed());

    // Every choice on offer is one that the game takes.
    await game.forgetEvents();
    for (const { name, entry } of outlineOf(slug).properties.filter(({ entry }) => Array.isArray(entry))) {
      for (const choice of entry.toReversed()) {
        await page.selectOption(`[name=${name}]`, choice);
        assert.equal(`${(await game.get(name)) ?? ''}`, choice, name);
      }
    }
    assert.deepEqual(await game.details('og-error'), []);

    const colour = cssProperties.at(-1);
    assert.equal(await page.inputValue(`[name="${colour.name}"]`), colour.default);
    await page.selectOption('[name=mode]', 'levels');
    await enter(game, 'levelCount', '3');
    await page.getByRole('button', { name: 'Night' }).click();
    await enter(game, colour.name, '#010203');
    await enter(game, '--og-font', 'Georgia, serif');
    const snippet = await page.textContent('#snippet');
    for (const [name] of snippet.matchAll(/--og-[\w-]+/g)) assert.ok(names.has(name), name);

    await page.goto(publish(pageOf(snippet, { script: '' }), {}, new URL(`host-${slug}.html`, url).pathname));
    await game.started();
    assert.match(await game.text(), /Level 1 of 3/);
    const look = await page.locator('[part=frame]').evaluate((frame, name) => {
      const style = getComputedStyle(frame);
      return [style.backgroundColor, style.fontFamily, style.getPropertyValue(name)];
    }, colour.name);
    assert.deepEqual(look, ['rgb(23, 26, 51)', 'Georgia, serif', '#010203']);
  });

  test(`the workbench of ${en[slug]} fits 320 and 1280 px, and passes axe-core`, async (t) => {
    const game = await openGame(t, slug);
    await game.page.evaluate(axe.source);
    for (const width of [320, 1280]) {
      await game.page.setViewportSize({ width, height: 720 });
      await game.settle();
      await game.finishAnimations();
      assert.deepEqual(await game.page.evaluate(findFaults, { width, pageScrolls: true }), []);
    }
    const { violations } = await game.page.evaluate('axe.run({ resultTypes: ["violations"] })');
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
      [],
    );
  });
}

test('the switch keeps the language, and a game’s own choices follow its player', async (t) => {
  const game = await open(t, { url, selector: '[data-game]' });
  const { page } = game;
  const switchTo = async (slug) => {
    await page.getByRole('link', { name: tr[slug] }).click();
    await page.waitForURL(`${url}?game=${slug}&lang=tr`);
    await game.started();
  };
  assert.deepEqual(await choicesOf(game, 'monster'), ['munch', 'bongo', 'bolt']);
  await page.locator('[part=language]').selectOption('tr');
  await switchTo('crate-shift');
  assert.deepEqual(await choicesOf(game, 'layout'), ['floor', 'lane']);
  await switchTo('mallet-ring');
  await page.locator('[part=people]').selectOption('2');
  await page.locator('#snippet', { hasText: 'people' }).waitFor();
  assert.equal(await page.inputValue('[name=people]'), '2');
  assert.equal(await tagIn(game), '<og-mallet-ring people="2" locale="tr"></og-mallet-ring>');
});

test('an unknown game is Monster Block, and nothing in the address becomes markup', async (t) => {
  const markup = encodeURIComponent('"><img src=x>');
  for (const name of ['constructor', '../og-crate-shift', markup]) {
    const game = await open(t, { url, query: `?game=${name}&lang=${markup}` });
    assert.deepEqual(scriptsOf(game), ['og-monster-block.full.js']);
    assert.equal(await tagIn(game), '<og-monster-block locale="en"></og-monster-block>');
    assert.equal(await game.page.locator('img').count(), 0);
  }
});

test('challenge links name the game, unless the field gives them another address', async (t) => {
  const game = await openGame(t, 'crate-shift');
  for (const [entered, shown] of [
    ['', ''],
    ['/play', '/play'],
    ['javascript:void 0', ''],
  ]) {
    await enter(game, 'challengeUrl', entered);
    assert.deepEqual(
      [
        await game.get('challengeUrl'),
        await game.page.inputValue('[name=challengeUrl]'),
        /challenge-url/.test(await tagIn(game)),
      ],
      [shown || `${url}?game=crate-shift`, shown, !!shown],
    );
  }
});

test('rules takes JSON, and bad JSON raises bad-input in the log and stays in its field', async (t) => {
  const game = await openGame(t, 'mallet-ring');
  const field = game.page.locator('[name=rules]');
  const shown = async () => [await field.inputValue(), await field.getAttribute('aria-invalid'), await tagIn(game)];
  for (const [bad, message] of [
    ['{ fighters: 8', /an object or JSON/],
    ['{ "fighters": 99 }', /fighters is a whole number from 2 to 10/],
  ]) {
    await enter(game, 'rules', '{ "fighters": 8 }');
    assert.equal((await game.round()).fighters.length, 8);
    assert.deepEqual(await shown(), [
      '{ "fighters": 8 }',
      'false',
      `<og-mallet-ring rules='{"fighters":8}' locale="en"></og-mallet-ring>`,
    ]);

    await enter(game, 'rules', bad);
    const entry = await game.page.locator('#log li').first().textContent();
    assert.match(entry, /og-error[^]*bad-input/);
    assert.match(entry, message);
    await enter(game, 'seed', '1');
    await enter(game, 'seed', '');
    assert.deepEqual(await shown(), [bad, 'true', '<og-mallet-ring locale="en"></og-mallet-ring>']);
  }
});

test('a boolean and an event that are new to a manifest get a field and a line in the log', async (t) => {
  const declaration = declarationOf('mallet-ring');
  declaration.attributes.push({ name: 'spare', fieldName: 'spare', type: { text: 'boolean' }, default: 'false' });
  declaration.events.push({ name: 'og-spare' });
  const outlines = JSON.stringify([outlineOf('mallet-ring', declaration)]);
  const html = `${site.files['workbench.html']}`.replace(/(?<=id="outlines"[^>]*>)[^<]*/, () => outlines);
  const game = await open(t, {
    url: publish(html, {}, new URL('spare.html', url).pathname),
    selector: 'og-mallet-ring',
    before: `Object.defineProperty(HTMLElement.prototype, 'spare', { get() { return this.getAttribute('spare') === 'true' } })`,
  });
  assert.equal(await game.page.inputValue('[name=spare]'), 'false');
  await game.page.selectOption('[name=spare]', 'true');
  assert.equal(await tagIn(game), '<og-mallet-ring spare="true" locale="en"></og-mallet-ring>');
  await game.read((game) => game.dispatchEvent(new CustomEvent('og-spare', { detail: { data: new Uint8Array(3) } })));
  assert.match(await game.page.locator('#log li').first().textContent(), /og-spare[^]*"Uint8Array, 3 bytes"/);
});

test('the page says that a slow script is loading, and that a failed one didn’t load', async (t) => {
  const game = await open(t, {
    url: `${site.url}games.html`,
    selector: 'og-crate-shift',
    wait: false,
    allow: /ERR_FAILED/,
  });
  const { page } = game;
  const visit = async () => {
    const asked = new Promise((resolve) => page.route('**/og-crate-shift.full.js', resolve, { times: 1 }));
    await page.goto(`${url}?game=crate-shift&lang=tr`, { waitUntil: 'domcontentloaded' });
    await page.getByText(tr.loading).waitFor();
    return asked;
  };
  await (await visit()).abort();
  await page.getByText(tr.notLoaded).waitFor();

  const script = await visit();
  assert.deepEqual(await page.getByRole('link').allTextContents(), [tr.back, ...CATALOGUE.map(({ slug }) => tr[slug])]);
  assert.equal(await page.getByRole('button').count(), 0);
  await script.continue();
  await game.started();
  assert.equal(await page.locator('#status').count(), 0);
  assert.equal(await page.locator('#log b').last().textContent(), 'og-ready');
  assert.equal(await tagIn(game), '<og-crate-shift locale="tr"></og-crate-shift>');
});
