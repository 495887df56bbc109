// Guests with no name, their tokens, and signing out.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { tokenFor } from '../src/client.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, BOARD, enter, newDatabase, onBoth, SAVE, stateOf } from './kit.js';

const SHOP = 'https://shop.example';
const bearing = (token) => ({ authorization: `Bearer ${token}` });

/** Each request has just these headers, as when a browser keeps no cookie. */
function requestsTo(arcade) {
  const send = (headers, method, path, content) => arcade.visitor(headers).send(method, `/api/${path}`, content);
  const ask = (headers, ...request) => arcade.visitor(headers).ask(...request);
  /** Gives a new guest, and the headers that each of their two credentials makes. */
  async function enrol(name, headers) {
    const client = arcade.visitor(headers);
    const { player, token } = await client.ask('PUT', 'me', { name, token: true });
    return { player, token, byToken: bearing(token), byCookie: { cookie: client.headers.cookie } };
  }
  const who = async (headers) => (await ask(headers, 'GET', 'me')).player;
  const assertEnded = (headers, method = 'GET', path = 'me', content = undefined) =>
    assertRefused(arcade.visitor(headers), method, path, content, 401, 'no-player');
  return { send, ask, enrol, who, assertEnded };
}

onBoth('looking stores nothing, and a guest with no name gets one in their language', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const { send, ask } = requestsTo(arcade);
  const looked = await send({}, 'GET', 'me');
  assert.deepEqual([looked.body, looked.headers['set-cookie']], [{ player: null }, undefined]);
  assert.deepEqual(await sql(database, 'SELECT id FROM players'), []);

  const english = /^[A-Z][a-z]+ [A-Z][a-z]+$/;
  for (const [content, name] of [
    [undefined, english],
    [{ name: null, language: 'fr' }, english],
    [{ language: 'zh-CN' }, /^\p{Script=Han}+$/u],
    [{ language: 'ar' }, /^\p{Script=Arabic}+ \p{Script=Arabic}+$/u],
  ]) {
    const guest = arcade.visitor();
    const made = await guest.ask('PUT', 'me', content);
    assert.match(made.player.name, name);
    assert.match(made.player.id, /^[0-9a-f]{20}$/);
    assert.deepEqual(made, { player: { ...made.player, isGuest: true, canRename: true } });
    assert.deepEqual(await guest.ask('PUT', 'me', { language: 'tr' }), made);
    assert.deepEqual(await guest.ask('PUT', 'me', { name: 'Ada' }), { player: { ...made.player, name: 'Ada' } });
  }

  const account = bearing(await tokenFor('42', 'Bo'));
  assert.deepEqual(await ask(account, 'PUT', 'me', { token: true }), await ask(account, 'GET', 'me'));
  await assertRefused(arcade.visitor(account), 'PUT', 'me', { name: 'Cy' }, 400, 'bad-request');
});

onBoth('a guest’s token works wherever the cookie does, and outranks one', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const { ask, enrol, who, assertEnded } = requestsTo(arcade);
  const [ada, bo] = [await enrol('Ada'), await enrol('Bo')];
  await ask({ ...bo.byCookie, ...ada.byToken }, 'PUT', SAVE, { version: 0, state: stateOf() });
  assert.deepEqual(
    [(await ask(ada.byCookie, 'GET', SAVE)).version, (await ask(bo.byToken, 'GET', SAVE)).version],
    [1, 0],
  );
  const { room } = await ask(ada.byToken, 'POST', 'rooms');
  const line = await enter(arcade.visitor(bo.byCookie), room, ['arcade', ada.token]);
  assert.equal((await line.next(({ people }) => people?.length)).people[0].name, 'Ada');
  line.socket.close();

  assert.equal((await ask(ada.byToken, 'PUT', 'me', { token: true })).token, ada.token);
  const { token: second } = await ask(ada.byCookie, 'PUT', 'me', { token: true });
  for (const token of [ada.token, second]) assert.deepEqual(await who(bearing(token)), ada.player);

  // Nothing that the database or a board has is a token.
  const stored = await sql(database, 'SELECT hash FROM tokens');
  assert.equal(stored.length, 3);
  for (const text of [...stored, ada.player.id, '']) await assertEnded(bearing(`guest-${text}`));
  const forged = { ...ada.byCookie, ...bearing(`${ada.token}0`) };
  await assertEnded(forged, 'GET', BOARD);
  await assertEnded(forged, 'PUT', 'me', { name: 'Cy' });
  await assertEnded(forged, 'POST', 'me/devices', { code: 'x' });
});

