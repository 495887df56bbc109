// The tag while things go wrong: the line, the storage, and what its host has set.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blockStorage, fillStorage } from '../../core/test/storage.js';
import { tokenFor } from '../src/client.ts';
import { arcadeFor, BOARD, eventually, SAVE } from './kit.js';
import { playOut, SHOP, shopPage, visitShop } from './pages.js';

const ALLOWED = { ARCADE_ORIGINS: SHOP };
const API = '**/api/**';
const allow = /Failed to load resource|CORS|<og-arcade>/;
const withAttributes = (attributes) => (lines) => lines.replace('<og-arcade>', `<og-arcade ${attributes}>`);
const lineIsBack = (game) => game.read(() => dispatchEvent(new Event('online')));

async function playOne(game) {
  await game.press((await game.phase()) === 'home' ? 'Play' : 'Retry');
  await game.enters('ready');
  return playOut(game, 'monster-block');
}

test('a first round that begins offline waits in sight, over a reload, and is ranked when the line is back', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ...ALLOWED, ARCADE_ATTEMPTS: '2' });
  const game = await visitShop(t, shopPage(arcade.origin), { allow });
  await game.until((game) => game.attempts === 2);
  await game.page.route(API, (route) => route.abort());
  const first = await playOne(game);
  await game.sees('Your score waits here');
  await game.reload();
  await game.sees('Your score waits here');
  const [second, third] = [await playOne(game), await playOne(game)];
  assert.deepEqual([first.ranked, second.ranked, third.ranked], [true, true, false]);

  // Each answer is lost once.
  const seen = new Set();
  await game.page.unrouteAll();
  await game.page.route(API, async (route) => {
    const name = route.request().method() + route.request().url() + route.request().headers()['idempotency-key'];
    const response = await route.fetch();
    await (seen.has(name) ? route.fulfill({ response }) : (seen.add(name), route.abort()));
  });
  await eventually(async () => (await lineIsBack(game), game.read(() => window.ranked.length === 2)));
  const { top, players } = await arcade.visitor().ask('GET', BOARD);
  assert.deepEqual([players, top[0].score], [1, Math.max(first.score, second.score)]);
  await game.page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a press of Play waits for a slow arcade’s round, and a result says when its place is for an earlier best', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const slow = () => {
    const [send, opened] = [fetch, new Promise((resolve) => (window.letThrough = resolve))];
    window.fetch = (...all) => opened.then(() => send(...all));
  };
  const game = await visitShop(t, shopPage(arcade.origin), { before: slow });
  await game.press('Play');
  assert.equal(await game.phase(), 'home');
  await game.read(() => window.letThrough());
  await game.enters('ready');
  const { score } = await playOut(game, 'monster-block', 20_000);
  await game.sees('Place 1 of 1');
  assert.ok((await playOne(game)).score < score);
  await game.sees(`Your place is for your earlier best, ${score.toLocaleString('en')}`);
});

