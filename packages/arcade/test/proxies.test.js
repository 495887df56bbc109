// Behind real nginx and Caddy, with the headers that a browser sends. `hosted.test.js` has a real browser.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from '../src/client.ts';
import { KINDS } from '../src/databases.ts';
import { documented, nginxWith, startCaddy, startNginx, UPGRADE } from '../src/proxies.ts';
import { startArcade } from '../src/server.ts';
import { arcadeFor, assertRefused, enter, newDatabase, onBoth, rank, SAVE, stateOf, todaysRounds } from './kit.js';

async function behind(t, arcade, configuration, start = startNginx) {
  const proxy = await start(arcade.origin, configuration);
  t.after(proxy.close);
  /** A page's own requests have no Origin when they only read, and Chromium's sockets have nothing else. */
  function browser(path = '', localAddress = undefined) {
    const client = new Client(proxy.origin + path, {}, { ca: proxy.ca, localAddress });
    const sending = (headers) => new Client(client.origin, { ...client.headers, ...headers }, client.line);
    return Object.assign(client, {
      async send(method, ...rest) {
        const sender = sending({ 'sec-fetch-site': 'same-origin', ...(method !== 'GET' && { origin: proxy.origin }) });
        const reply = await sender.send(method, ...rest);
        if (sender.headers.cookie) client.headers.cookie = sender.headers.cookie;
        return reply;
      },
      socket: (room) => sending({ origin: proxy.origin }).socket(room),
      bare: sending,
    });
  }
  return { ...proxy, browser };
}

async function assertRoomWorks(guest) {
  const { room } = await guest.ask('POST', 'rooms');
  const line = await enter(guest, room);
  await line.next(({ isOwnerHere }) => isOwnerHere);
  line.socket.close();
}

/** These wait while the other tests run, and the last test asks what came of it. */
const idlers = Object.keys(KINDS).map(async (kind) => {
  const arcade = await startArcade(await newDatabase(kind), { ARCADE_BEHIND_PROXY: 'true' });
  const socket = connect(new URL(arcade.origin).port, '127.0.0.1').on('error', () => {});
  const [closed, answers] = [new Promise((resolve) => socket.on('close', () => resolve('closed'))), []];
  for (const pause of [0, 62_000]) {
    await Promise.race([wait(pause, 0, { ref: false }), closed]);
    socket.write('GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n');
    answers.push(
      `${await Promise.race([new Promise((resolve) => socket.once('data', resolve)), closed])}`.slice(0, 12),
    );
  }
  await arcade.stop();
  return answers;
});

for (const [language, start] of [
  ['nginx', startNginx],
  ['caddyfile', startCaddy],
])
  for (const [at, path] of ['', '/games'].entries())
    onBoth(
      `the manual’s ${language} for ${path || '/'} carries the site, a round, a room and each visitor’s address`,
      async (t, database) => {
        const arcade = await arcadeFor(t, database, {
          ARCADE_BEHIND_PROXY: 'true',
          ARCADE_PATH: path,
          ARCADE_GUESTS: '1',
          logs: /ARCADE_GUESTS/,
        });
        const proxy = await behind(t, arcade, documented(language)[at], start);
        const [ada, bo] = [proxy.browser(path, '127.0.0.2'), proxy.browser(path, '127.0.0.3')];
        const page = await ada.send('GET', '/');
        assert.match(page.body, /arcade\.js/);
        assert.equal((await ada.bare({ 'if-none-match': page.headers.etag }).send('GET', '/')).status, 304);
        const { headers } = await ada.send('PUT', '/api/me', { name: 'Ada' });
        assert.match(headers['set-cookie'][0], RegExp(`Secure; Path=${path}/;`));
        await assertRefused(proxy.browser(path, '127.0.0.2'), 'PUT', 'me', { name: 'Cy' }, 429, 'too-many');

        const [round] = await todaysRounds({ guest: (name) => bo.ask('PUT', 'me', { name }).then(() => bo) }, 1);
        assert.equal((await rank(ada, round)).place, 1);
        await ada.ask('PUT', SAVE, { version: 0, state: stateOf({ long: 'x'.repeat(1e6) }) });
        await assertRoomWorks(ada);
        for (const folder of path ? [path, `${path}/styles`] : ['/styles']) {
          const { location } = (await proxy.browser().send('GET', folder)).headers;
          assert.equal(new URL(location, proxy.origin + folder).pathname, `${folder}/`);
        }
      },
    );

