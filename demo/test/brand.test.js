// The workbench's Brand section, and the folder that it gives.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { countPixels, open, pageOf, publish } from '../../packages/core/test/harness.js';
import { TEXTS } from '../src/language.ts';
import { findFaults } from './faults.js';
import { publishSite, TYPES } from './site.js';

const { en } = TEXTS;
const site = await publishSite();
const url = `${site.url}workbench.html`;
const CRUMB = site.files['example/crumb.glb'];
/** No game has its colour. */
const LOGO = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5"><rect width="8" height="5" rx="1" fill="#c800c8"/></svg>',
);
const MARKUP = `"'</title><b>&amp;$&`;

const press = ({ page }, key) => page.getByRole('button', { name: en[key], exact: true }).click();
const field = ({ page }, key) => page.locator('#brand label', { hasText: en[key] }).locator('input, select');
const tagIn = async ({ page }) => (await page.textContent('#snippet')).split('\n')[1];
const nameOf = (game, kind) => game.read((game, kind) => game[kind]?.name, kind);
const chosen = (game) => game.element.locator('.four [aria-pressed=true]');
const shows = (game, name) => chosen(game).filter({ hasText: name }).waitFor();

/** Drops files on the page's heading. None has a type, as a GLB mostly hasn't. */
async function drop({ page }, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of files)
        transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  );
  for (const type of ['dragenter', 'dragover', 'drop']) await page.dispatchEvent('h1', type, { dataTransfer });
}

async function download(game) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), press(game, 'download')]);
  return { name: file.suggestedFilename(), files: unzipSync(readFileSync(await file.path())) };
}

async function assertLogoShows(game) {
  const isLogo = (red, green, blue) => red > 120 && blue > 120 && green < 50;
  for (let tries = 0; countPixels(await game.picture(), isLogo) < 200; tries++) assert.ok(tries < 8, 'No logo shows');
}

test('dropped files show at once, the mascot is turned and given clips, and the snippet works', async (t) => {
  const game = await open(t, { url });
  const { page } = game;
  await game.click('Bolt');
  await drop(game, { 'our "logo"': LOGO, '</script>.bin': CRUMB });
  await shows(game, 'Mascot');
  await field(game, 'mascotName').fill('Bun');
  await shows(game, 'Bun');
  assert.equal(await page.inputValue('[name=mascotName]'), 'Bun');

  const options = await field(game, 'strike').locator('option').allTextContents();
  assert.deepEqual(options, ['Punch (automatic)', en.noClip, 'Idle', 'Run', 'Punch']);
  await field(game, 'stand').selectOption({ label: 'Run' });
  await field(game, 'strike').selectOption({ label: en.noClip });
  await field(game, 'turn').fill('-90');
  assert.deepEqual([await game.get('mascotClips'), await game.get('mascotTurn')], [{ stand: 'Run', strike: '' }, -90]);

  // The mascot plays as Munch, and must not be written down as Munch.
  await game.click('Bongo');
  assert.match(await tagIn(game), /monster="bongo"/);
  await game.click('Bun');
  await shows(game, 'Bun');
  assert.equal(
    await tagIn(game),
    `<og-monster-block mascot-name="Bun" mascot-clips='{"stand":"Run","strike":""}' mascot-turn="-90" locale="en">`,
  );
  assert.deepEqual(await game.details('og-error'), []);

  const beside = (name) => new URL(encodeURIComponent(name), url).pathname;
  publish(LOGO, { 'content-type': 'image/svg+xml' }, beside('our "logo"'));
  publish(CRUMB, {}, beside('</script>.bin'));
  await page.goto(publish(pageOf(await page.textContent('#snippet'), { script: '' }), {}, beside('host.html')));
  await game.started();
  await shows(game, 'Bun');
  await assertLogoShows(game);
});

