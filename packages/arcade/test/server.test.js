// Starting, stopping, the site, origins and limits.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { VERSION } from '../../tooling/src/version.ts';
import { parse } from 'yaml';
import { ROOT } from '../../tooling/src/paths.ts';
import { API, arcadeFor, assertFits, assertRefused, enter, onBoth } from './kit.js';

const source = (path) => readFileSync(ROOT + path, 'utf8');

async function dial({ origin }, said = '') {
  const socket = connect(new URL(origin).port, '127.0.0.1');
  await once(socket, 'connect');
  socket.write(said);
  return socket;
}

onBoth('it is healthy, and finishes a request that is under way when it is told to stop', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  assert.deepEqual((await arcade.visitor().send('GET', '/healthz')).body, { ok: true, version: VERSION });
  const body = '{"name":"Ada"}';
  const socket = await dial(
    arcade,
    `PUT /api/me HTTP/1.1\r\nhost: a\r\nexpect: 100-continue\r\ncontent-length: ${body.length}\r\n\r\n`,
  );
  await once(socket, 'data');
  const [stopped, answer] = [arcade.stop(), text(socket)];
  while (!arcade.log().includes('Stopping')) await new Promise(setImmediate);
  socket.write(body);
  assert.match(await answer, /200 OK[^]*"Ada"/);
  assert.equal(await stopped, 0);
});

test('it serves the site with its tag turned to this server, and nothing outside it', async (t) => {
  const client = (await arcadeFor(t)).visitor();
  for (const page of ['/', '/crate-shift.html', '/mallet-ring.html?room=1'])
    assert.match((await client.send('GET', page)).body, /<og-arcade>/);
  assert.match(source('demo/dist/index.html'), /<og-arcade server="none">/);
  assert.equal((await client.send('GET', '/og-mallet-ring.js')).body, source('demo/dist/og-mallet-ring.js'));
  for (const path of ['/nothing', '/..%2fpackage.json', '/%2e%2e%2f%2e%2e%2fCargo.toml'])
    assert.equal((await client.send('GET', path)).status, 404);
  await assertRefused(client, 'GET', 'nothing', undefined, 404, 'not-found');
  await assertRefused(client, 'PATCH', 'me', undefined, 405, 'wrong-method');
});

test('the OpenAPI file is what the server’s types make; `npm run arcade-openapi` writes it afresh', async (t) => {
  assert.deepEqual(parse((await (await arcadeFor(t)).visitor().send('GET', '/api/openapi.yaml')).body), API);
});

// Schemathesis found each of these.
test('a request that is refused for its form is one that the OpenAPI file rules out', async (t) => {
  const ada = await (await arcadeFor(t)).guest('Ada');
  const [{ room }, { ticket }] = [
    await ada.ask('POST', 'rooms'),
    await ada.ask('POST', 'daily/monster-block/attempts'),
  ];
  const turn = { order: 'next-turn', hunters: [], effects: ['ice'] };
  for (const [method, path, schema, good, bad] of [
    ['POST', `rooms/${room}/orders`, 'Order', turn, { ...turn, effects: [''] }],
    [
      'PUT',
      'saves/monster-block',
      'OfferedSave',
      { version: 0, state: { gameId: 'game-monster-block' } },
      { version: 0, state: {} },
    ],
    ['PUT', 'me', 'Named', { name: 'Ada' }, { name: 'A\u0001' }],
    ['PUT', `attempts/${ticket}`, 'HandedIn', { replay: 'A' }, { replay: '' }],
  ]) {
    assertFits(`#/components/schemas/${schema}`, good);
    assert.throws(() => assertFits(`#/components/schemas/${schema}`, bad), schema);
    assert.match(`${(await ada.send(method, `/api/${path}`, bad)).status}`, /400|422/);
  }
  const parameter = (route, name) => API.paths[route].get.parameters.find((each) => each.name === name).schema;
  assert.doesNotMatch('a\tb', RegExp(parameter('/api/leaders', 'season').pattern));
  assert.match((await ada.send('GET', '/api/leaders?season=a%09b')).body.message, /tab/);
  const { maximum } = parameter('/api/daily/{game}', 'day');
  assert.equal((await ada.ask('GET', `daily/monster-block?day=${maximum}`)).players, 0);
  assert.equal((await ada.send('GET', `/api/daily/monster-block?day=${maximum + 1}`)).status, 400);
});

onBoth('a file’s validator comes from its content, whatever its date', async (t, database) => {
  const site = mkdtempSync(join(tmpdir(), 'site-'));
  t.after(() => rmSync(site, { recursive: true }));
  const arcade = await arcadeFor(t, database, { ARCADE_SITE: site });
  for (const name of ['game.js', 'index.html']) {
    const deploy = (content) => (writeFileSync(join(site, name), content), utimesSync(join(site, name), 1, 1));
    const get = (headers, method = 'GET') => arcade.visitor(headers).send(method, `/${name}`);
    deploy('// one');
    const { etag } = (await get()).headers;
    assert.equal((await get({}, 'HEAD')).headers.etag, etag);
    // A proxy that compresses makes it weak.
    for (const tag of [etag, `W/${etag}`]) assert.equal((await get({ 'if-none-match': tag })).status, 304);
    deploy('// two');
    const date = new Date(1000).toUTCString();
    for (const cached of [
      { 'if-none-match': etag },
      { 'if-modified-since': date },
      { range: 'bytes=3-', 'if-range': date },
    ])
      assert.equal((await get(cached)).body, '// two');
  }
});

