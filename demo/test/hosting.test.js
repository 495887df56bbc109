// The main page as a host: its files, its storage, its modes and its languages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, Tester } from '../../packages/core/test/harness.js';
import { blockStorage, fillStorage } from '../../packages/core/test/storage.js';
import { findFaults } from './faults.js';
import { publishSite, STATE_KEY, UNREADABLE_KEY } from './site.js';

const { url, files } = await publishSite();
const today = () => Number(new Date().toLocaleDateString('sv').replaceAll('-', ''));
const stored = (game, key) => game.page.evaluate((key) => localStorage.getItem(key), key);
const warns = (game) => game.page.getByRole('alert').getByText('Progress isn’t being saved').isVisible();

async function reload(game) {
  await game.page.reload();
  await game.started();
}

test('under a sub-path it plays today’s block, and progress in both modes survives a reload', async (t) => {
  const game = await open(t, { url });
  await game.set({ recording: 'off' });
  assert.deepEqual([await game.get('mode'), (await game.round()).block], ['random', today()]);
  await game.quickRound();
  const { score } = await game.round();
  assert.equal(await game.page.getByRole('button', { name: 'Levels' }).count(), 0, 'modes are offered at home only');

  await game.click('Home');
  await game.click('Levels');
  assert.match(await game.text(), /Level 1 of 10/);
  await game.begin();
  await game.play();

  await reload(game);
  assert.match(await game.text(), /Level 2 of 10/);
  assert.equal(await game.page.getByRole('button', { name: 'Levels', pressed: true }).count(), 1);
  await game.click('Daily');
  assert.match(await game.text(), new RegExp(`Day \\d+Best ${score.toLocaleString('en')}`));
  assert.deepEqual(
    game.requests.filter((request) => request !== url && !files[request.slice(url.length)]),
    [],
  );
});

test('each daily game’s day is the visitor’s own date', async (t) => {
  // At any hour, one of these has a date other than UTC's.
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const game = await open(t, { url, timezoneId });
    const date = new Date().toLocaleDateString('sv', { timeZone: timezoneId });
    assert.equal((await game.round()).block, Number(date.replaceAll('-', '')));
  }
  assert.match(`${files['crate-shift.html']}`, /<og-crate-shift daily="local"/);
});

test('a friend’s link outranks the saved mode until the player picks one', async (t) => {
  const before = `localStorage.setItem('monster-block:mode', 'levels')`;
  const game = await open(t, { url, query: '?block=7&beat=900', before });
  assert.deepEqual([await game.get('mode'), (await game.round()).block], ['random', 7]);
  await game.page.getByRole('button', { name: 'Levels' }).click();
  await game.page.waitForURL(url);
  await game.started();
  assert.match(await game.text(), /Level 1 of 10/);
});

test('a challenge that the player has left doesn’t come back with a reload', async (t) => {
  const game = await open(t, { url, query: '?ref=a&block=7&beat=500.' });
  const lit = () => game.page.locator('.modes [aria-pressed=true]').allTextContents();
  assert.deepEqual([/Beat 500/.test(await game.text()), await lit()], [true, []]);
  await game.click('Leave challenge');
  assert.deepEqual([game.page.url(), await lit()], [`${url}?ref=a`, ['Daily']]);
  await reload(game);
  assert.equal((await game.round()).block, today());
});

test('two new tabs are one player: a round in one outlives the other’s first save, and both are kept', async (t) => {
  const game = await open(t, { url });
  await game.click('Levels');
  const other = new Tester(await game.page.context().newPage());
  await other.page.goto(url);
  await other.started();
  await game.set({ recording: 'off' });
  await game.begin();
  await other.click('Sound');
  await game.page.waitForFunction(() => document.querySelector('og-monster-block').muted, null, { polling: 20 });
  await game.play();
  await reload(game);
  assert.deepEqual([(await game.round()).level, await game.get('muted')], [2, true]);
});