test('a refused file has the game’s message and loses nothing, and the keyboard chooses and removes', async (t) => {
  const game = await open(t, { url });
  const { page } = game;
  await press(game, 'example');
  await shows(game, 'Crumb');
  await field(game, 'turn').fill('45');
  await drop(game, { '<b>cut.glb': CRUMB.subarray(0, 999), 'logo.pdf': '%PDF-1.7' });
  await page.locator('#mascot-problem', { hasText: /^<b>cut.glb: mascot can't be used: .*cut short/ }).waitFor();
  await page.locator('#logo-problem', { hasText: /^logo.pdf: logo can't be used/ }).waitFor();
  await shows(game, 'Crumb');
  assert.deepEqual(
    [await nameOf(game, 'logo'), await nameOf(game, 'mascot'), await game.get('sponsor'), await game.get('mascotTurn')],
    ['logo.svg', 'crumb.glb', 'Corner Bakery', 45],
  );

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.press('#choose', 'Enter')]);
  await chooser.setFiles([
    { name: 'ours.glb', mimeType: 'application/octet-stream', buffer: CRUMB },
    { name: 'ours.svg', mimeType: 'image/svg+xml', buffer: LOGO },
  ]);
  await page.locator('#logo-file', { hasText: 'ours.svg' }).waitFor();
  assert.equal(await tagIn(game), '<og-monster-block locale="en">');
  assert.deepEqual(await page.locator('.problem:visible').allTextContents(), []);

  for (const key of ['removeLogo', 'removeMascot']) await page.getByRole('button', { name: en[key] }).press('Enter');
  await chosen(game).waitFor({ state: 'detached' });
  assert.equal(await page.evaluate('document.activeElement.id'), 'choose');
  assert.deepEqual((await page.textContent('#snippet')).split('\n').slice(1), [
    '<og-monster-block locale="en"></og-monster-block>',
  ]);
});

test('colours are taken and undone, and the full section fits 320 px in each language and passes axe-core', async (t) => {
  const game = await open(t, { url, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  const { page } = game;
  await drop(game, { [`${'long'.repeat(20)}.svg`]: LOGO, 'crumb.glb': CRUMB });
  await shows(game, 'Mascot');
  await press(game, 'night');
  const night = await page.textContent('#snippet');
  await press(game, 'takeColours');
  await page.getByRole('button', { name: en.undoColours }).waitFor();
  const primary = await page.inputValue('[name="--og-primary"]');
  assert.match(primary, /^#[a-d].[0-4].[a-d].$/);
  assert.ok((await page.textContent('#snippet')).includes(`--og-primary: ${primary};`));

  await drop(game, { 'model.gltf': '{"asset":{}}' });
  await page.locator('#mascot-problem:visible').waitFor();
  await shows(game, 'Mascot');
  await game.finishAnimations();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    [],
  );
  for (const language of Object.keys(TEXTS).reverse()) {
    await page.selectOption('[name=locale]', language);
    assert.equal(await page.textContent('#run option'), TEXTS[language].automatic.replace('{0}', 'Run'));
    assert.deepEqual(await page.evaluate(findFaults, { width: 320, pageScrolls: true }), [], language);
  }

  await press(game, 'undoColours');
  assert.deepEqual((await page.textContent('#snippet')).split('\n').sort(), night.split('\n').sort());
});

test('the downloaded folder plays from a disk and from a host, keeps its save, and keeps names as text', async (t) => {
  const game = await open(t, { url });
  const { page } = game;
  await drop(game, { 'logo.svg': LOGO, 'crumb.glb': CRUMB });
  await shows(game, 'Mascot');
  for (const key of ['sponsorName', 'mascotName']) await field(game, key).fill(MARKUP);
  await page.selectOption('[name=mode]', 'levels');
  await press(game, 'night');
  await page.fill('[name="--og-font"]', '"</style><b>", serif');
  const { name, files } = await download(game);
  assert.equal(name, 'title-b-amp-monster-block.zip');
  const text = (name) => `${Buffer.from(files[`monster-block/${name}`])}`;
  assert.match(text('LICENSE.txt'), /MIT License[^]*BSD 3-Clause[^]*Open Font License/);
  assert.ok(text('README.txt').includes(en.readme));

  const folder = mkdtempSync(join(tmpdir(), 'brand-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(files).filter(([path]) => !path.endsWith('/'))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
    publish(bytes, { 'content-type': TYPES[/\.\w+$/.exec(path)] }, `/any/path/${path}`);
  }
  for (const base of [`${pathToFileURL(folder)}/`, new URL('/any/path/', url).href]) {
    game.requests.length = 0;
    await page.goto(`${base}monster-block/index.html`);
    await game.started();
    await shows(game, MARKUP);
    await assertLogoShows(game);
    assert.deepEqual(
      [await page.title(), await game.get('sponsor'), await game.get('mode'), await page.locator('body > b').count()],
      [`Monster Block · ${MARKUP}`, MARKUP, 'levels', 0],
    );
    const look = await page.locator('[part=frame]').evaluate((frame) => {
      const { backgroundColor, fontFamily } = getComputedStyle(frame);
      return [backgroundColor, fontFamily, frame.offsetHeight];
    });
    assert.deepEqual(look, ['rgb(23, 26, 51)', '"</style><b>", serif', 640]);

    await game.click('Bolt');
    await page.reload();
    await game.started();
    await shows(game, 'Bolt');
    await game.begin();
    assert.deepEqual(await game.details('og-error'), []);
    assert.deepEqual(
      game.requests.filter((address) => !address.startsWith(base) && !/^(data|blob):/.test(address)),
      [],
    );
  }
});

test('another game takes the logo alone, and a file of the site’s that doesn’t come is told of', async (t) => {
  const options = { url, query: '?game=crate-shift', selector: 'og-crate-shift', allow: /Failed to load resource/ };
  const game = await open(t, options);
  const { page } = game;
  await page.route('**/example/logo.svg', (route) => route.abort(), { times: 1 });
  await press(game, 'example');
  await page.locator('#brand-problem', { hasText: en.notFetched }).waitFor();
  await press(game, 'example');
  await page.locator('#logo-file').waitFor();
  await drop(game, { 'crumb.glb': CRUMB });
  await page.locator('#brand-problem', { hasText: en.noMascot }).waitFor();
  assert.equal(await page.locator('#mascot-file:visible, #mascot-fields:visible').count(), 0);

  await page.route('**/LICENSE.txt', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await press(game, 'download');
  await page.locator('#download-problem', { hasText: en.notFetched }).waitFor();
  const { name, files } = await download(game);
  assert.deepEqual([name, 'crate-shift/mascot.js' in files], ['corner-bakery-crate-shift.zip', false]);
  assert.match(`${Buffer.from(files['crate-shift/index.html'])}`, /<og-crate-shift [^]*src="data:image\/svg\+xml;/);
});