onBoth('one key makes one guest, who counts once, until they sign out', async (t, database) => {
  const arcade = await arcadeFor(t, database, { ARCADE_GUESTS: '2', logs: /ARCADE_GUESTS/ });
  const { ask, enrol, assertEnded } = requestsTo(arcade);
  const keyed = { 'idempotency-key': randomUUID() };
  for (const key of ['', 'x'.repeat(31)])
    assert.match(
      await assertRefused(arcade.visitor({ 'idempotency-key': key }), 'PUT', 'me', {}, 400, 'bad-request'),
      /32/,
    );
  const tabs = await Promise.all([...Array(8)].map(() => ask(keyed, 'PUT', 'me', { token: true })));
  assert.deepEqual(tabs, Array(8).fill(tabs[0]));

  await ask(bearing(tabs[0].token), 'POST', 'me/sign-out');
  const next = await enrol(undefined, keyed);
  assert.notEqual(next.player.id, tabs[0].player.id);
  await assertEnded(bearing(tabs[0].token));

  await assertRefused(arcade.visitor({ 'idempotency-key': randomUUID() }), 'PUT', 'me', {}, 429, 'too-many');
  assert.deepEqual((await ask(keyed, 'PUT', 'me', { name: 'Bo' })).player, { ...next.player, name: 'Bo' });
  assert.deepEqual(await sql(database, 'SELECT COUNT(*) FROM players'), ['2']);
});

onBoth('signing out ends one token, and clears only its own guest’s cookie', async (t, database) => {
  const { send, ask, enrol, who, assertEnded } = requestsTo(await arcadeFor(t, database, { ARCADE_PATH: '/games' }));
  async function signOut(...headers) {
    const reply = await send(Object.assign({}, ...headers), 'POST', 'me/sign-out');
    assert.deepEqual([reply.status, reply.body], [200, { player: null }]);
    return reply.headers['set-cookie'];
  }
  const [ada, bo] = [await enrol('Ada', { 'x-forwarded-proto': 'https' }), await enrol('Bo')];
  const phone = bearing((await ask(ada.byCookie, 'PUT', 'me', { token: true })).token);
  assert.equal(await signOut(ada.byToken, bo.byCookie), undefined);
  await assertEnded(ada.byToken);
  assert.deepEqual([await who(phone), await who(bo.byToken)], [ada.player, bo.player]);

  // As after an answer that was lost.
  const removal = 'arcade=; Path=/games/; HttpOnly; SameSite=Lax; Max-Age=0';
  assert.deepEqual(await signOut(ada.byToken, ada.byCookie), [`${removal}; Secure`]);
  assert.deepEqual(await signOut(bo.byCookie), [removal]);
  for (const token of ['guest-forged', await tokenFor('42')])
    assert.equal(await signOut(bearing(token), bo.byCookie), undefined);
  assert.equal(await signOut(), undefined);
  assert.deepEqual(await who(bo.byToken), bo.player);
});

onBoth('tokens and keys follow a linked guest, and go with their player', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const { ask, enrol, who, assertEnded } = requestsTo(arcade);
  const keyed = { 'idempotency-key': randomUUID() };
  const [phone, laptop, bo] = [await enrol('Phone'), await enrol('Laptop', keyed), await enrol('Bo')];
  const coded = async () => ({ ...(await ask(phone.byToken, 'POST', 'me/codes')), token: true });
  await ask(laptop.byToken, 'PUT', SAVE, { version: 0, state: stateOf() });
  const code = await coded();
  await assertRefused(arcade.visitor(bearing(await tokenFor('42'))), 'POST', 'me/devices', code, 400, 'bad-request');
  const linked = await ask({ ...bo.byCookie, ...laptop.byToken }, 'POST', 'me/devices', code);
  assert.deepEqual(linked, { player: phone.player, token: laptop.token });
  assert.deepEqual(await ask(keyed, 'PUT', 'me', { token: true }), linked);
  assert.ok((await ask(phone.byToken, 'GET', SAVE)).state);
  assert.deepEqual(await who(bo.byCookie), bo.player);

  const tablet = bearing((await ask({}, 'POST', 'me/devices', await coded())).token);
  assert.deepEqual([await who(laptop.byToken), await who(tablet)], [phone.player, phone.player]);
  await ask(laptop.byToken, 'POST', 'me/sign-out');
  assert.notEqual((await ask(keyed, 'PUT', 'me')).player.id, phone.player.id);

  await sql(database, `DELETE FROM players WHERE handle = '${phone.player.id}'`);
  for (const headers of [phone.byToken, tablet]) await assertEnded(headers);
  assert.deepEqual(await sql(database, 'SELECT COUNT(*) FROM tokens'), ['1']);
});

