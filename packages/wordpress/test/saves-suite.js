// A user's save, when things go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accountHas, block, copiesOf, device, eventually, gameOn, hasRounds, newUser } from './kit.js';
import { playRound, reload, signIn, signOut, site, visit } from './kit.js';
import { PASSWORD } from './site.js';

const SAVES = /og-games\/v1\/saves|og-games%2Fv1%2Fsaves/;
const publish = () => site.publish(block({ game: 'monster-block', mode: 'random' }));
const comesBackTo = (game) => game.read(() => document.dispatchEvent(new Event('visibilitychange')));
const notice = (game) => game.page.locator('.og-games-notice');

test('devices and tabs that each know only their own round lose none, even with a stale nonce', async (t) => {
  const url = await publish();
  const user = await newUser('two-devices');
  const [phone, desk] = [await visit(await device(t, user), url), await visit(await device(t, user), url)];
  const first = await playRound(phone);
  await accountHas(user, [first]);
  await site.php(`update_option('nonce_age', 'a day later');`);
  const second = await playRound(desk);
  await hasRounds(desk, [first, second]);
  await comesBackTo(phone);
  await hasRounds(phone, [first, second]);
  await accountHas(user, [first, second]);
  assert.equal(await notice(desk).count(), 0);

  // A second tab has them at once, and only looking writes nothing.
  const written = [];
  desk.page.context().on('request', (request) => request.postData() && written.push(request.url()));
  const tab = await visit(desk.page.context(), url);
  await hasRounds(tab, [first, second]);
  await tab.page.waitForLoadState('networkidle');
  assert.deepEqual(written, []);
  const third = await playRound(tab);
  await hasRounds(desk, [first, second, third]);
  await accountHas(user, [first, second, third]);
});

