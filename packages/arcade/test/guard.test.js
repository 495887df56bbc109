// Goes through every admin route of openapi.yaml as everyone who isn't staff, so a new route is covered by itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../src/client.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { AS_THE_PAGE, PASSWORD } from '../src/staff.ts';
import { API, arcadeFor, BOARD, eventually, newDatabase, rank, todaysRounds } from './kit.js';

const OPEN = ['POST invitation', 'POST join', 'POST sign-in', 'POST sign-out'];
const [LISTED, UNLISTED] = ['https://shop.example', 'https://stranger.example'];

const ROUTES = Object.entries(API.paths)
  .filter(([path]) => path.startsWith('/api/admin/'))
  .flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, { security }]) => {
      const [method, route] = [verb.toUpperCase(), path.slice('/api/admin/'.length)];
      return { method, route, name: `${method} ${route}`, security };
    }),
  );
const GUARDED = ROUTES.filter(({ name }) => !OPEN.includes(name));

/** An arcade with one of everything, and a way to send any route a request that it would act on. */
async function furnished(t) {
  const database = await newDatabase();
  const arcade = await arcadeFor(t, database, { ARCADE_ORIGINS: LISTED });
  const [ada, bo, gone] = [await arcade.staff('Ada'), await arcade.staff('Bo'), await arcade.staff('Gone')];
  const idOf = async (member) => (await member.ask('GET', 'admin/session')).staff.id;
  await ada.ask('DELETE', `admin/staff/${await idOf(gone)}`);
  const [guest, [round]] = [await arcade.guest('Cy'), await todaysRounds(arcade, 1)];
  await rank(guest, round);
  const { day, you } = await guest.ask('GET', BOARD);
  const contest = {
    name: 'Winter',
    game: 'monster-block',
    firstDay: day,
    lastDay: day,
    attempts: 3,
    scoring: 'best',
    isAccountsOnly: false,
    terms: 'Be kind.',
    winners: 1,
  };
  const invitation = await ada.ask('POST', 'admin/invitations');
  /** By the first word of a route. */
  const ids = {
    boards: 'monster-block',
    contests: (await ada.ask('POST', 'admin/contests', contest)).id,
    invitations: invitation.id,
    players: (await guest.ask('GET', 'me')).player.id,
    rooms: (await (await arcade.guest('Host')).ask('POST', 'rooms')).room,
    runs: you.run,
    staff: await idOf(bo),
  };
  await guest.ask('PUT', `contests/${ids.contests}/entry`, { address: 'cy@example.com', terms: contest.terms });
  const bodies = {
    'POST invitation': { secret: invitation.secret },
    'POST join': { secret: invitation.secret, name: 'Eve', password: PASSWORD },
    'POST sign-in': { name: 'Ada', password: PASSWORD },
    'PUT password': { old: PASSWORD, password: 'another long one' },
    'POST rooms/{room}/orders': { order: 'rules', rules: { fighters: 4 } },
    'PUT players/{id}/name': { name: 'Dee', isLocked: true },
    'PUT names': { isFiltered: false, words: ['rival'], allowed: [], isMadeUpOnly: false },
    'POST names/try': { name: 'Dee' },
    'POST contests': { ...contest, game: 'crate-shift' },
    'PUT contests/{id}': { ...contest, name: 'Spring' },
  };

  async function send({ method, route, name }, headers) {
    const path = route.replace(/{\w+}/g, () => ids[route.split('/')[0]] ?? assert.fail(`Make one for ${name}`));
    const body = JSON.stringify(method === 'HEAD' || method === 'OPTIONS' ? undefined : bodies[name]);
    const reply = await fetch(`${arcade.origin}/api/admin/${path}`, { method, headers, body });
    const [text, label] = [await reply.text(), `${method} ${route} with ${JSON.stringify(headers)}`];
    const sharing = [...reply.headers.keys()].filter((header) => header.startsWith('access-control-'));
    assert.deepEqual([sharing, reply.headers.get('cache-control')], [[], 'no-store'], label);
    return { method, status: reply.status, text, label, cookie: reply.headers.get('set-cookie') };
  }
  async function everything() {
    // The server has work of its own to finish.
    const chores = 'SELECT 1 FROM unexamined UNION SELECT 1 FROM players WHERE unindexed IS NOT NULL';
    await eventually(async () => (await sql(database, chores)).length === 0);
    return [await sql(database, '.dump\n'), await ada.ask('GET', 'admin/rooms')];
  }
  return { arcade, ada, gone, guest, send, everything };
}

