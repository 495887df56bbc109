// Several people: on one browser, on two devices, and in a league.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, publish } from '../../core/test/harness.js';
import { realNameOf, startProvider } from '../src/provider.ts';
import { threeLines } from '../src/shop.ts';
import { arcadeFor, BOARD, eventually, rank, todaysRounds } from './kit.js';
import { findFaults, playOut, SHOP, shopPage, visitShop } from './pages.js';

const ALLOWED = { ARCADE_ORIGINS: SHOP };
const scoresIn = (state) => (state?.completedLevels ?? []).map(({ score }) => score).sort();
const rowsOf = async (arcade) => (await arcade.visitor().ask('GET', BOARD)).top.map(({ name, score }) => [name, score]);

async function playAs(game, name, toBeat, slug = 'monster-block') {
  await game.press('Play');
  await game.enters('ready');
  const { score } = await playOut(game, slug, toBeat);
  await game.sees(/Place \d/);
  if (name) {
    await game.press(/^Playing as/);
    await game.fill('Your name', name);
    await game.page.getByRole('button', { name: `Playing as ${name}` }).waitFor();
  }
  await game.press('Home');
  return score;
}

test('two people share a browser, and one signs out while a round of theirs still waits', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const game = await visitShop(t, shopPage(arcade.origin), PHONE);
  const ada = await playAs(game, 'Ada');
  await game.press('Playing as Ada');
  assert.deepEqual(await findFaults(game), []);
  await game.press('Someone else’s turn');
  await game.until((game) => game.attempts === 3 && !game.state.totalPlayMs);
  const bob = await playAs(game, 'Bob', ada);
  assert.deepEqual(await rowsOf(arcade), [
    ['Bob', bob],
    ['Ada', ada],
  ]);

  await game.press('Playing as Bob');
  await game.press(/^Play as .Ada/);
  await game.until((game) => game.attempts === 2);
  assert.deepEqual(scoresIn(await game.get('state')), [ada]);
  await game.page.route('**/api/**', (route) => route.abort());
  await game.press('Play');
  await game.enters('ready');
  const { score } = await playOut(game, 'monster-block', bob);
  await game.press('Playing as Ada');
  // Each half of this double tap lands on a Sign out.
  await game.page.getByRole('button', { name: 'Sign out' }).evaluate(async (button) => {
    const root = button.getRootNode();
    button.click();
    await root.host.updateComplete;
    const second = [...root.querySelectorAll('button')].at(-1);
    second.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }));
    second.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
  });
  await game.sees('This browser will forget you');
  await game.press('Sign out');
  await game.until((game) => !game.state.totalPlayMs);
  await game.page.unrouteAll();
  await game.reload();
  await game.until(() => !JSON.stringify(localStorage).includes('og-arcade:first'));
  assert.deepEqual(await rowsOf(arcade), [
    ['Ada', score],
    ['Bob', bob],
  ]);
});