test('a round that a cut line holds up is said to wait, and is sent when the line is back or by the next visit', async (t) => {
  const url = await publish();
  const user = await newUser('cut-line');
  const context = await device(t, user);
  const game = await visit(context, url);
  await context.setOffline(true);
  const first = await playRound(game);
  assert.match(await notice(game).innerText(), /hasn’t reached your account yet/);
  await context.setOffline(false);
  await notice(game).waitFor({ state: 'detached' });
  await accountHas(user, [first]);

  await context.route(SAVES, (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
  const second = await playRound(game);
  await notice(game).waitFor();
  await game.page.close();
  await context.unrouteAll();
  await accountHas(user, [first]);
  await visit(context, url);
  await accountHas(user, [first, second]);
});

test('people who share a browser and a cached page keep their own saves, through signing in and out', async (t) => {
  const url = await publish();
  const [cleo, dan] = [await newUser('cleo'), await newUser('dan')];
  const context = await device(t);
  const cached = await (await fetch(url)).text();
  await context.route(url, (route) => route.fulfill({ body: cached, contentType: 'text/html' }));
  let game = await visit(context, url);
  const visitors = await playRound(game);

  await signIn(context, cleo);
  game = await reload(game);
  await eventually(async () => assert.match(await game.read((game) => game.player), /^account/));
  await hasRounds(game, []);
  await signOut(context);
  const cleos = await playRound(game);
  await notice(game).getByText('You have been signed out').waitFor();
  // Whoever sits down after her can't play as her.
  await hasRounds(game, [visitors]);

  await signIn(context, dan);
  await game.read((game) => game.home());
  await comesBackTo(game);
  await notice(game).waitFor({ state: 'detached' });
  await hasRounds(game, []);
  assert.deepEqual([await copiesOf(cleo), await copiesOf(dan)], [[], []]);

  await signIn(context, cleo);
  game = await reload(game);
  await accountHas(cleo, [cleos]);
  await signOut(context);
  await hasRounds(await reload(game), [visitors]);
});

test('a user whose login runs out sees their result and a warning, plays on, and loses no round', async (t) => {
  const user = await newUser('expired');
  const context = await device(t, user, { width: 320, height: 568 });
  const game = await visit(context, await publish());
  const scores = [await playRound(game)];
  await accountHas(user, scores);
  await site.php(`WP_Session_Tokens::get_instance(get_user_by('login', $input)->ID)->destroy_all();`, user);
  scores.push(await playRound(game));
  await notice(game).getByText('You have been signed out').waitFor();
  await comesBackTo(game);
  await game.page.waitForLoadState('networkidle');
  assert.equal(await game.phase(), 'result');
  const [warning, frame] = [await notice(game).boundingBox(), await game.element.boundingBox()];
  assert.ok(warning.y >= frame.y + 56 && warning.y + warning.height < frame.y + frame.height / 3);
  scores.push(await playRound(game));

  await notice(game).getByRole('link', { name: 'Sign in again' }).click();
  await game.page.waitForFunction(`document.activeElement.id === 'user_login'`, undefined, { polling: 50 });
  await game.page.locator('#user_login').fill(user);
  await game.page.locator('#user_pass').fill(PASSWORD);
  await game.page.keyboard.press('Enter');
  await accountHas(user, scores);
});

test('in a classic theme, several games on a page each keep their save, and a link goes to its own', async (t) => {
  await site.php(`switch_theme('twentytwentyone');`);
  t.after(() => site.php(`switch_theme('twentytwentythree');`));
  const user = await newUser('several');
  const games = ['[og_game game="Crate Shift"]', '[og_game mode="random"]', '[og_game mallet-ring]', '[og_game]'];
  const page = await site.publish(games.join('\n\n'));
  const game = await visit(await device(t, user), `${page}&block=77&beat=5#og-monster-block`);
  const [crates, ring] = [await gameOn(game.page, 'og-crate-shift'), await gameOn(game.page, 'og-mallet-ring')];
  assert.equal(await game.page.locator('script[src*="og-monster-block"]').count(), 1);
  assert.ok(Math.abs((await game.element.boundingBox()).y) < 200);
  assert.deepEqual([(await game.round()).block, await ring.phase()], [77, 'home']);
  assert.doesNotMatch(await crates.read((game) => game.shadowRoot.textContent), /Leave challenge/);

  await accountHas(user, [await playRound(game)]);
  await crates.element.locator('[part~=sound]').dispatchEvent('click');
  await eventually(async () => assert.equal((await copiesOf(user, 'crate-shift'))[0].extra.muted, true));
});

test('the routes take only a save of that game from its own user, and replace only what was merged', async (t) => {
  const url = await publish();
  const [user, stranger] = [await device(t, await newUser('routes')), await device(t)];
  const whoIs = async ({ request }) =>
    (await request.post(`${site.origin}/wp-admin/admin-ajax.php?action=og_games_visitor`)).json();
  const { player, nonce } = await whoIs(user);
  assert.deepEqual(await whoIs(stranger), { player: null });

  const save = (extra) => JSON.stringify({ version: 1, gameId: 'game-monster-block', bestScores: {}, extra });
  async function send(data, { request } = user, headers = { 'x-wp-nonce': nonce }) {
    const route = `${site.origin}/?rest_route=/og-games/v1/saves/monster-block`;
    const answer = await request.post(route, { headers, data: { player, save: save({}), ...data } });
    return answer.ok() ? (await answer.json()).copies : answer.status();
  }
  assert.deepEqual(
    [await send({}, stranger, {}), await send({}, user, {}), await send({ player: 'another' })],
    [401, 401, 403],
  );
  for (const junk of ['', '{', '[]', '"x"', '{"gameId":"game-crate-shift"}'])
    assert.equal(await send({ save: junk }), 400);
  assert.equal(await send({ save: save({ text: 'x'.repeat(600_000) }) }), 413);

  const awkward = { text: `\\ " ' </script> 🦖 %s` };
  await Promise.all([send({ save: save(awkward) }), send({ save: save(awkward) })]);
  const [first, second] = await send({ save: JSON.stringify({ version: 99, gameId: 'game-monster-block' }) });
  assert.deepEqual([JSON.parse(first.save), JSON.parse(second.save)], Array(2).fill(JSON.parse(save(awkward))));
  assert.equal((await send({ replaces: [first.id] })).length, 3);
  await Promise.all([send({}), send({})]);
  assert.equal(await send({}), 409);

  // The game merges the four that it can read, and leaves a later release's alone.
  const score = await playRound(await visit(user, url));
  await accountHas('routes', [score]);
  const copies = await copiesOf('routes');
  assert.deepEqual([copies.map(({ version }) => version), copies[1].extra.text], [[99, 1], awkward.text]);
});

test('WordPress exports and erases a save, and the browser doesn’t bring it back', async (t) => {
  const url = await publish();
  const user = await newUser('private');
  const game = await visit(await device(t, user), url);
  const score = await playRound(game);
  await accountHas(user, [score]);
  const tool = (name, email = `${user}@example.com`) =>
    site.php(`return apply_filters("wp_privacy_personal_data_$input[0]", [])['og-games']['callback']($input[1], 1);`, [
      name,
      email,
    ]);

  const rows = (await tool('exporters')).data[0].data;
  assert.equal(JSON.parse(rows.find(({ name }) => name === 'Monster Block').value).bestScores[0], score);
  assert.deepEqual(await tool('exporters', 'nobody@example.com'), { data: [], done: true });
  assert.equal((await tool('erasers', 'nobody@example.com')).items_removed, false);
  assert.deepEqual(await tool('erasers'), { items_removed: true, items_retained: false, messages: [], done: true });
  assert.deepEqual((await tool('exporters')).data, []);
  await hasRounds(await reload(game), []);
  assert.deepEqual(await copiesOf(user), []);
});