test('only the routes by which staff get in are described as open', () => {
  const open = ROUTES.filter(({ security }) => JSON.stringify(security) !== '[{"staff":[]},{"admin":[]}]');
  assert.deepEqual(open.map(({ name }) => name).sort(), OPEN);
});

test('whoever isn’t staff gets nothing from any admin route, and changes nothing; staff get past', async (t) => {
  const { arcade, ada, gone, guest, send, everything } = await furnished(t);
  const { token } = await guest.ask('PUT', 'me', { token: true });
  const account = await Client.account(arcade.origin, 'admin');
  await account.ask('GET', 'me');
  const before = await everything();

  async function assertShut(routes, headers, status, reason) {
    const heads = routes.filter(({ method }) => method === 'GET').map((route) => ({ ...route, method: 'HEAD' }));
    for (const reply of await Promise.all([...routes, ...heads].map((route) => send(route, headers)))) {
      assert.deepEqual([reply.status, reply.cookie], [status, null], reply.label);
      if (reply.method === 'HEAD') continue;
      const { message, ...rest } = JSON.parse(reply.text);
      assert.deepEqual([typeof message, rest], ['string', { reason }], reply.label);
    }
  }
  const ownPage = { ...AS_THE_PAGE, origin: arcade.origin, 'sec-fetch-site': 'same-origin' };
  const asSession = guest.headers.cookie.replace(/^\w+/, 'arcade-staff');
  for (const who of [{}, guest.headers, { cookie: asSession }, gone.headers, { authorization: `Basic ${ADMIN_TOKEN}` }])
    await assertShut(GUARDED, { ...ownPage, ...who }, 401, 'no-staff');
  for (const who of [{ authorization: `Bearer ${token}` }, { 'x-arcade-token': token }, account.headers])
    await assertShut(GUARDED, { ...ownPage, ...who }, 401, 'bad-token');

  const { cookie } = ada.headers;
  const credentials = [{ cookie }, { authorization: `Bearer ${ADMIN_TOKEN}` }];
  for (const origin of [LISTED, UNLISTED, 'null']) {
    for (const credential of credentials) {
      // Browsers say whose page is asking only over HTTPS.
      for (const said of [{ 'sec-fetch-site': 'cross-site', ...AS_THE_PAGE }, { 'sec-fetch-site': 'same-site' }, {}])
        await assertShut(ROUTES, { origin, ...credential, ...said }, 403, 'bad-origin');
      // As if a proxy had allowed the preflight.
      await assertShut(GUARDED, { origin, ...credential, ...AS_THE_PAGE }, 403, 'bad-origin');
    }
    for (const route of ROUTES) {
      const asks = { 'access-control-request-method': route.method, 'access-control-request-headers': 'authorization' };
      await assertShut([{ ...route, method: 'OPTIONS' }], { origin, ...asks }, 403, 'bad-origin');
    }
  }
  // A picture or a link on another page sends no Origin, and an old browser's form doesn't either.
  for (const said of [{ 'sec-fetch-site': 'same-site' }, { referer: `${LISTED}/page` }])
    await assertShut(GUARDED, { cookie, ...said }, 403, 'bad-origin');
  const writes = ROUTES.filter(({ method, name }) => method !== 'GET' && name !== 'POST invitation');
  await assertShut(writes, { cookie }, 403, 'bad-origin');
  assert.deepEqual(await everything(), before);

  const erasure = GUARDED.filter(({ name }) => name === 'DELETE players/{id}');
  const refused = [];
  for (const route of [...GUARDED.filter((route) => !erasure.includes(route)), ...erasure]) {
    const { status, text } = await send(route, { ...ownPage, cookie });
    if (status !== 200) refused.push(`${route.name}: ${JSON.parse(text).reason}`);
  }
  assert.deepEqual(refused, ['POST contests/{id}/draw: not-final']);
  assert.notDeepEqual(await everything(), before);
});
