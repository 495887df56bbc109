// The three lines on another site's page: one daily game, its board, and the reasons to come back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from '../../core/test/harness.js';
import { Clock } from '../src/faults.ts';
import { distinctRounds } from '../src/rounds.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, BOARD, eventually, newDatabase, rank, todaysRounds } from './kit.js';
import { findFaults, playOut, SHOP, shopPage, visitShop } from './pages.js';

const MARKUP = '<img src=x onerror=f()>';
const ALLOWED = { ARCADE_ORIGINS: SHOP };
const blockOf = (game) => game.read(({ round }) => round.block ?? round.seed);
const names = (game, root = 'og-arcade') => game.page.locator(`${root} .rows .name`).allInnerTexts();

for (const [slug, script, device] of [
  ['monster-block', '.full.js', PHONE],
  ['crate-shift', '.js', {}],
])
  test(`og-${slug}${script}: one tap gives a new visitor a ranked round, a place and a streak`, async (t) => {
    const database = await newDatabase();
    const arcade = await arcadeFor(t, database, { ...ALLOWED, ARCADE_ATTEMPTS: '2' });
    const leader = await arcade.guest(MARKUP);
    await leader.ask('GET', `daily/${slug}`);
    // In Crate Shift this one takes the bot enough moves for a repeated round to be a copy.
    await sql(database, 'UPDATE days SET seed = 20270301');
    const { seed, day } = await leader.ask('GET', `daily/${slug}`);
    const [best] = (await distinctRounds(slug, seed, 6)).sort((a, b) => b.score - a.score);
    await rank(leader, best, `daily/${slug}`);
    const url = shopPage(arcade.origin, slug, (lines) => lines.replace('.full.js', script));
    const game = await visitShop(t, url, { slug, ...device });
    const stored = async () => [await game.read(() => ({ ...localStorage })), await game.page.context().cookies()];

    await game.press('Sound');
    await game.press('Play');
    await game.enters('ready');
    await game.reload();
    await game.press('Play');
    await game.enters('ready');
    assert.deepEqual([await blockOf(game), await stored()], [seed, [{}, []]], 'Looking stores nothing');
    const { score, ranked } = await playOut(game, slug);
    const place = score < best.score ? 2 : 1;
    await game.sees(`Place ${place} of 2`);
    await game.sees('🔥');
    await game.until(() => window.ranked.length);
    assert.deepEqual(
      [ranked, await game.read(() => window.ranked), await game.page.context().cookies()],
      [true, [{ gameId: `game-${slug}`, day, score, best: score, place, players: 2 }], []],
    );

    await game.press(/^Playing as \S+ \S+$/);
    await game.fill('Your name', 'Ada');
    await game.press(`Place ${place} of 2`);
    await game.page.locator('.rows .you').waitFor();
    assert.deepEqual((await names(game)).sort(), [MARKUP, 'Ada']);
    assert.deepEqual(await findFaults(game), []);
    await game.press(`Watch ${MARKUP}`);
    await game.sees(/Watching .<img/);
    for (let turn = 0; turn < 200 && (await game.round()).score < best.score; turn++) await game.advance(1000);
    assert.equal((await game.round()).score, best.score);
    await game.read((game) => game.home());

    await game.press(`Race ${MARKUP}`);
    await game.enters('ready');
    assert.deepEqual([await blockOf(game), await game.get('ghost')], [seed, best.replay]);
    assert.equal((await playOut(game, slug)).ranked, true);
    await game.until(() => window.ranked.length === 2);
    await game.press('Retry');
    await game.enters('ready');
    assert.equal((await playOut(game, slug)).ranked, false);
    await game.sees('Practice: today’s ranked rounds are used. Your place is for your earlier best');
    assert.deepEqual(await game.details('og-error'), []);
  });

