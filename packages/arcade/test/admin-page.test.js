// The owner's page, as a shop's staff use it: from their first link to a contest's winners.
import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enterAll } from '../src/entrants.ts';
import { inviteLink, PASSWORD, secretOf, staffMember } from '../src/staff.ts';
import { arcadeFor, eventually, newDatabase } from './kit.js';
import { openPage, signedIn } from './owner.js';

const [MARKUP, FORMULA, WIDE] = ['<i>Mallory</i>', '=1+1', 'W'.repeat(24)];
const [CONTEST, TERMS] = ['<i>Spring</i> & =SUM(A1)', '<img src=x onerror=alert(1)><i>Be nice.</i>\n=HYPERLINK("x")'];
const ENTRANTS = [
  { name: MARKUP, address: 'mallory@shop.example', isSlow: true },
  { name: FORMULA, address: 'one+one@shop.example' },
  { name: WIDE, address: `${'w'.repeat(60)}@shop.example` },
  { name: 'ليلى', address: 'layla@shop.example' },
];

async function join(owner, link) {
  await owner.sees('Choose a name and a password');
  assert.doesNotMatch(owner.page.url(), RegExp(secretOf(link)));
  await owner.page.reload();
  await owner.fill('Your name', ' Olive ');
  await owner.fill('New password', 'short');
  await owner.press('Save and go in');
  assert.equal(await owner.focused(), 'password');
  await owner.isSound();
  await owner.fill('New password', PASSWORD);
  await owner.page.keyboard.press('Enter');
  await owner.sees('What to do first');
  assert.equal(await owner.focused(), 'Today');
  await owner.isSound();
}

/** Gives its id. */
async function makeContest(owner, base) {
  await owner.press('New contest');
  await owner.fill('The contest’s name', CONTEST);
  await owner.fill('Terms', TERMS);
  await owner.fill('Winners in the draw', '0');
  await owner.page.reload();
  await owner.press('Make the contest');
  await owner.sees('Enter a whole number from 1 to 100.');
  assert.equal(await owner.focused(), 'winners');
  await owner.isSound();
  await owner.fill('Winners in the draw', '1');
  await owner.control('Make the contest').dblclick();
  await owner.sees('No website is allowed');
  const id = owner.page.url().split('/').at(-1);
  await owner.sees(`<script src="${base}/og-arcade.js"></script>`);
  await owner.sees(`<og-arcade contest="${id}"><og-monster-block></og-monster-block></og-arcade>`);
  assert.equal(await owner.page.locator('.terms').textContent(), TERMS);
  await owner.press('Copy');
  await owner.sees('Copied');
  await owner.page.getByLabel('Your website’s address').fill('localhost:8000');
  await owner.press('Check');
  await owner.sees('ARCADE_ORIGINS=http://localhost:8000');
  await owner.page.getByLabel('Your website’s address').fill(' Shop.example/spring?x=1 ');
  await owner.press('Check');
  await owner.sees('ARCADE_ORIGINS=https://shop.example');
  await owner.isSound();
  return id;
}

async function moderate(owner) {
  const { page } = owner;
  await owner.go('Worth a look');
  await eventually(async () => (await page.reload(), await owner.fits(), owner.control(`Ban: ${MARKUP}`).count()));
  await owner.sees('It took 20 minutes to play');
  await owner.isSound();
  assert.deepEqual(
    owner.requests.filter((url) => /og-monster-block/.test(url)),
    [],
  );
  await page.getByRole('link', { name: `Watch: ${MARKUP}` }).click();
  await page.waitForFunction(() => document.querySelector('og-monster-block')?.phase === 'watching', null, {
    polling: 50,
  });
  await owner.isSound();
  await page.evaluate(() => probe.advance(60_000, 250, false));
  await owner.sees('End of the run');
  await owner.press('Watch from the start');
  await page.locator('.stage.playing').waitFor();
  await owner.press('Looks fine');
  await owner.press('Undo');
  await owner.sees('is worth a look again');
  await owner.control('Hide').dblclick();
  await owner.control('Show again').waitFor();
  assert.match(await owner.focused(), /^The run by <i>Mallory<\/i> \([\d,]+\) is hidden\.$/);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await owner.sees('counts again');

  await owner.press('Player’s page');
  await owner.press('Ban');
  await owner.sees(`${MARKUP} is banned.`);
  await owner.isSound();
  await owner.go('Boards');
  await owner.sees('Players: 3');
  await owner.isSound();
  await owner.go('Log');
  await owner.isSound();
  await owner.press(`Undo: Olive banned ${MARKUP}.`);
  await owner.sees(`Olive lifted the ban on ${MARKUP}.`);
  assert.equal(await page.getByRole('listitem').filter({ hasText: 'hid a run' }).count(), 1);

  await owner.go('Players');
  await owner.isSound();
  await owner.fill('Search for a player', 'mallory@shop.example');
  await owner.control(FORMULA).waitFor({ state: 'detached' });
  await owner.press(MARKUP);
  await owner.fill('New name', '<i>Mal</i>');
  await owner.press('Rename');
  await owner.sees('Name locked');
  assert.match(await owner.download('Download'), /mallory@shop\.example/);
  await owner.press('Erase');
  await owner.sees('Erase <i>Mal</i>?');
  assert.equal(await owner.focused(), 'Cancel');
  await owner.isSound();
  await owner.press('Erase for good');
  await owner.sees('<i>Mal</i> has been erased.');
}