test('at the level debug each request has a line with its id, and no ticket or name', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_LOG: 'debug' });
  const ada = await arcade.guest('Lovelace');
  const { ticket } = await ada.ask('POST', 'daily/monster-block/attempts');
  const { headers } = await ada.send('PUT', `/api/attempts/${ticket}`, { replay: '' });
  assert.match((await arcade.logged(RegExp(headers['x-request-id'])))[0], /PUT \/api\/attempts\/{ticket}.*status=422/);
  assert.doesNotMatch(arcade.log(), RegExp(`${ticket}|Lovelace`));
});

test('another origin is let in only from the list, for sockets too', async (t) => {
  const arcade = await arcadeFor(t, undefined, {
    ARCADE_ORIGINS: 'https://friend.example,http://localhost:3000',
    logs: /ARCADE_ORIGINS/,
  });
  const ada = await arcade.guest('Ada', { origin: arcade.origin });
  const { room } = await ada.ask('POST', 'rooms');
  const from = (origin) => arcade.visitor({ ...ada.headers, origin, 'access-control-request-method': 'PUT' });
  for (const method of ['OPTIONS', 'GET']) {
    const { headers } = await from('https://friend.example').send(method, '/api/me');
    assert.equal(headers['access-control-allow-origin'], 'https://friend.example');
  }
  assert.match((await from('https://friend.example').send('GET', '/api/me')).headers['set-cookie'][0], /Secure/);
  (await enter(from('https://friend.example'), room)).socket.close();

  for (const origin of ['https://friend.example.org', 'http://friend.example', 'http://127.0.0.1', 'null']) {
    assert.equal((await from(origin).send('OPTIONS', '/api/me')).headers['access-control-allow-origin'], undefined);
    await assertRefused(from(origin), 'POST', 'daily/monster-block/attempts', undefined, 403, 'bad-origin');
    assert.match(`${await once(from(origin).socket(room), 'error')}`, /403/);
  }
  assert.equal((await ada.ask('GET', 'daily/monster-block')).attemptsLeft, 3);
});

test('one address that asks too often is refused, and another isn’t', async (t) => {
  const arcade = await arcadeFor(t, undefined, {
    ARCADE_REQUESTS: '1',
    ARCADE_GUESTS: '2',
    ARCADE_BEHIND_PROXY: 'true',
    logs: /ARCADE_(REQUESTS|GUESTS)/,
  });
  const from = (address) => arcade.visitor({ 'x-forwarded-for': address });
  // What comes before the proxy's own entry is the visitor's claim, and one network has many IPv6 addresses.
  const flood = await Promise.all(
    [...Array(100).keys()].map((at) => from(`192.0.2.${at}, 2001:db8::${at}`).send('GET', '/api/me')),
  );
  assert.ok(flood.filter(({ body }) => body.reason === 'too-many').length > 50);
  await from('192.0.2.1').ask('PUT', 'me', { name: 'Ada' });
  await from('192.0.2.1').ask('PUT', 'me', { name: 'Bo' });
  assert.match(await assertRefused(from('192.0.2.1'), 'PUT', 'me', { name: 'Cy' }, 429, 'too-many'), /guests/);
  for (const setting of [/ARCADE_REQUESTS/, /ARCADE_GUESTS/]) assert.equal((await arcade.logged(setting)).length, 1);
});

test('with no proxy, a forwarded address counts for nothing', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_GUESTS: '1', logs: /ARCADE_(GUESTS|BEHIND_PROXY)/ });
  await arcade.guest('Ada', { 'x-forwarded-for': '192.0.2.1' });
  await assertRefused(arcade.visitor({ 'x-forwarded-for': '192.0.2.2' }), 'PUT', 'me', { name: 'Bo' }, 429, 'too-many');
  await arcade.logged(/ARCADE_BEHIND_PROXY is off/);
});

test('a request that is too large or malformed is refused without waiting for the rest', async (t) => {
  const arcade = await arcadeFor(t);
  const answerTo = async (said) => {
    const socket = await dial(arcade, said);
    const [answer] = await once(socket, 'data');
    socket.destroy();
    return `${answer}`;
  };
  const head = 'PUT /api/me HTTP/1.1\r\nhost: a\r\n';
  assert.match(await answerTo(`${head}content-length: 999999999\r\n\r\n`), /^HTTP\/1.1 413/);
  assert.match(
    await answerTo(`${head}transfer-encoding: chunked\r\n\r\nffff\r\n${'x'.repeat(9000)}`),
    /^HTTP\/1.1 413/,
  );
  assert.match(await answerTo(`${head}x-filler: ${'x'.repeat(17_000)}`), /^HTTP\/1.1 431/);
  assert.match(await answerTo('\0\x01nonsense\r\n\r\n'), /^HTTP\/1.1 400/);
  await assertRefused(arcade.visitor(), 'PUT', 'me', '['.repeat(8000), 400, 'bad-request');
});

test('connections have a limit, and one that says nothing gives up its place', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_CONNECTIONS_EACH: '2', logs: /ARCADE_CONNECTIONS_EACH/ });
  const health = 'GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n';
  const idle = [await dial(arcade, health), await dial(arcade, health)];
  await Promise.all(idle.map((socket) => once(socket, 'data')));
  const ended = Promise.all(idle.map(text));
  assert.match(await text(await dial(arcade)), /503[^]*"reason":"busy"/);
  await arcade.logged(/ARCADE_CONNECTIONS_EACH/);
  await ended;
  let reply;
  do
    reply = await arcade
      .visitor()
      .send('GET', '/healthz')
      .catch(() => ({}));
  while (reply.status !== 200);
});