for (const [code, cure, settings, attributes] of [
  ['bad-server', /No arcade answers at .*nowhere\/.*server attribute/, ALLOWED, async () => 'server="/nowhere"'],
  ['bad-server', /must be an arcade's address/, ALLOWED, async () => 'server="ftp://x"'],
  ['bad-origin', RegExp(`Add ${SHOP} to its ARCADE_ORIGINS`), { logs: /ARCADE_ORIGINS/ }, async () => ''],
  [
    'bad-token',
    /ARCADE_JWT_SECRET/,
    ALLOWED,
    async () => `token="${await tokenFor('ada', 'Ada', '1h', 'x'.repeat(32))}"`,
  ],
  ['bad-token', /must be a JWT/, ALLOWED, async () => 'token="opaque"'],
])
  test(`${code} tells the host its cure once (${cure.source.slice(0, 18)}), and the game still plays and saves`, async (t) => {
    const arcade = await arcadeFor(t, undefined, settings);
    const game = await visitShop(t, shopPage(arcade.origin, undefined, withAttributes(await attributes())), { allow });
    await game.until(() => probe.events.some(({ type }) => type === 'og-error'));
    const { score } = await playOne(game);
    const errors = await game.details('og-error');
    assert.deepEqual(
      errors.map((error) => [error.code, cure.test(error.message) || error.message]),
      [[code, true]],
    );
    await game.reload();
    assert.deepEqual(
      (await game.get('state')).completedLevels.map((round) => round.score),
      [score],
    );
  });

test('an account’s round waits out a refused token, and never goes to whoever signs in next', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const game = await visitShop(t, shopPage(arcade.origin), { allow });
  const signIn = (token) => game.read((game, token) => void (game.parentNode.token = async () => token), token);
  await signIn(await tokenFor('ada', 'Ada', '-1h'));
  await game.until((game) => /ada/.test(game.player) && game.attempts);
  const { score } = await playOne(game);
  await game.sees('Your score waits here');

  await signIn(await tokenFor('bob', 'Bob'));
  await game.press('Playing as Bob');
  assert.deepEqual([(await game.get('state')).totalPlayMs, (await arcade.visitor().ask('GET', BOARD)).top], [0, []]);
  await signIn(await tokenFor('ada', 'Ada'));
  const { top } = await eventually(() =>
    arcade
      .visitor()
      .ask('GET', BOARD)
      .then((board) => board.players && board),
  );
  assert.deepEqual(
    top.map((row) => [row.name, row.score]),
    [['Ada', score]],
  );
  assert.doesNotMatch(await game.read(() => JSON.stringify(localStorage)), /eyJ/, 'No token is stored');
});

for (const before of [fillStorage, blockStorage])
  test(`with ${before.name}, a round is still ranked, and the page warns while a reload would lose the player`, async (t) => {
    const arcade = await arcadeFor(t, undefined, ALLOWED);
    const game = await visitShop(t, shopPage(arcade.origin), { before });
    const warning = game.page.getByText('Progress isn’t being saved');
    await game.until((game) => game.attempts);
    await game.page.route(API, (route) => route.abort());
    await playOne(game);
    await game.sees('Keep this page open');
    await warning.waitFor();
    await game.page.unrouteAll();
    await lineIsBack(game);
    await game.sees('Place 1 of 1');
    await game.page.waitForLoadState('networkidle');
    assert.ok(await warning.isVisible());
    if (before === blockStorage) return;

    await game.read(() => localStorage.removeItem('filler'));
    await playOne(game);
    await warning.waitFor({ state: 'hidden' });
    await game.page.waitForLoadState('networkidle');
    await game.reload();
    await game.until((game) => game.attempts === 1 && game.state.totalPlayMs);
  });

test('a save that the server can’t take, or has from a later release, is left alone and said to be', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const token = await tokenFor('ada');
  const ada = arcade.visitor({ authorization: `Bearer ${token}` });
  const state = { version: 99, gameId: 'game-monster-block' };
  await ada.ask('PUT', SAVE, { version: 0, state });
  const game = await visitShop(t, shopPage(arcade.origin, undefined, withAttributes(`token="${token}"`)), { allow });
  await playOne(game);
  await game.sees('Place 1 of 1');
  await game.sees('It is kept in this browser alone');
  assert.deepEqual(
    (await game.details('og-error')).map(({ code }) => code),
    ['save-refused'],
  );
  assert.deepEqual(await ada.ask('GET', SAVE), { version: 1, state });
});

test('an arcade for accounts alone says so to a guest, who plays on in practice', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ...ALLOWED, ARCADE_GUESTS: '0' });
  const game = await visitShop(t, shopPage(arcade.origin));
  await playOne(game);
  await game.sees('only for players with an account');
  assert.equal((await playOne(game)).ranked, false);
  await game.sees('only for players with an account');
});

