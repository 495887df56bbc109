// Guests, accounts and their saves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHmac } from 'node:crypto';
import { tokenFor } from '../src/client.ts';
import { JWT_SECRET } from '../src/server.ts';
import { arcadeFor, assertRefused, onBoth, SAVE, stateOf } from './kit.js';

const bearing = (token) => ({ authorization: `Bearer ${token}` });

onBoth('a guest picks a name, keeps it through a restart, and can change it', async (t, database) => {
  const first = await arcadeFor(t, database);
  const client = first.visitor();
  assert.deepEqual(await client.ask('GET', 'me'), { player: null });
  await assertRefused(client, 'GET', SAVE, undefined, 401, 'no-player');
  const { headers, body } = await client.send('PUT', '/api/me', { name: ' <b>Çağrı</b> 👩‍🚀 ' });
  assert.match(headers['set-cookie'][0], /HttpOnly; SameSite=Lax/);
  assert.equal(await first.stop(), 0);

  client.origin = (await arcadeFor(t, database)).origin;
  assert.deepEqual((await client.ask('GET', 'me')).player, {
    id: body.player.id,
    name: '<b>Çağrı</b> 👩‍🚀',
    isGuest: true,
    isBanned: false,
    canRename: true,
  });
  for (const name of ['', '  ', 'x'.repeat(25), 'a\nb', 'a\0', '\u202eabc', '\u200d', 7])
    await assertRefused(client, 'PUT', 'me', { name }, 400, 'bad-request');
  await client.ask('PUT', SAVE, { version: 0, state: stateOf() });
  await client.ask('PUT', 'me', { name: "'; DROP TABLE saves; --" });
  assert.equal((await client.ask('GET', SAVE)).version, 1);
});

onBoth('a save is written only over the version that its writer saw', async (t, database) => {
  const client = await (await arcadeFor(t, database)).guest('Ada');
  assert.deepEqual(await client.ask('GET', SAVE), { version: 0, state: null });
  await assertRefused(client, 'PUT', SAVE, { version: 3, state: stateOf() }, 409, 'stale-save');
  for (const version of [0, 1]) {
    const states = [...Array(12).keys()].map((writer) => stateOf({ writer, odd: '\0 \ud83d\ude00 \\u0000' }));
    const replies = await Promise.all(states.map((state) => client.send('PUT', `/api/${SAVE}`, { version, state })));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, ...Array(11).fill(409)]);
    const state = states[replies.findIndex(({ status }) => status === 200)];
    assert.deepEqual(await client.ask('GET', SAVE), { version: version + 1, state });
  }
  for (const state of [null, 'text', ['game-monster-block'], {}, { gameId: 'game-crate-shift' }])
    await assertRefused(client, 'PUT', SAVE, { version: 2, state }, 400, 'bad-request');
  await assertRefused(client, 'PUT', SAVE, '{"version":2,"state":{', 400, 'bad-request');
  await assertRefused(client, 'GET', 'saves/chess', undefined, 404, 'not-found');
  assert.equal((await client.ask('GET', SAVE)).version, 2);
  assert.equal((await client.ask('GET', 'saves/crate-shift')).version, 0);
});

onBoth('nobody reaches another’s save, by a name, a changed cookie or a token', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const ada = await arcade.guest('Ada');
  await ada.ask('PUT', SAVE, { version: 0, state: stateOf({ whose: 'Ada' }) });
  const [id, namesake] = [ada.headers.cookie.slice(-26), await arcade.guest('Ada')];
  const others = [
    namesake,
    arcade.visitor(bearing(await tokenFor(id))),
    arcade.visitor(bearing(await tokenFor(`guest:${id}`))),
  ];
  for (const other of others) {
    assert.equal((await other.ask('GET', SAVE)).state, null);
    await assertRefused(other, 'PUT', SAVE, { version: 1, state: stateOf() }, 409, 'stale-save');
    await other.ask('PUT', SAVE, { version: 0, state: stateOf() });
  }
  for (const cookie of [`arcade=${id}`, namesake.headers.cookie.slice(0, -26) + id])
    await assertRefused(arcade.visitor({ cookie }), 'GET', SAVE, undefined, 401, 'no-player');
  assert.deepEqual(await ada.ask('GET', SAVE), { version: 1, state: stateOf({ whose: 'Ada' }) });
});

onBoth('a code lets another device be the same guest, once', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [phone, laptop] = [await arcade.guest('Ada'), arcade.visitor()];
  await phone.ask('PUT', SAVE, { version: 0, state: stateOf() });
  const [old, { code }] = [await phone.ask('POST', 'me/codes'), await phone.ask('POST', 'me/codes')];
  for (const wrong of [old.code, '', '\0'])
    await assertRefused(laptop, 'POST', 'me/devices', { code: wrong }, 404, 'bad-code');
  const typed = `${code.slice(0, 5)} ${code.slice(5)}`.toUpperCase().replaceAll('0', 'O');
  assert.equal((await laptop.ask('POST', 'me/devices', { code: typed })).player.name, 'Ada');
  assert.equal((await laptop.ask('GET', SAVE)).version, 1);
  await assertRefused(arcade.visitor(), 'POST', 'me/devices', { code }, 404, 'bad-code');
});

