// The arcade's own pages, and what their visitors of the first release have stored.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { TOYS } from '../../og-arcade/src/rooms/people.ts';
import { TEXTS } from '../../og-arcade/src/shell/words.ts';
import { ROOT } from '../../tooling/src/paths.ts';
import { arcadeFor, attempt, BOARD, eventually, SAVE, stateOf, todaysRounds } from './kit.js';
import { playOut, visit } from './pages.js';

test('a guest of the first release keeps their name, their saves, their mode and a round that was still unsent', async (t) => {
  const arcade = await arcadeFor(t);
  const [guest, [round]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 1)];
  const fixture = readFileSync(`${ROOT}demo/test/storage-1.json`, 'utf8');
  const stored = JSON.parse(fixture.replace('TICKET', (await attempt(guest)).ticket).replace('REPLAY', round.replay));
  const before = `if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(stored)})`;
  const game = await visit(t, arcade.origin, 'monster-block', { guest, before });
  assert.equal((await eventually(async () => (await guest.ask('GET', BOARD)).you)).score, round.score);
  for (const slug of ['monster-block', 'crate-shift', 'mallet-ring']) {
    const { state } = await eventually(() => guest.ask('GET', `saves/${slug}`).then((save) => save.state && save));
    const [theirs, ours] = [JSON.parse(stored[`${slug}:state`]), state];
    assert.deepEqual([ours.completedLevels, ours.totalPlayMs], [theirs.completedLevels, theirs.totalPlayMs], slug);
  }
  await game.reload();
  await game.sees('Ada');
  assert.deepEqual(
    [
      await game.get('mode'),
      (await game.round()).level,
      await game.read(() => Object.keys(localStorage).filter((key) => !key.startsWith('og-arcade:'))),
    ],
    ['levels', 3, ['monster-block:mode']],
  );
});

test('levels use no attempt, and a guest whose storage is cleared comes back by their cookie, until they sign out', async (t) => {
  const arcade = await arcadeFor(t);
  const game = await visit(t, arcade.origin, 'monster-block');
  await game.until((game) => game.attempts === 3);
  assert.deepEqual([await game.page.context().cookies(), await game.read(() => localStorage.length)], [[], 0]);
  await game.press('Levels');
  assert.doesNotMatch(await game.text(), /Ranked|Attempts/);
  await game.begin();
  await game.read((game) => game.home());
  await game.press('Daily');
  await game.press('Play');
  const { score } = await playOut(game, 'monster-block');
  await game.sees('Place 1 of 1');
  await game.until(() => JSON.parse(localStorage[Object.keys(localStorage).find((key) => /:sent:/.test(key))]).version);

  await eventually(async () => {
    await game.read(() => localStorage.clear());
    await game.reload();
    await game.sees('Place 1 of 1');
    return game.read((game, score) => game.attempts === 2 && game.state?.completedLevels[0]?.score === score, score);
  });
  await game.press(/^Playing as/);
  await game.press('Sign out');
  await game.press('Sign out');
  await eventually(async () => !(await game.page.context().cookies()).length);
});

test('a page’s day is the server’s, wherever the visitor is, and its preview has a whole address', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ZONE: 'pacific/kiritimati' });
  const game = await visit(t, arcade.origin, 'monster-block', { timezoneId: 'Pacific/Pago_Pago' });
  const { day, seed } = await arcade.visitor().ask('GET', BOARD);
  await game.until((game, seed) => game.round.block === seed, seed);
  assert.deepEqual(
    [await game.get('daily'), await game.get('dailyRound')],
    ['Pacific/Kiritimati', { date: day, block: seed }],
  );
  for (const page of ['', 'games.html', 'mallet-ring.html']) {
    const [, picture] = /og:image" content="(.*?)"/.exec((await arcade.visitor().send('GET', `/${page}`)).body);
    assert.equal((await fetch(picture)).headers.get('content-type'), 'image/jpeg');
  }
});

test('a save from the server brings its language to the whole page, and is kept in the browser', async (t) => {
  const arcade = await arcadeFor(t);
  const guest = await arcade.guest('Ada');
  await guest.ask('PUT', SAVE, { version: 0, state: stateOf({ totalPlayMs: 5, extra: { locale: 'tr' } }) });
  const game = await visit(t, arcade.origin, 'monster-block', { guest });
  await game.sees(TEXTS.tr.board);
  assert.deepEqual(
    await game.read(() => [
      document.documentElement.lang,
      JSON.parse(localStorage['og-arcade:first:save:monster-block']).totalPlayMs,
    ]),
    ['tr', 5],
  );
});

test('each seat has the colour of its toy', () => {
  const manifest = JSON.parse(readFileSync(`${ROOT}packages/game-mallet-ring/custom-elements.json`));
  const colours = manifest.modules[0].declarations[0].cssProperties.map((property) => property.default);
  assert.ok(colours.join().includes(TOYS.join()));
});