test('the tag works under a strict policy, when made by a script, moved, and removed', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const policy = `default-src 'none'; img-src data: blob:; script-src ${arcade.origin} 'wasm-unsafe-eval'; connect-src ${arcade.origin}; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'`;
  const headers = { 'content-security-policy': policy };
  const bare = (lines) => lines;
  const game = await visitShop(t, shopPage(arcade.origin, 'monster-block', bare, headers));
  await game.read((game) => {
    const tag = document.createElement('og-arcade');
    game.parentNode.replaceWith(tag);
    tag.append(document.createElement(game.localName));
  });
  await game.started();
  await game.until((game) => game.attempts);
  await game.read((game) => void document.body.appendChild(document.createElement('div')).append(game.parentNode));
  await game.started();
  await playOne(game);
  await game.press('Place 1 of 1');
  await game.page.locator('.rows .you').waitFor();
  const left = await game.read(async (game) => {
    game.parentNode.remove();
    await new Promise((resolve) => setTimeout(resolve));
    return [game.children.length, game.attempts ?? null];
  });
  assert.deepEqual(left, [0, null]);
});

test('a round that clears nothing says so, only its own tab tells of a ranked one, and a misspelt game is named', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const misspelt = (lines) => `${lines}<og-arcade><og-monsterblock></og-monsterblock></og-arcade>`;
  const game = await visitShop(t, shopPage(arcade.origin, undefined, misspelt), { allow });
  const other = await game.newTab();
  await game.until((game) => game.attempts);
  await game.press('Play');
  await game.page.keyboard.press('KeyW');
  await game.advance(100);
  await game.runOutTheClock();
  await game.sees('Not ranked: nothing was cleared');
  assert.doesNotMatch(await game.text(), /Ranked/);
  await playOne(game);
  await other.sees('Place 1 of 1');
  await game.until(() => window.ranked.length && probe.events.some(({ type }) => type === 'og-error'));
  assert.equal(await other.read(() => window.ranked.length), 0);
  assert.match((await game.details('og-error'))[0].message, /<og-monsterblock> isn't defined/);
});

test('Play waits for a token that is slow to come, so the round is its owner’s', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const slow = `<script>
    document.querySelector('og-arcade').token = () => new Promise((resolve) => (window.signIn = resolve));
  </script>`;
  const before = () => {
    const later = setTimeout;
    window.setTimeout = (job, ms, ...rest) => later(job, ms === 4000 ? 0 : ms === 10_000 ? 1e6 : ms, ...rest);
  };
  const scriptsLast = (lines) => `${lines.split('\n')[2]}${slow}${lines.split('\n').slice(0, 2).join('')}`;
  const game = await visitShop(t, shopPage(arcade.origin, undefined, scriptsLast), { before });
  await game.press('Play');
  await game.settle();
  assert.equal(await game.phase(), 'home');
  await game.read((_, token) => window.signIn(token), await tokenFor('ada', 'Ada'));
  await game.until((game) => game.phase === 'ready' && game.attempts);
  await playOut(game, 'monster-block');
  await game.sees('Place 1 of 1');
  assert.equal((await arcade.visitor().ask('GET', BOARD)).top[0].name, 'Ada');
});

test('with no arcade too, Play waits for a slow token, and the round is saved as its owner’s', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const slow = `<script>
    document.querySelector('og-arcade').token = () => new Promise((resolve) => (window.signIn = resolve));
  </script>`;
  const before = () => {
    const later = setTimeout;
    window.setTimeout = (job, ms, ...rest) => later(job, ms === 10_000 ? 1e6 : ms, ...rest);
  };
  const edit = (lines) => {
    const [game, tag, elements] = withAttributes('server="none"')(lines).split('\n');
    return elements + slow + game + tag;
  };
  const game = await visitShop(t, shopPage(arcade.origin, undefined, edit), { before });
  await game.press('Play');
  await game.settle();
  assert.equal(await game.phase(), 'home');
  await game.read((_, token) => window.signIn(token), await tokenFor('ada', 'Ada'));
  await game.until((game) => game.phase === 'ready');
  const { score } = await playOut(game, 'monster-block');
  const { extra, completedLevels } = await game.get('state');
  assert.match(extra.player, /^account-.*ada$/);
  assert.equal(completedLevels[0].score, score);
});
