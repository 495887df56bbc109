// Runs what the manual tells a host to paste.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, publish, Tester } from '../../core/test/harness.js';
import { blockStorage, fillStorage } from '../../core/test/storage.js';
import { FULL_BUNDLE, GAME, ROOT } from '../../tooling/src/paths.ts';
import { mergeSaves } from '../dist/index.js';

const FIXTURE = JSON.parse(readFileSync(`${GAME}/test/fixtures/state-v1.json`));

function listings(page, heading) {
  const section = readFileSync(`${ROOT}/docs/${page}`, 'utf8').split(`## ${heading}\n`)[1];
  return [...section.matchAll(/```\w+\n([^]*?)```/g)].map(([, code]) => code);
}

const listing = (page, heading) => listings(page, heading)[0];

test('the example save is the fixture', () => {
  assert.deepEqual(JSON.parse(listing('saves.md', 'Format')), FIXTURE);
});

test('the README’s snippet plays a round to its result', async (t) => {
  const [, snippet] = /```html\n([^]*?)```/.exec(readFileSync(`${ROOT}/README.md`, 'utf8'));
  publish(readFileSync(FULL_BUNDLE), { 'content-type': 'text/javascript' }, '/og-monster-block.full.js');
  const game = await open(t, { url: publish(snippet) });
  await game.click('Play');
  await game.play();
  await game.finishAnimations();
  assert.ok(await game.element.getByRole('button', { name: 'Retry' }).isVisible());
  assert.deepEqual([await game.phase(), (await game.details('og-round-end'))[0].outcome], ['result', 'complete']);
});

test('the saving example keeps a win from one tab when another saves a setting', async (t) => {
  const game = await open(t, { markup: listing('embedding.md', 'Saving') });
  const other = new Tester(await game.page.context().newPage());
  await other.page.goto(game.page.url());
  await other.started();
  await game.click('Play');
  await game.play();
  await other.click('Sound');
  await game.page.reload();
  await game.started();
  assert.deepEqual([(await game.round()).level, await game.get('muted')], [2, true]);
});

test('the saving example says when storage is full or blocked, and plays on', async (t) => {
  for (const before of [fillStorage, blockStorage]) {
    const game = await open(t, { markup: listing('embedding.md', 'Saving'), before });
    await game.begin();
    assert.ok(await game.page.getByText('Your progress isn’t being saved').isVisible());
  }
});

/**
 * The manual's page and server. `server.loads` decides what becomes of each request that only loads. While there is a
 * `server.refusal`, every request gets that status.
 */
async function openAccounts(t, saves, before) {
  const [page, code] = listings('embedding.md', 'Accounts');
  const sync = Function('mergeSaves', `return ${code}`)(mergeSaves);
  const game = await open(t, { markup: page, before, allow: /Failed to load resource/ });
  const server = { loads: () => {} };
  await game.page.route('**/saves/*', async (route) => {
    if (server.refusal) return route.fulfill({ status: server.refusal });
    const body = route.request().postData();
    const answer = sync(saves, route.request().url().split('/').at(-1), body);
    if (body === 'null' && (await server.loads()) === 'fail') await route.fulfill({ status: 503 });
    else await route.fulfill({ body: answer });
  });
  await game.set({ recording: 'off' });
  const showsLevel = (level) =>
    game.page.waitForFunction((level) => document.querySelector('og-monster-block').round.level === level, level, {
      polling: 20,
    });
  return { game, server, showsLevel };
}

for (const [name, loads] of Object.entries({ 'never answers': () => new Promise(() => {}), fails: () => 'fail' })) {
  test(`the accounts example keeps a stored save through an abandoned round, while its load ${name}`, async (t) => {
    const saves = new Map([['ann', FIXTURE]]);
    const { game, server, showsLevel } = await openAccounts(t, saves);
    server.loads = loads;
    await game.page.evaluate(`signIn('ann')`);
    await game.begin();
    await game.page.keyboard.press('Escape');
    await game.click('Home');
    await showsLevel(3);
    const { currentLevel, bestScores, extra } = saves.get('ann');
    assert.deepEqual([currentLevel, bestScores, extra.player], [3, FIXTURE.bestScores, 'ann']);
  });
}

test('the accounts example moves a guest’s win to the account, and to no later one', async (t) => {
  const saves = new Map();
  const { game, showsLevel } = await openAccounts(t, saves);
  await game.click('Play');
  await game.play();
  await game.page.evaluate(`signIn(42)`);
  await showsLevel(2);
  await Promise.all([game.page.waitForResponse('**/bob'), game.page.evaluate(`signIn('bob')`)]);
  assert.deepEqual([(await game.round()).level, saves.get('42').currentLevel, saves.get('bob')], [1, 2, null]);
});

async function winWhileRefused(t, refusal, before) {
  const saves = new Map();
  const { game, server, showsLevel } = await openAccounts(t, saves, before);
  server.refusal = refusal;
  await game.page.evaluate(`signIn('ann')`);
  await game.begin();
  await game.play();
  const notice = game.page.getByText('hasn’t reached your account');
  await notice.waitFor();
  return { game, server, showsLevel, saves, notice };
}

for (const status of [503, 429, 401])
  test(`the accounts example keeps a level that is won during a ${status}, through a reload`, async (t) => {
    const { game, server, showsLevel, saves, notice } = await winWhileRefused(t, status);
    await game.page.reload();
    await game.started();
    await game.page.evaluate(`signIn('ann')`);
    await showsLevel(2);
    await notice.waitFor();

    server.refusal = 0;
    if (status === 401) await game.page.evaluate(`signIn('ann')`);
    await game.page.waitForFunction(() => !localStorage.length, null, { polling: 20 });
    assert.deepEqual([saves.get('ann').currentLevel, await notice.isVisible()], [2, false]);
  });

test('with storage blocked, the accounts example sends a win once the server is back', async (t) => {
  const { server, saves, notice } = await winWhileRefused(t, 429, blockStorage);
  server.refusal = 0;
  await notice.waitFor({ state: 'hidden' });
  assert.equal(saves.get('ann').currentLevel, 2);
});

test('the daily example lists a score, and has no New block', async (t) => {
  const game = await open(t, { markup: listing('embedding.md', 'A daily challenge with a score list') });
  await game.quickRound();
  assert.deepEqual(await game.page.locator('#scores li').allTextContents(), [`${(await game.round()).score}`]);
  assert.equal(await game.element.getByText('New block').isVisible(), false);
});

test('the two API pages name everything in the manifest', () => {
  const page = ['api', 'monster-block'].map((name) => readFileSync(`${ROOT}/docs/${name}.md`, 'utf8')).join();
  const { modules } = JSON.parse(readFileSync(`${GAME}/custom-elements.json`));
  const element = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
  const names = ['members', 'events', 'slots', 'cssParts', 'cssProperties'].flatMap((kind) =>
    element[kind].map(({ name }) => name),
  );
  const missing = names.filter(
    (name) => !new RegExp(`${name.replace('--og-monster-block', '').replace(/wall-\d/, 'wall-1')}[\`(]`).test(page),
  );
  assert.deepEqual([names.length > 80, missing], [true, []]);
});
