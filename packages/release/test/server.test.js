// The server's archive, as someone uses it who has nothing else.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '../../arcade/src/client.ts';
import { FIXTURES, restoreFixture } from '../../arcade/src/fixtures.ts';
import { startNginx } from '../../arcade/src/proxies.ts';
import { runArcade } from '../../arcade/src/server.ts';
import { arcadeFor, BOARD, enter, newDatabase, onBoth, rank, todaysRounds } from '../../arcade/test/kit.js';
import { playOut, SHOP, shopPage, visitShop } from '../../arcade/test/pages.js';
import { VERSION } from '../../tooling/src/version.ts';
import { assertPapers, scratch, serverArchive, unpack } from './files.js';
import { followFirstContest } from './first-contest.js';

const archive = await serverArchive();
const folder = unpack(archive);
process.env.SERVER_BINARY = join(folder, 'arcade');
const packed = (t, database, settings) => arcadeFor(t, database, { ARCADE_SITE: undefined, ...settings });

test('the manual leads from an empty folder to a branded contest with a winner', (t) => followFirstContest(t, archive));

test('it has the changelog and the licences, and says its version', async (t) => {
  assertPapers(folder, 'tokio', 'ring', 'chart.js', '@fontsource/anton', 'glam');
  assert.equal((await runArcade(['--version'], {})).stdout, `arcade ${VERSION}\n`);
  const arcade = await packed(t);
  assert.deepEqual(await (await fetch(`${arcade.origin}/healthz`)).json(), { ok: true, version: VERSION });
  assert.match(await (await fetch(`${arcade.origin}/LICENSES.txt`)).text(), /\nlit-html /);
  assert.match((await arcade.command('check')).stdout, /The site has the admin page/);
});

test('the site inside answers as a folder would, and ARCADE_SITE outranks it', async (t) => {
  const visitor = (await packed(t)).visitor();
  const statuses = { '/': 200, '/admin': 307, '/admin/': 200, '/styles/': 404, '/none.js': 404, '/%2e%2e/arcade': 404 };
  for (const [path, status] of Object.entries(statuses))
    assert.equal((await visitor.send('GET', path)).status, status, path);
  assert.match((await visitor.send('GET', '/admin/')).headers['content-security-policy'], /default-src 'none'/);

  const site = scratch();
  writeFileSync(join(site, 'og-own.js'), '// Ours');
  const other = (await packed(t, undefined, { ARCADE_SITE: site })).visitor();
  assert.equal((await other.send('GET', '/og-arcade.js')).status, 404);
  const { body, headers } = await other.send('GET', `/${VERSION}/og-own.js`);
  assert.deepEqual([body, headers['cache-control']], ['// Ours', 'no-cache']);
});

test('its files are sent compressed, and only an address with the version is cached for good', async (t) => {
  const { origin } = await packed(t);
  const get = (path, headers) => fetch(origin + path, { headers: { 'accept-encoding': 'gzip', ...headers } });
  for (const [file, budget] of Object.entries({ 'og-monster-block.js': 60_000, 'og-monster-block.full.js': 100_000 })) {
    const [now, fixed] = [await get(`/${file}`), await get(`/${VERSION}/${file}`)];
    assert.deepEqual(
      [now, fixed].map(({ headers }) => headers.get('cache-control')),
      ['no-cache', 'public, max-age=31536000, immutable'],
    );
    assert.deepEqual([fixed.headers.get('content-encoding'), fixed.headers.get('vary')], ['gzip', 'accept-encoding']);
    assert.ok(fixed.headers.get('content-length') <= budget, `${file} is ${fixed.headers.get('content-length')} bytes`);
    const plain = await get(`/${file}`, { 'accept-encoding': 'identity' });
    assert.equal(plain.headers.get('content-encoding'), null);
    assert.notEqual(plain.headers.get('etag'), now.headers.get('etag'));
    assert.equal(await fixed.text(), await plain.text());
    assert.equal((await get(`/${file}`, { 'if-none-match': now.headers.get('etag') })).status, 304);
  }
  assert.equal((await get('/')).headers.get('content-encoding'), 'gzip');
  assert.equal((await get('/pictures/crate-shift.jpg')).headers.get('content-encoding'), null);
  for (const path of ['/1.0.0/og-arcade.js', `/${VERSION}/og-none.js`, `/${VERSION}/admin/`]) {
    const { status, headers } = await get(path);
    assert.deepEqual([status, headers.get('cache-control')], [404, 'no-cache'], path);
  }
});