onBoth('a cookie that was set over HTTPS never loses Secure, with nothing set', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const ada = (await behind(t, arcade, nginxWith('proxy_set_header Host $http_host;'))).browser();
  const cookieOf = async (reply) => (await reply).headers['set-cookie']?.[0];
  assert.match(await cookieOf(ada.send('PUT', '/api/me', { name: 'Ada' })), /Secure/);
  // Nothing tells the scheme, or a proxy behind the one with the certificate says that it is plain.
  for (const client of [ada, ada.bare(), ada.bare({ 'x-forwarded-proto': 'http' })])
    assert.match(await cookieOf(client.send('GET', '/api/me')), /Secure/);

  const origin = arcade.origin;
  const plain = await arcade.guest('Bo', { origin });
  assert.doesNotMatch(
    await cookieOf(arcade.visitor({ cookie: plain.headers.cookie }).send('GET', '/api/me')),
    /Secure/,
  );
});

test('a cookie of format 1 is renewed only by a request that shows its scheme, and then opens rooms', async (t) => {
  const [database, fixture] = [await newDatabase(), new URL('fixtures/database-1', import.meta.url).pathname];
  copyFileSync(`${fixture}.sqlite`, database.slice('sqlite:'.length));
  const proxy = await behind(t, await arcadeFor(t, database), nginxWith(UPGRADE));
  const ada = proxy.browser();
  ada.headers.cookie = JSON.parse(readFileSync(`${fixture}.json`, 'utf8')).SQLite.cookie;
  const { body, headers } = await ada.bare().send('GET', '/api/me');
  assert.deepEqual([body.player.name, headers['set-cookie']], ['Ada', undefined]);
  ada.headers.referer = `${proxy.origin}/`;
  assert.match((await ada.send('GET', '/api/me')).headers['set-cookie'][0], /Secure/);
  delete ada.headers.referer;
  await assertRoomWorks(ada);
});

for (const [name, lines] of [
  ['a bare proxy_pass', ''],
  ['Host $host on another port', 'proxy_set_header Host $host;'],
])
  onBoth(`with ${name}, our own pages are let in and no other is`, async (t, database) => {
    const arcade = await arcadeFor(t, database, { logs: /ARCADE_ORIGINS/ });
    const ada = (await behind(t, arcade, nginxWith(`${lines} ${UPGRADE}`))).browser();
    await ada.ask('PUT', 'me', { name: 'Ada' });
    await assertRoomWorks(ada);

    const { room } = await ada.ask('POST', 'rooms');
    for (const [origin, site] of [
      ['https://other.example', 'cross-site'],
      ['https://127.0.0.1:9', 'same-site'],
    ]) {
      // Following another site's link must not make that site the guest's own.
      const led = ada.bare({ referer: `${origin}/`, 'sec-fetch-site': site });
      await led.ask('GET', 'me');
      ada.headers.cookie = led.headers.cookie;
      for (const headers of [{ origin }, { origin, 'sec-fetch-site': site, 'x-requested-with': 'arcade' }])
        assert.match(
          await assertRefused(ada.bare(headers), 'PUT', 'me', { name: 'Bo' }, 403, 'bad-origin'),
          /ARCADE_ORIGINS.*Host/,
        );
      assert.match(`${await once(ada.bare({ origin }).socket(room), 'error')}`, /403/);
    }
  });

