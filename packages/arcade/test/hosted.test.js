// A real browser, through a real nginx, while things go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Clock } from '../src/faults.ts';
import { documented, nginxWith, startNginx, UPGRADE } from '../src/proxies.ts';
import { arcadeFor, BOARD, onBoth } from './kit.js';
import { playOut, visit } from './pages.js';

async function visitThrough(t, arcade, configuration, slug, path = '') {
  const proxy = await startNginx(arcade.origin, configuration);
  const game = await visit(t, proxy.namedOrigin + path, slug, { ignoreHTTPSErrors: true });
  t.after(proxy.close);
  return game;
}

async function startRanked(game) {
  await game.press('Play');
  await game.enters('ready');
  await Promise.all([game.page.waitForResponse('**/attempts'), game.begin()]);
}

async function timedArcade(t, database, settings) {
  const clock = new Clock();
  clock.set('2027-03-01T12:00Z');
  return { clock, arcade: await arcadeFor(t, database, { ...clock.settings, ARCADE_EARLY: undefined, ...settings }) };
}

onBoth(
  'a ranked round with a three-minute pause, through the manual’s nginx over HTTPS, is on the board',
  async (t, database) => {
    const { clock, arcade } = await timedArcade(t, database, { ARCADE_BEHIND_PROXY: 'true' });
    const game = await visitThrough(t, arcade, documented('nginx')[0], 'monster-block');
    await startRanked(game);
    await game.page.keyboard.press('Escape');
    await game.enters('paused');
    await game.advance(180_000, { frameMs: 1000 });
    clock.step(180 + 45);
    await game.read((game) => game.resume());
    const { score } = await playOut(game, 'monster-block');
    await game.sees('Place 1 of 1');
    const { top } = await arcade.visitor({ 'x-forwarded-for': '192.0.2.1' }).ask('GET', BOARD);
    assert.deepEqual(
      top.map((row) => row.score),
      [score],
    );

    await Promise.all([game.page.waitForResponse('**/api/me'), game.page.reload()]);
    assert.deepEqual(
      (await game.page.context().cookies()).map(({ name, secure }) => [name, secure]),
      [['arcade', true]],
    );
  },
);

onBoth('when the server’s clock steps back, the page sends the round again until it is ranked', async (t, database) => {
  const { clock, arcade } = await timedArcade(t, database);
  const game = await visit(t, arcade.origin, 'monster-block');
  await startRanked(game);
  clock.step(-600);
  await playOut(game, 'monster-block');
  await game.sees('Your score waits here');
  clock.step(600 + 45);
  await game.sees('Place 1 of 1');
});

test('a round that comes after its board has closed says so', async (t) => {
  const { clock, arcade } = await timedArcade(t);
  const game = await visit(t, arcade.origin, 'monster-block');
  await startRanked(game);
  clock.set('2027-03-02T01:00Z');
  await playOut(game, 'monster-block');
  await game.sees('that day’s board has closed');
});

async function openRoom(game) {
  await game.press('Online');
  await game.press('Open a room');
}

const UNDER_A_PATH = nginxWith(UPGRADE).replace(/location \/ {(.*?);/s, 'location /games/ {$1/;');
for (const [name, configuration, path] of [
  ['a bare proxy_pass under a path', UNDER_A_PATH, '/games'],
  ['a bare proxy_pass with no HTTPS', nginxWith(UPGRADE, '80')],
  ['Host $host on another port', nginxWith(`${UPGRADE} proxy_set_header Host $host;`)],
])
  test(`through ${name}, with nothing set, a browser joins a room`, async (t) => {
    const game = await visitThrough(t, await arcadeFor(t), configuration, 'mallet-ring', path);
    await openRoom(game);
    await game.page.locator('[role=dialog] .people .you').waitFor();
  });

test('through a proxy that carries no sockets, the page gives up and says so', async (t) => {
  const game = await visitThrough(t, await arcadeFor(t, undefined, { logs: /Upgrade/ }), nginxWith(''), 'mallet-ring');
  await openRoom(game);
  await game.sees('The room can’t be reached from here');
});

test('behind a proxy that asks for a password, a round is ranked', async (t) => {
  const arcade = await arcadeFor(t);
  const guard = `if ($http_authorization != "Basic ${btoa('staff:secret')}") { add_header WWW-Authenticate 'Basic realm="x"' always; return 401; }`;
  const proxy = await startNginx(arcade.origin, nginxWith(`${UPGRADE} ${guard}`));
  const httpCredentials = { username: 'staff', password: 'secret' };
  const game = await visit(t, proxy.namedOrigin, 'monster-block', { ignoreHTTPSErrors: true, httpCredentials });
  t.after(proxy.close);
  await startRanked(game);
  await playOut(game, 'monster-block');
  await game.sees('Place 1 of 1');
});