test('a code takes every game’s save to another device, and joins nobody who says they are someone else', async (t) => {
  const arcade = await arcadeFor(t, undefined, ALLOWED);
  const [url, crates] = [shopPage(arcade.origin), shopPage(arcade.origin, 'crate-shift')];
  const crateSave = { version: 1, gameId: 'game-crate-shift', totalPlayMs: 77 };
  const before = `localStorage['og-arcade:first:save:crate-shift'] ??= '${JSON.stringify(crateSave)}'`;
  const [phone, laptop] = [await visitShop(t, url, { before }), await visitShop(t, url)];
  const ada = await playAs(phone, 'Ada');
  const bob = await playAs(laptop, 'Bob', ada);

  async function link(name, answer) {
    await phone.press('Playing as Ada');
    await phone.page.getByText('Another device').click();
    await phone.press('Show a code for it');
    const code = await phone.page.locator('output').innerText();
    await phone.press('Close');
    await laptop.press(`Playing as ${name}`);
    await laptop.page.getByText('Another device').click();
    await laptop.fill('Its code', code);
    await laptop.press(answer);
    await laptop.page.getByRole('button', { name: 'Playing as Ada' }).waitFor();
  }
  await link('Bob', 'No, keep them apart');
  await eventually(async () => `${scoresIn(await laptop.get('state'))}` === `${ada}`);
  assert.equal((await rowsOf(arcade)).length, 2);
  const tab = await laptop.page.context().newPage();
  await tab.goto(crates);
  await tab.waitForFunction(() => document.querySelector('og-crate-shift').state?.totalPlayMs === 77, null, {
    polling: 25,
  });
  await tab.close();

  await laptop.press('Playing as Ada');
  await laptop.press(/^Play as .Bob/);
  await link('Bob', 'Yes, join the two');
  assert.deepEqual(await rowsOf(arcade), [['Ada', bob]]);
  await phone.reload();
  for (const game of [phone, laptop])
    await eventually(async () => `${scoresIn(await game.get('state'))}` === `${[ada, bob].sort()}`);
});

test('two people make a league by its link, and one signs in through an OpenID provider whose keys then rotate', async (t) => {
  // A page of the host's: it keeps the token that the provider sends back, and gives it to the tag.
  const signIn = `<script>
    if (location.hash) sessionStorage.token = new URLSearchParams(location.hash.slice(1)).get('id_token');
    document.querySelector('og-arcade').token = async () => sessionStorage.token;
  </script>`;
  const url = `${SHOP}/league.html`;
  const provider = await startProvider({ redirectUri: url });
  const arcade = await arcadeFor(t, undefined, { ...ALLOWED, ...provider.settings });
  t.after(() => provider.stop());
  publish(
    threeLines(arcade.origin, 'monster-block', (lines) => lines + signIn),
    {},
    '/league.html',
  );
  const [ada, bob] = [await visitShop(t, url, PHONE), await visitShop(t, url)];
  const adas = await playAs(ada, 'Ada');
  await rank(await arcade.guest('Stranger'), (await todaysRounds(arcade, 1))[0]);
  await ada.press(/^Place/);
  await ada.press('Make a league');
  await ada.fill('The league’s name', '<b>Office</b>');
  await ada.sees('Members: 1');
  const link = await ada.page.getByRole('textbox', { name: 'Link' }).inputValue();
  assert.deepEqual([link.split('?')[0], await findFaults(ada)], [url, []]);

  await bob.page.goto(provider.signInAddress());
  await bob.fill('Login', 'bob');
  await bob.page.waitForURL(`${url}#*`);
  await bob.page.goto(`${link}).`);
  await bob.started();
  await bob.page.getByRole('heading', { name: '<b>Office</b>' }).waitFor();
  await bob.press('Join the league');
  await bob.sees('Members: 2');
  await bob.press('Close');
  assert.match(await bob.get('player'), /bob/);

  await provider.rotate('ES256');
  provider.withdraw();
  await bob.read((_, token) => void (sessionStorage.token = token), await provider.signIn('bob'));
  await bob.reload();
  await bob.until((game) => game.attempts === 3);
  const bobs = await playAs(bob, undefined, adas);

  await ada.press('Close');
  await ada.press(/^Place/);
  await ada.sees('Members: 2');
  const lists = await Promise.all([0, 1].map((at) => ada.page.locator('.rows').nth(at).locator('li').allInnerTexts()));
  const [{ name }] = (await arcade.visitor().ask('GET', BOARD)).top.filter(({ score }) => score === bobs);
  const expected = [`1 ${name} ${bobs.toLocaleString('en')}`, `2 Ada ${adas.toLocaleString('en')}`];
  assert.deepEqual(
    lists.map((rows) => rows.map((row) => row.replace(/\s+/g, ' ').trim())),
    [expected, expected],
  );
  assert.notEqual(name, realNameOf('bob'));
});