/** Gives the winner's lot. */
async function draw(owner) {
  await owner.go('Contests');
  await owner.isSound();
  await owner.page.getByRole('link', { name: CONTEST }).click();
  await owner.sees('You can make the draw an hour after');
  await owner.press('Close now');
  await owner.press('Make the draw');
  await owner.press('Draw now');
  await owner.sees('Now write to the winners.');
  await owner.sees('A program can always outscore people');
  await owner.isSound();
  const sheet = async (name) => parse(await owner.download(name), { bom: true, relaxColumnCount: true }).flat();
  const cells = await sheet('Standings (CSV)');
  assert.ok(
    cells.includes('ليلى') && cells.some((cell) => cell.endsWith(FORMULA)) && !cells.includes(FORMULA),
    `${cells}`,
  );
  const address = await owner.page.locator('.winners .address').first().textContent();
  assert.ok((await sheet('Winners (CSV)')).includes(address));
  return /\u2068(.*)\u2069/.exec(await owner.page.locator('.winners small').first().textContent())[1];
}

/** A page of a .test name is on plain http, so it has no clipboard and no `crypto.subtle`. */
for (const { width, host, path, colorScheme } of [
  { width: 390, host: 'arcade.test', path: '/games', colorScheme: 'dark' },
  { width: 1280, host: '127.0.0.1', path: '', colorScheme: 'light' },
]) {
  test(`a new owner runs a contest at ${width} px`, async (t) => {
    const database = await newDatabase();
    const arcade = await arcadeFor(t, database, { ARCADE_PATH: path || '/' });
    const base = arcade.origin.replace('127.0.0.1', host) + path;
    const [link, options] = [await inviteLink(arcade, base), { viewport: { width, height: 800 }, colorScheme }];
    const owner = await openPage(t, link, options);
    await join(owner, link);
    const id = await makeContest(owner, base);
    const visitor = await openPage(t, `${base}/draw.html?contest=${id}`, options);
    await visitor.sees('The draw hasn’t been made yet.');
    await enterAll(arcade.origin + path, database, id, ENTRANTS);
    await moderate(owner);
    const lot = await draw(owner);

    await visitor.page.reload();
    for (const verdict of ['The seed matches', 'The hash is the one', 'the same winners']) await visitor.sees(verdict);
    await visitor.page.getByLabel('Your lot').fill(` ${lot.toUpperCase()} `);
    await visitor.press('Check');
    await visitor.sees('This lot won.');
    await visitor.isSound();
    const honest = await arcade.visitor().ask('GET', `contests/${id}/draw`);
    await visitor.page.route('**/draw', (route) =>
      route.fulfill({ json: { ...honest, seed: 'another', lots: ['forged'] } }),
    );
    await visitor.page.reload();
    for (const verdict of ['The seed doesn’t match', 'other winners']) await visitor.sees(verdict);

    await owner.go('Today');
    await owner.page.locator('canvas').nth(2).waitFor();
    assert.equal(await owner.page.getByRole('table').first().getByRole('cell').last().textContent(), '4');
    await owner.isSound();
    assert.deepEqual(
      [...owner.requests, ...visitor.requests].filter((url) => !url.startsWith(`${base}/`)),
      [],
    );
  });
}