test('another origin’s page ranks a round with the versioned addresses and integrity', async (t) => {
  const { origin } = await packed(t, undefined, { ARCADE_ORIGINS: SHOP });
  const pinned = {};
  for (const file of ['og-monster-block.full.js', 'og-arcade.js']) {
    const hash = await crypto.subtle.digest('SHA-384', await (await fetch(`${origin}/${file}`)).arrayBuffer());
    pinned[file] = `/${VERSION}/${file}" crossorigin integrity="sha384-${Buffer.from(hash).toString('base64')}"`;
  }
  const pin = (lines) => lines.replace(/\/(og-[\w.-]+\.js)"/g, (_, file) => pinned[file]);
  const game = await visitShop(t, shopPage(origin, undefined, pin));
  assert.equal(await game.page.locator('script[integrity]').count(), 2);
  await game.until((game) => game.attempts === 3);
  await game.press('Play');
  await game.enters('ready');
  await playOut(game, 'monster-block');
  await game.sees('Place 1 of 1');
});

onBoth('it takes over a database of the first release', async (t, database, kind) => {
  await restoreFixture(1, database);
  const { cookie, answers, handIn } = JSON.parse(readFileSync(`${FIXTURES}/database-1.json`, 'utf8'))[kind];
  const guest = (await packed(t, database)).visitor({ cookie });
  assert.deepEqual(await guest.ask('GET', 'saves/monster-block'), answers['saves/monster-block']);
  assert.deepEqual(await guest.ask('PUT', handIn.path, { replay: handIn.replay }), handIn.answer);
});

test('two share one PostgreSQL behind the shipped nginx file, rooms included', async (t) => {
  const database = await newDatabase('PostgreSQL');
  const settings = (instance) => ({ ARCADE_BEHIND_PROXY: 'true', ARCADE_INSTANCE: instance });
  const [a, b] = await Promise.all(['a', 'b'].map((instance) => packed(t, database, settings(instance))));
  const file = readFileSync(join(folder, 'deploy/nginx-two.conf'), 'utf8');
  const proxy = await startNginx(a.origin, file.replaceAll('127.0.0.1:5175', new URL(b.origin).host));
  t.after(proxy.close);
  async function guest(name) {
    const client = new Client(proxy.origin, {}, { ca: proxy.ca });
    await client.ask('PUT', 'me', { name });
    return client;
  }
  const [ada, bo] = [await guest('Ada'), await guest('Bo')];
  const rounds = await todaysRounds({ guest }, 2);
  assert.deepEqual([(await rank(bo, rounds[1])).place, (await rank(ada, rounds[0])).place], [1, 1]);
  for (const instance of [a, b])
    assert.equal(
      (await instance.visitor({ ...bo.headers, 'x-forwarded-for': '127.0.0.1' }).ask('GET', BOARD)).you.place,
      2,
    );

  const homes = new Set();
  for (let count = 0; homes.size < 2; count++) {
    const owner = await guest(`Owner ${count}`);
    if (count % 2) await owner.ask('GET', 'me');
    const { room } = await owner.ask('POST', 'rooms');
    homes.add(room[0]);
    const lines = [await enter(owner, room), await enter(bo, room)];
    await lines[0].next(({ people }) => people?.length === 2);
    await owner.ask('POST', `rooms/${room}/orders`, { order: 'start' });
    await lines[1].next((message) => message instanceof Uint32Array);
    for (const { socket } of lines) socket.close();
    assert.ok(count < 20, 'Every room is at one instance');
  }
  const quickMatch = async (client) => (await client.ask('POST', 'quick-match')).room;
  assert.equal(await quickMatch(ada), await quickMatch(await guest('Cy')));

  await a.stop();
  assert.equal((await bo.ask('GET', BOARD)).you.place, 2);
  assert.match(await quickMatch(ada), /^b-/);
});