onBoth('an account comes by a token that is signed with the shared secret', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const account = async (...claims) => arcade.visitor(bearing(await tokenFor(...claims)));
  const ada = await account('42', 'Ada');
  const { id } = (await ada.ask('GET', 'me')).player;
  await ada.ask('PUT', SAVE, { version: 0, state: stateOf() });
  const renamed = await account('42', `Ada\n${'m'.repeat(40)}`);
  assert.deepEqual((await renamed.ask('GET', 'me')).player, {
    id,
    name: `Ada${'m'.repeat(21)}`,
    isGuest: false,
    isBanned: false,
    canRename: false,
  });
  assert.equal((await renamed.ask('GET', SAVE)).version, 1);
  await assertRefused(renamed, 'POST', 'me/codes', undefined, 400, 'bad-request');

  const [, claims] = (await tokenFor('42')).split('.');
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`;
  const bad = [
    await tokenFor('42', 'Ada', '-5m'),
    await tokenFor('42', 'Ada', '1h', 'x'.repeat(40)),
    await tokenFor('', 'Ada'),
  ];
  for (const token of [...bad, unsigned, 'nonsense'])
    await assertRefused(arcade.visitor(bearing(token)), 'GET', SAVE, undefined, 401, 'bad-token');
});

test('with no secret no token is taken, and with no guests only tokens are', async (t) => {
  const token = bearing(await tokenFor('42'));
  const open = await arcadeFor(t, undefined, { ARCADE_JWT_SECRET: undefined });
  await assertRefused(open.visitor(token), 'GET', 'me', undefined, 401, 'bad-token');
  const closed = await arcadeFor(t, undefined, { ARCADE_GUESTS: '0' });
  await assertRefused(closed.visitor(), 'PUT', 'me', { name: 'Ada' }, 403, 'no-guests');
  assert.equal((await closed.visitor(token).ask('GET', 'me')).player.name, '42');
});

onBoth('a name must be seen and hide nothing, and emoji, flags and Persian are kept', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const ada = await arcade.guest('Ada');
  for (const hidden of '\u2800\u115f\u1160\uffa0\u00ad\u034f\u180e\ufe0f\u{e0020}\u3164\u2064\u{1d173}\u{e0100}\ufffc') {
    for (const name of [hidden, `${hidden} ${hidden}`, `Bo${hidden}`])
      await assertRefused(ada, 'PUT', 'me', { name }, 400, 'bad-request');
    const account = async (name) => arcade.visitor(bearing(await tokenFor('42', name)));
    assert.equal((await (await account(`${hidden}Bo${hidden}`)).ask('GET', 'me')).player.name, 'Bo');
    await assertRefused(await account(hidden), 'GET', 'me', undefined, 401, 'bad-token');
  }
  const wales = '\u{1f3f4}\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}';
  for (const name of ['👨\u200d👩\u200d👧', '❤\ufe0f', '🇹🇷', wales, 'علی\u200cرضا'])
    assert.equal((await ada.ask('PUT', 'me', { name })).player.name, name);
});

/** The claims are text, so that a number can be longer than a float. */
function signedToken(claims) {
  const parts = ['{"alg":"HS256"}', `{${claims},"name":"Ada","exp":9999999999}`];
  const text = parts.map((part) => Buffer.from(part).toString('base64url')).join('.');
  return bearing(`${text}.${createHmac('sha256', JWT_SECRET).update(text).digest('base64url')}`);
}

onBoth('a token’s sub may be a number, and its aud is held to ARCADE_JWT_AUDIENCE', async (t, database) => {
  const [open, named] = [await arcadeFor(t, database), await arcadeFor(t, database, { ARCADE_JWT_AUDIENCE: 'arcade' })];
  const versionFor = async (arcade, claims) => (await arcade.visitor(signedToken(claims)).ask('GET', SAVE)).version;
  const long = '108234567890123456789';
  await open.visitor(signedToken(`"sub":${long}`)).ask('PUT', SAVE, { version: 0, state: stateOf() });
  assert.equal(await versionFor(open, `"sub":"${long}"`), 1);
  for (const other of [42, long.replace(/9$/, 8)]) assert.equal(await versionFor(open, `"sub":${other}`), 0);
  for (const aud of ['"arcade"', '["shop","arcade"]'])
    assert.equal(await versionFor(named, `"sub":${long},"aud":${aud}`), 1);

  const refusal = (arcade, claims) =>
    assertRefused(arcade.visitor(signedToken(claims)), 'GET', 'me', undefined, 401, 'bad-token');
  for (const [arcade, claims] of [
    [open, '"sub":"1","aud":"arcade"'],
    [named, '"sub":"1","aud":"shop"'],
    [named, '"sub":"1"'],
  ])
    assert.match(await refusal(arcade, claims), /ARCADE_JWT_AUDIENCE/);
  for (const sub of ['1.5', 'true', 'null', '[1]']) await refusal(open, `"sub":${sub}`);
});