test('staff let each other in, and a session that ends loses nothing', async (t) => {
  const arcade = await arcadeFor(t);
  const owner = await signedIn(t, arcade);
  await owner.go('Staff');
  await owner.control('Invite a colleague').dblclick();
  const link = await owner.page.locator('code').textContent();
  await owner.isSound();
  const colleague = await openPage(t, link, { locale: 'ar-EG' });
  await colleague.fill('اسمك', 'olive');
  await colleague.fill('كلمة المرور الجديدة', PASSWORD);
  await colleague.press('احفظ وادخل');
  await colleague.sees('هذا الاسم لزميل آخر');
  assert.equal(await colleague.page.locator('html').getAttribute('dir'), 'rtl');
  await colleague.page.getByRole('combobox').selectOption('en');
  await colleague.fill('Your name', 'Sam');
  await colleague.press('Save and go in');
  await colleague.sees('What to do first');
  await colleague.page.goto(link);
  await colleague.sees('This link no longer works');
  await colleague.press('I already have a password');

  await colleague.press('New contest');
  await colleague.fill('The contest’s name', 'Half done');
  await colleague.page.context().clearCookies();
  await colleague.press('Make the contest');
  await colleague.sees('You have been signed out.');
  await colleague.isSound();
  await colleague.fill('Your name', 'Sam');
  await colleague.fill('Password', 'not the password');
  await colleague.press('Sign in');
  await colleague.sees('don’t go together');
  await colleague.fill('Password', PASSWORD);
  await colleague.press('Sign in');
  await colleague.press('Make the contest');
  await colleague.sees('Half done is ready.');

  await owner.page.reload();
  await owner.press('New password link');
  await owner.sees('New password for Sam');
  await owner.press('Revoke');
  await owner.sees('That link no longer works.');
  assert.equal(await owner.control('Revoke').count(), 0);
  await owner.press('Remove');
  await owner.page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await owner.sees('Sam can no longer sign in.');
  await owner.fill('Current password', PASSWORD);
  await owner.fill('New password', 'another few words');
  await owner.press('Change your password');
  await owner.sees('Your password is changed.');
  await owner.press('Menu');
  await owner.press('Sign out');
  await owner.sees('Forgot your password?');
});

test('a cut line offers another try, a slow answer is dropped, and an undo spares a colleague’s change', async (t) => {
  const arcade = await arcadeFor(t);
  const [owner, colleague] = [await signedIn(t, arcade), await staffMember(arcade, 'Sam')];
  const { page } = owner;
  await page.route('**/admin/names', (route) => route.fulfill({ status: 503, body: 'Service Unavailable' }), {
    times: 1,
  });
  await owner.go('Names');
  await owner.sees('busy or restarting');
  await owner.press('Try again');
  await owner.fill('Words to refuse', 'rivalshop，<i>x</i>\r\n');
  await owner.press('Add');
  await owner.control('Remove: rivalshop').waitFor();
  await owner.fill('Name', 'RivalShop');
  await owner.press('Check');
  await owner.sees('“RivalShop” is refused.');
  await owner.isSound();
  const rules = await colleague.ask('GET', 'admin/names');
  await colleague.ask('PUT', 'admin/names', { ...rules, words: [...rules.words, 'theirs'] });
  await page.context().setOffline(true);
  await owner.press('Undo');
  await owner.sees('can’t be reached');
  await page.context().setOffline(false);
  await owner.press('Try again');
  await owner.control('Remove: theirs').waitFor();
  assert.deepEqual((await colleague.ask('GET', 'admin/names')).words, ['theirs']);

  for (const name of ['Ada', 'Bob', ...Array.from({ length: 50 }, (_, nth) => `Guest ${nth}`)])
    await arcade.guest(name);
  await owner.go('Players');
  await owner.press('Show more');
  await page.locator('.rows > li:nth-child(51):focus').waitFor();
  assert.equal(await page.locator('.rows > li').count(), 52);
  const held = new Promise((hold) => page.route('**/players?q=Ada', hold));
  await owner.fill('Search for a player', 'Ada');
  const slow = await held;
  await owner.fill('Search for a player', 'Bob');
  await page.locator('.rows > li:only-child').waitFor();
  await Promise.all([page.waitForEvent('requestfinished'), slow.continue()]);
  await owner.fits();
  assert.deepEqual(await page.locator('.rows a').allTextContents(), ['Bob']);
  await owner.press('Bob');
  await page.goBack();
  assert.equal(await owner.field('Search for a player').inputValue(), 'Bob');

  await page.goto(`${arcade.origin}/admin/#/contests/new`);
  await owner.fill('The contest’s name', 'Only once');
  await page.route('**/admin/contests', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await owner.press('Make the contest');
  await owner.sees('can’t be reached');
  await page.reload();
  await owner.press('Make the contest');
  await owner.sees('Only once is ready.');
  await owner.press('Edit');
  await owner.fill('The contest’s name', 'A slip');
  await owner.press('Save');
  await owner.sees('A slip is saved.');
  await owner.press('Undo');
  await owner.sees('Only once is saved.');
  await owner.press('Delete');
  await owner.press('Restore');
  await owner.sees('Only once is restored.');
  await page.goto(`${arcade.origin}/admin/#/contests/new`);
  await owner.fill('The contest’s name', 'On the same days');
  await owner.press('Make the contest');
  await owner.sees('Another contest of this game has some of these days.');
  assert.equal(await owner.focused(), 'firstDay');
  const { contests } = await colleague.ask('GET', 'admin/contests');
  assert.deepEqual(
    contests.map(({ name, isDeleted }) => [name, isDeleted]),
    [['Only once', false]],
  );
});