test('after midnight the board has yesterday’s winner and the player’s final place, and that day is practice', async (t) => {
  const clock = new Clock();
  clock.set('2027-03-01T12:00Z');
  const arcade = await arcadeFor(t, undefined, { ...ALLOWED, ...clock.settings, ARCADE_ZONE: 'Asia/Tokyo' });
  const rounds = await todaysRounds(arcade, 14);
  for (const [at, round] of rounds.entries()) await rank(await arcade.guest(at ? `Player ${at}` : 'Winner'), round);
  const game = await visitShop(t, shopPage(arcade.origin), { timezoneId: 'Pacific/Pago_Pago', ...PHONE });
  await game.press('Play');
  await game.enters('ready');
  const yesterday = await blockOf(game);
  await playOut(game, 'monster-block');
  await game.until(() => window.ranked.length);
  const [{ place, day }] = await game.read(() => window.ranked);
  assert.equal(day, 20270301, 'The day is the arcade’s, whatever the device’s clock says');
  await game.press(`Place ${place} of 15`);
  await game.page.locator('.rows .you').waitFor();
  assert.equal((await names(game)).length, Math.max(10, Math.min(place + 2, 15)) - Math.max(0, place - 13));

  clock.set('2027-03-01T17:00Z');
  await game.reload();
  await game.until((game) => game.dailyRound?.date === 20270302);
  await game.sees('🔥');
  await game.press('Today’s board');
  await game.sees(place > 1 ? /Winner. won yesterday/ : 'won yesterday');
  await game.sees(`Your final place: ${place} of 15`);
  await game.press('The day before');
  await game.press('Play this day for practice');
  await game.enters('ready');
  assert.deepEqual([await blockOf(game), (await playOut(game, 'monster-block')).ranked], [yesterday, false]);
  await game.sees('Not ranked: only today’s round is');
  await game.press('Home');
  await game.until((game) => game.attempts === 3);
  assert.equal(await blockOf(game), (await arcade.visitor().ask('GET', BOARD)).seed);
});

test('a shared link unfurls with the player’s name, and leads a friend to a ranked round on the same page', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const url = shopPage(arcade.origin);
  const game = await visitShop(t, url, {
    before: () => (navigator.share = async ({ text }) => (window.shared = text)),
  });
  await game.press('Play');
  await game.enters('ready');
  const { score } = await playOut(game, 'monster-block');
  await game.sees('Place 1 of 1');
  await game.element.locator('[part~=challenge]').click();
  const link = /http\S+/.exec(await (await game.until(() => window.shared)).jsonValue())[0];
  const { top } = await arcade.visitor().ask('GET', BOARD);
  const preview = await (await fetch(link)).text();
  const title = /og:title" content="(.*?)"/.exec(preview)[1];
  assert.ok(title.includes(top[0].name) && title.includes(score.toLocaleString('en')), title);

  const friend = await visitShop(t, url);
  await friend.page.goto(link, { waitUntil: 'commit' });
  await friend.page.waitForURL(`${url}?*`);
  await friend.started();
  await friend.press('Play');
  await friend.enters('ready');
  await friend.sees(`Beat ${score.toLocaleString('en')}`);
  assert.equal((await playOut(friend, 'monster-block')).ranked, true);
  await friend.sees(/Place . of 2/);
});

test('a board alone stores nothing, shows names as text, and keeps itself fresh', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const [first, second] = await todaysRounds(arcade, 2);
  await rank(await arcade.guest(MARKUP), second);
  const alone = (lines) => `${lines.split('\n')[1]}<og-board game="monster-block" lang="de"></og-board>`;
  const before = () => {
    const repeat = setInterval;
    window.setInterval = (job, ms) => repeat(job, ms / 50);
  };
  const game = await visitShop(t, shopPage(arcade.origin), { before });
  await game.page.goto(shopPage(arcade.origin, 'monster-block', alone));
  await game.sees('Tagesrangliste');
  await eventually(async () => `${await names(game, 'og-board')}` === MARKUP);
  await rank(await arcade.guest('Ada'), first);
  await eventually(async () => `${await names(game, 'og-board')}` === `Ada,${MARKUP}`);
  assert.equal(await game.page.evaluate(() => localStorage.length), 0);
});