test('junk in storage is set aside, and saving goes on', async (t) => {
  const before = `for (const name of ['state', 'mode']) localStorage.setItem('monster-block:' + name, '{junk')`;
  const game = await open(t, { url, before });
  await game.click('Bongo');
  assert.doesNotMatch(await game.text(), /isn’t being saved/);
  assert.equal(await game.get('mode'), 'random');
  assert.equal(JSON.parse(await stored(game, STATE_KEY)).extra.monster, 'bongo');
  assert.equal(await stored(game, UNREADABLE_KEY), '{junk');
});

test('what the first release stored opens whole, and is merged with what a tab of it stores later', async (t) => {
  const fixture = JSON.parse(readFileSync(new URL('storage-1.json', import.meta.url)));
  const before = `if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(fixture)})`;
  const game = await open(t, { url, before });
  const { completedLevels, bestScores } = JSON.parse(fixture['monster-block:state']);
  const state = await game.get('state');
  assert.deepEqual([state.completedLevels, state.bestScores, state.currentLevel], [completedLevels, bestScores, 3]);

  const later = { version: 1, gameId: 'game-monster-block', bestScores: { 9: 5 }, extra: { player: 'local' } };
  await game.read((_, text) => localStorage.setItem('monster-block:state', text), JSON.stringify(later));
  await reload(game);
  assert.deepEqual(
    [(await game.get('state')).bestScores, await stored(game, 'monster-block:state')],
    [{ ...bestScores, 9: 5 }, null],
  );
});

test('storage that fills up is announced with the round that it can’t keep, until it takes the save', async (t) => {
  const game = await open(t, { url, viewport: { width: 320, height: 568 } });
  await game.set({ recording: 'off' });
  assert.equal(await warns(game), false);
  await game.page.evaluate(fillStorage);
  await game.quickRound();
  await game.finishAnimations();
  const { score } = await game.round();
  assert.deepEqual([await warns(game), await game.page.evaluate(findFaults, { width: 320 })], [true, []]);

  await game.page.evaluate(() => localStorage.removeItem('filler'));
  await game.click('Sound');
  assert.equal(await warns(game), false);
  assert.equal(JSON.parse(await stored(game, STATE_KEY)).completedLevels[0].score, score);
});

test('full storage is announced before play, and junk that there is no room to set aside stays', async (t) => {
  const before = `localStorage.setItem('${STATE_KEY}', '{junk'.repeat(999)); (${fillStorage})()`;
  const game = await open(t, { url, before });
  assert.ok(await warns(game));
  await game.click('Sound');
  assert.deepEqual([await warns(game), await stored(game, STATE_KEY)], [true, '{junk'.repeat(999)]);
});

test('with storage blocked, the page says so, and both modes still play', async (t) => {
  const game = await open(t, { url, before: blockStorage });
  assert.ok(await warns(game));
  await game.click('Bolt');
  await game.begin();
  await game.click('Pause');
  await game.click('Home');
  await game.click('Levels');
  await game.begin();
  const { quota, monster } = await game.round();
  assert.deepEqual([quota, monster.id], [4, 'bolt']);
});

test('the site starts in the browser’s language, then follows the player’s, in every tab', async (t) => {
  const game = await open(t, { url, locale: 'zh-CN' });
  const shown = (page) =>
    page.evaluate(() => [document.documentElement.lang, document.querySelector('[slot=hero-create]').textContent]);
  assert.deepEqual(await shown(game.page), ['zh', '用 Tripo 创作']);
  const other = await game.page.context().newPage();
  await other.goto(url);

  await game.element.getByRole('combobox').selectOption('tr');
  assert.deepEqual(await shown(game.page), ['tr', 'Tripo ile oluştur']);
  await other.locator('html[lang=tr]').waitFor({ state: 'attached' });
  await other.close();
  await reload(game);
  assert.deepEqual(await shown(game.page), ['tr', 'Tripo ile oluştur']);

  const fonts = await game.page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  assert.deepEqual(fonts, ['loaded', 'loaded'], 'Turkish needs both of the font’s files');
  assert.match(`${files['fonts/OFL.txt']}`, /Anton Project Authors[^]*SIL Open Font License/);

  await game.page.getByRole('link', { name: 'Atölye' }).click();
  await game.page.getByRole('heading', { name: 'Özellikler' }).waitFor();
  assert.equal(await game.get('locale'), 'tr');
});
