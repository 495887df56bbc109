// What a page on another origin may read.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { arcadeFor } from './kit.js';

const [SHOP, STRANGER] = ['https://shop.example', 'https://stranger.example'];
const PREFLIGHT = { 'access-control-request-method': 'DELETE', 'access-control-request-headers': 'authorization' };

/** Gives the status, and who may read the answer. */
async function outcome(arcade, headers, method = 'GET') {
  const reply = await arcade.visitor(headers).send(method, '/api/me');
  return [reply.status, reply.headers['access-control-allow-origin']];
}

test('a page that isn’t listed can read why, and nothing else', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: SHOP, logs: /ARCADE_ORIGINS/ });
  const { token } = await arcade.visitor().ask('PUT', 'me', { token: true });
  const asked = { origin: STRANGER, host: 'private.internal' };
  const { headers, body } = await arcade.visitor(asked).send('GET', '/api/me');
  assert.deepEqual([body.reason, headers['access-control-allow-origin']], ['bad-origin', '*']);
  assert.match(body.message, /stranger\.example.*ARCADE_ORIGINS/);
  assert.doesNotMatch(body.message, /private\.internal/);
  await arcade.logged(/private\.internal/);
  for (const path of ['/api/me', '/api/daily/monster-block', '/api/nothing'])
    assert.deepEqual(
      (await arcade.visitor({ ...asked, authorization: `Bearer ${token}` }).send('GET', path)).body,
      body,
    );
  assert.deepEqual(await outcome(arcade, asked, 'PUT'), [403, undefined]);
  assert.deepEqual(await outcome(arcade, { ...asked, ...PREFLIGHT }, 'OPTIONS'), [200, undefined]);

  const allowed = (await arcade.visitor({ origin: SHOP, ...PREFLIGHT }).send('OPTIONS', '/api/me')).headers;
  assert.match(allowed['access-control-allow-methods'], /DELETE/);
});

test('only a listed page can read that it asks too often', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: SHOP, ARCADE_REQUESTS: '1', logs: /ARCADE_/ });
  for (const [origin, reader] of [[SHOP, SHOP], [STRANGER]]) {
    const outcomes = await Promise.all([...Array(40)].map(() => outcome(arcade, { origin })));
    assert.deepEqual(
      outcomes.find(([status]) => status === 429),
      [429, reader],
    );
  }
});

test('only a listed page can read that there are too many connections', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: SHOP, ARCADE_CONNECTIONS: '1', logs: /CONNECTIONS/ });
  const { port } = new URL(arcade.origin);
  const holder = connect(port, '127.0.0.1');
  holder.write('GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n');
  await once(holder, 'data');
  assert.deepEqual(await outcome(arcade, { origin: SHOP, ...PREFLIGHT }, 'OPTIONS'), [200, SHOP]);
  assert.deepEqual(await outcome(arcade, { origin: SHOP }), [503, SHOP]);
  assert.deepEqual(await outcome(arcade, { origin: STRANGER }), [503, undefined]);
  holder.destroy();
});
