// A contest as its players meet it, and what a player can do with their own data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PHONE } from '../../core/test/harness.js';
import { tokenFor } from '../src/client.ts';
import { Clock } from '../src/faults.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, BOARD, eventually, newDatabase, rank, todaysRounds } from './kit.js';
import { findFaults, playOut, SHOP, shopPage, visitShop } from './pages.js';

const ALLOWED = { ARCADE_ORIGINS: SHOP };
const NAME = '<b>Cup</b> =1+1';
const TERMS = '<img src=x onerror=f()>\n=HYPERLINK("x")';
const PLAN = {
  name: NAME,
  game: 'monster-block',
  firstDay: 20270302,
  lastDay: 20270303,
  attempts: 2,
  scoring: 'sum',
  isAccountsOnly: false,
  terms: TERMS,
  winners: 1,
};
const adminOf = (arcade) => arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
const withContest = (id) => (lines) => lines.replace('<og-arcade>', `<og-arcade contest=" ${id} ">`);
const stored = (game) => game.read(() => JSON.stringify({ ...localStorage }));

async function play(game, toBeat) {
  await game.press('Play');
  await game.enters('ready');
  const end = await playOut(game, 'monster-block', toBeat);
  if (end.ranked) await game.sees(/Place \d/);
  return end;
}

test('a contest says when it begins, takes an entry, seals its runs, ends and names its winner', async (t) => {
  const [clock, database] = [new Clock(), await newDatabase()];
  clock.set('2027-03-01T12:00Z');
  const arcade = await arcadeFor(t, database, { ...ALLOWED, ...clock.settings });
  const admin = adminOf(arcade);
  const { id } = await admin.ask('POST', 'admin/contests', PLAN);
  const game = await visitShop(t, shopPage(arcade.origin, undefined, withContest(id)), PHONE);
  await game.sees(/<b>Cup<\/b> =1\+1. begins on Mar 2/);
  assert.equal((await play(game)).ranked, true);

  clock.set('2027-03-02T12:00Z');
  await sql(database, `INSERT INTO days (game, day, seed) VALUES ('monster-block', 20270302, 20270302)`);
  const rival = await arcade.guest('Rival');
  await rank(rival, (await todaysRounds(arcade, 6)).at(-1));
  await game.reload();
  await game.until((game) => game.attempts === 2);
  const { score } = await play(game, (await game.round()).medals.bronze);
  await game.press(/^Enter .<b>Cup/);
  await game.sees('not that a person reached it');
  await game.press('Enter the contest');
  await game.sees(TERMS);
  assert.deepEqual(await findFaults(game), []);
  const agree = game.page.getByRole('checkbox', { name: 'I agree to these terms' });
  await agree.check();
  await game.fill('Your email address', 'ada');
  await game.sees('That isn’t an email address');
  await admin.ask('PUT', `admin/contests/${id}`, { ...PLAN, terms: 'Other terms' });
  await game.fill('Your email address', ' ada@example.org ');
  await game.sees('The terms have just changed');
  await game.sees('Other terms');
  assert.equal(await agree.isChecked(), false);
  await agree.check();
  await game.press('Enter the contest');
  await game.sees('You have entered');
  assert.deepEqual(await findFaults(game), []);
  assert.match(await game.page.locator('.rows .you').innerText(), RegExp(score.toLocaleString('en')));
  const { rows } = await admin.ask('GET', `admin/contests/${id}`);
  assert.deepEqual(
    rows.map((row) => [row.address, row.score]),
    [['ada@example.org', score]],
  );
  assert.doesNotMatch(await stored(game), /example\.org/);

  await game.press('Today’s board');
  await game.sees('once the day’s board has closed');
  assert.equal(await game.page.getByRole('button', { name: /^Watch/ }).count(), 1);

  clock.set('2027-03-04T02:00Z');
  await game.reload();
  await game.sees(/=1\+1. has ended/);
  await admin.ask('POST', `admin/contests/${id}/draw`);
  await play(game);
  await game.press(/^You won the draw/);
  const check = game.page.getByRole('link', { name: 'Check the draw' });
  assert.equal(await check.getAttribute('href'), `${arcade.origin}/draw.html?contest=${id}`);

  const alone = (lines) => `${lines.split('\n')[1]}<og-board game="monster-block" contest="${id}"></og-board>`;
  await game.page.goto(shopPage(arcade.origin, undefined, alone));
  await game.sees('Winners of the draw');
  await game.sees('Today’s board');
});