test('another origin’s page that goes by tokens gets no cookie, and the arcade’s own does', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: SHOP });
  const { send, ask, enrol, who } = requestsTo(arcade);
  const [ada, bo] = [await enrol('Ada'), await enrol('Bo')];
  const { code } = await ask(ada.byToken, 'POST', 'me/codes');
  for (const [headers, ...request] of [
    [{}, 'PUT', 'me', { token: true }],
    [bo.byCookie, 'PUT', 'me', { token: true }],
    [{ ...bo.byCookie, ...ada.byToken }, 'GET', 'me'],
    [ada.byToken, 'PUT', 'me', { name: 'Ada' }],
    [{}, 'POST', 'me/devices', { code, token: true }],
  ]) {
    const reply = await send({ ...headers, origin: SHOP }, ...request);
    assert.deepEqual([reply.status, reply.headers['set-cookie']], [200, undefined]);
  }
  for (const page of [{}, { origin: arcade.origin }]) {
    const own = arcade.visitor({ ...bo.byCookie, ...ada.byToken, ...page });
    await own.ask('GET', 'me');
    assert.deepEqual(await who({ cookie: own.headers.cookie }), ada.player);
  }
});

test('with no guests, their tokens and keys are shut out as cookies are, and nothing is lost', async (t) => {
  const [database, keyed] = [await newDatabase(), { 'idempotency-key': randomUUID() }];
  const [open, closed] = [await arcadeFor(t, database), await arcadeFor(t, database, { ARCADE_GUESTS: '0' })];
  const ada = await requestsTo(open).enrol('Ada', keyed);
  const { who, assertEnded } = requestsTo(closed);
  for (const headers of [ada.byCookie, ada.byToken, keyed]) {
    assert.equal(await who(headers), null);
    await assertEnded(headers, 'GET', SAVE);
    await assertRefused(closed.visitor(headers), 'PUT', 'me', { token: true }, 403, 'no-guests');
  }
  assert.deepEqual(await requestsTo(open).who(ada.byToken), ada.player);
});

test('the tokens that a cookie asks for count as storage', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_STORAGE: '1', logs: /ARCADE_STORAGE/ });
  const ada = await arcade.guest('Ada');
  // Neighbours' long saves use up all but a few tokens' worth of the address's third of a MiB.
  const completedLevels = Array.from({ length: 999 }, (_, level) => ({ level }));
  const empty = JSON.stringify(stateOf({ completedLevels, note: '' })).length;
  const state = stateOf({ completedLevels, note: 'x'.repeat(174_000 - empty) });
  for (const name of ['Bo', 'Cy']) await (await arcade.guest(name)).ask('PUT', SAVE, { version: 0, state });
  // Ada has 24 KiB of her own too.
  const room = Math.floor((24 * 1024 + 2 ** 20 / 3 - 2 * 174_000) / 256);
  for (let given = 0; given < room; given++) await ada.ask('PUT', 'me', { token: true });
  await assertRefused(ada, 'PUT', 'me', { token: true }, 429, 'too-many');
  assert.ok((await arcade.visitor().ask('PUT', 'me', { token: true })).token);
});

onBoth('a row that is added by hand gets an id too', async (t, database) => {
  const { who } = requestsTo(await arcadeFor(t, database));
  await sql(database, `INSERT INTO players (id, name) VALUES ('account:1', '1'), ('account:2', '2')`);
  const ids = [(await who(bearing(await tokenFor('1')))).id, (await who(bearing(await tokenFor('2')))).id];
  assert.deepEqual(await sql(database, 'SELECT handle FROM players ORDER BY id'), [...new Set(ids)]);
});