onBoth(
  'two arcades under one host, with nothing set, each keep their guest beside others’ cookies',
  async (t, database, kind) => {
    const arcades = [await arcadeFor(t, database), await arcadeFor(t, await newDatabase(kind))];
    const second = `location /two/ { proxy_pass ${arcades[1].origin}/; }`;
    const proxy = await behind(
      t,
      arcades[0],
      nginxWith('').replace(/location \/ {(.*?);/s, `${second} location /one/ {$1/;`),
    );
    const jar = new Map([['theme', 'çay']]);
    async function ask(path, method, content) {
      const client = proxy.browser(path);
      client.headers.cookie = [...jar].map((pair) => pair.join('=')).join('; ');
      const { body, headers } = await client.send(method, '/api/me', content);
      jar.set(.../^(.*?)=(.*?);/.exec(headers['set-cookie']).slice(1));
      return body.player.name;
    }
    for (const path of ['/one', '/two']) await ask(path, 'PUT', { name: path });
    for (const path of ['/one', '/two', '/one']) assert.equal(await ask(path, 'GET'), path);
  },
);

onBoth('where the proxy passes no Upgrade on, the log names the cause', async (t, database) => {
  const arcade = await arcadeFor(t, database, { logs: /Upgrade/ });
  const ada = (await behind(t, arcade, nginxWith('proxy_set_header Host $http_host;'))).browser();
  await ada.ask('PUT', 'me', { name: 'Ada' });
  const { room } = await ada.ask('POST', 'rooms');
  for (let tries = 0; tries < 3; tries++) assert.match(`${await once(ada.socket(room), 'error')}`, /400/);
  assert.equal((await arcade.logged(/no Upgrade header.*proxy/)).length, 1);
});

for (const [name, header, settings, logs] of [
  ['an address with a port', 'X-Forwarded-For $remote_addr:$remote_port', {}],
  ['IPv6 with a port', 'X-Forwarded-For [::ffff:$remote_addr]:$remote_port', {}],
  ['a balancer’s address last', 'X-Forwarded-For "$proxy_add_x_forwarded_for, 10.0.0.7"', { ARCADE_PROXY_HOPS: '2' }],
  ['another header', 'X-Real-IP $remote_addr', { ARCADE_PROXY_HEADER: 'X-Real-IP' }],
  ['Forwarded', `Forwarded 'for="$remote_addr:$remote_port";proto=https'`, { ARCADE_PROXY_HEADER: 'Forwarded' }],
  ['a balancer’s address, unasked', 'X-Forwarded-For "192.0.2.1, 10.0.0.7"', {}, /raise ARCADE_PROXY_HOPS/],
  ['no address', 'X-Forwarded-For unknown', {}, /"unknown" where an address should be/],
  ['no header', 'X-Real-IP $remote_addr', {}, /0 entries.*ARCADE_PROXY_HEADER/],
])
  onBoth(
    `with ${name}, ${logs ? 'the log says that all share one allowance' : 'each visitor has their own allowance'}`,
    async (t, database) => {
      const allowed = RegExp(`ARCADE_GUESTS|${logs?.source}`);
      const arcade = await arcadeFor(t, database, {
        ARCADE_BEHIND_PROXY: 'true',
        ARCADE_GUESTS: '1',
        ...settings,
        logs: allowed,
      });
      const proxy = await behind(t, arcade, nginxWith(`proxy_set_header Host $http_host; proxy_set_header ${header};`));
      const statuses = [];
      for (const last of [2, 2, 3]) {
        const client = proxy.browser('', `127.0.0.${last}`);
        client.headers['x-forwarded-for'] = `10.9.9.${statuses.length}`;
        if (name === 'no header') delete client.headers['x-forwarded-for'];
        statuses.push((await client.send('PUT', '/api/me', { name: 'Ada' })).status);
      }
      assert.deepEqual(statuses, [200, 429, logs ? 429 : 200]);
      if (logs) assert.equal((await arcade.logged(logs)).length, 1);
    },
  );

test('behind a proxy, an idle connection outlasts a balancer’s 60 s (both databases)', async () => {
  assert.deepEqual((await Promise.all(idlers)).flat(), Array(4).fill('HTTP/1.1 200'));
});