test('a contest that is unknown, or of another game, tells the host, and the game is still ranked', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const { today } = await arcade.visitor().ask('GET', BOARD);
  const plan = { ...PLAN, game: 'crate-shift', firstDay: today, lastDay: today };
  const { id } = await adminOf(arcade).ask('POST', 'admin/contests', plan);
  const before = () => {
    window.told = [];
    addEventListener('og-error', ({ detail }) => window.told.push(`${detail.code}: ${detail.message}`));
  };
  const allow = /Failed to load resource|contest/;
  const game = await visitShop(t, shopPage(arcade.origin, undefined, withContest('nope')), { before, allow });
  await game.until(() => /^bad-input: The arcade has no contest "nope"/.test(window.told[0]));
  await game.read((game, id) => void (game.parentElement.contest = id), id);
  await game.until(() => /is of crate-shift, and this game is monster-block/.test(window.told[1]));
  assert.equal((await play(game)).ranked, true);
});

test('a player downloads their data and erases it, and a round in their other tab doesn’t bring them back', async (t) => {
  const database = await newDatabase();
  const arcade = await arcadeFor(t, database, ALLOWED);
  const game = await visitShop(t, shopPage(arcade.origin), PHONE);
  const { score } = await play(game);
  await game.press(/^Playing as/);
  await game.fill('Your name', 'Adalind');
  await game.press('Playing as Adalind');
  await game.page.getByText('Your data').click();
  assert.deepEqual(await findFaults(game), []);
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.press('Download my data')]);
  assert.match(readFileSync(await file.path(), 'utf8'), RegExp(`"Adalind".*"score": ${score}\\b`, 's'));

  const other = await game.newTab();
  await other.press('Play');
  await other.enters('ready');
  await other.page.keyboard.press('KeyW');
  await other.advance(100);
  await eventually(async () => (await stored(game)).match(/:ticket/g).length === 2);
  await game.page.bringToFront();
  await game.press('Erase my data');
  await game.page.route('**/api/me', (route) => route.abort());
  await game.press('Erase for good');
  await game.sees('can’t be reached');
  assert.match(await stored(game), /Adalind/);
  // This time the arcade hears, and its answer is lost.
  await game.page.unrouteAll();
  await game.page.route('**/api/me', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await game.press('Erase for good');
  await eventually(async () => !(await arcade.visitor().ask('GET', BOARD)).players);
  await game.sees('can’t be reached');
  await game.press('Erase for good');
  await game.sees('has been erased');
  await game.press('OK');
  await game.until((game) => game.attempts === 3 && !game.state.totalPlayMs);

  await other.page.bringToFront();
  await other.read((game) => game.resume());
  await playOut(other, 'monster-block');
  await other.read((game) => game.home());
  await eventually(async () => !/og-arcade:first/.test(await stored(game)));
  assert.equal(+(await sql(database, 'SELECT COUNT(*) FROM players')), 0);
});

test('an account that is erased stays away while its page is open, and gets no more attempts that day', async (t) => {
  const database = await newDatabase();
  const arcade = await arcadeFor(t, database, ALLOWED);
  const game = await visitShop(t, shopPage(arcade.origin));
  const signIn = (token) => game.read((game, token) => void (game.parentNode.token = async () => token), token);
  const count = async () => +(await sql(database, 'SELECT COUNT(*) FROM players'));
  const token = await tokenFor('ada', 'Ada');
  await signIn(token);
  await play(game);
  await game.press('Playing as Ada');
  await game.page.getByText('Your data').click();
  await game.press('Erase my data');
  await game.press('Erase for good');
  await game.press('OK');
  await game.until((game) => !game.state.totalPlayMs);
  await eventually(async () => (await stored(game)) === '{}');
  await game.reload();
  await signIn(token);
  await game.until((game) => game.player.startsWith('account') && game.dailyRound);
  assert.equal(await count(), 0);
  await game.reload();
  await signIn(await tokenFor('ada', 'Ada', '2h'));
  await game.until((game) => game.attempts === 2 && !game.state.totalPlayMs);
});
