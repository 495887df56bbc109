// Settings, as people really type them, and the databases that they lead to.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { dailySeed } from '../../core/src/contract/days.ts';
import { ROOT } from '../../tooling/src/paths.ts';
import { tokenFor } from '../src/client.ts';
import { freePort } from '../src/daemons.ts';
import { startPgBouncer } from '../src/proxies.ts';
import { ADMIN_TOKEN, JWT_SECRET, startArcade } from '../src/server.ts';
import { arcadeFor, BOARD, databasesOf, newDatabase, onBoth, rank, SAVE, stateOf, todaysRounds } from './kit.js';

const source = (path) => readFileSync(ROOT + path, 'utf8');
const NAMES = [...source('rust/arcade/src/settings/mod.rs').matchAll(/env = "(\w+)"/g)].map(([, name]) => name);
const newFile = async () => (await newDatabase()).slice('sqlite:'.length);
const bearing = (token) => ({ authorization: `Bearer ${token}` });

test('the manual has every setting', () => {
  for (const name of NAMES) assert.ok(source('docs/arcade.md').includes(`\`${name}\``), name);
});

onBoth('an untidy setting is the same as the tidy one', async (t, database) => {
  for (const [untidy, yes] of [
    [(text) => `${text}\n`, '1'],
    [(text) => ` ${text}\r`, 'TRUE'],
    [(text) => `"${text}"`, 'yes'],
  ]) {
    const settings = {
      ARCADE_JWT_SECRET: JWT_SECRET,
      ARCADE_ADMIN_TOKEN: ADMIN_TOKEN,
      ARCADE_ORIGINS: 'https://Shop.example:443/, http://localhost:3000 ,',
      ARCADE_BEHIND_PROXY: yes,
      ARCADE_ATTEMPTS: '7',
      ARCADE_GUESTS: '1',
      ARCADE_ZONE: 'pacific/kiritimati',
      ARCADE_SEASON: 'Late spring',
      ARCADE_ADDRESS: 'localhost',
      ARCADE_LOG: 'INFO',
    };
    const arcade = await arcadeFor(
      t,
      untidy(database),
      Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, untidy(value)])),
    );
    const from = (address, headers) => arcade.visitor({ 'x-forwarded-for': address, ...headers });
    for (const [at, origin] of ['https://shop.example', 'http://localhost:3000'].entries())
      await from(`192.0.2.${at}`, { origin }).ask('PUT', 'me', { name: 'Ada' });
    // The site may have read its secret from the same file, as it is.
    for (const secret of [JWT_SECRET, untidy(JWT_SECRET)])
      assert.equal(
        (await from('192.0.2.1', bearing(await tokenFor('42', 'Bo', '1h', secret))).ask('GET', BOARD)).attemptsLeft,
        7,
      );
    await from('192.0.2.1', bearing(ADMIN_TOKEN)).ask('GET', 'admin/rooms');
    assert.equal((await from('192.0.2.1').ask('GET', 'leaders')).season, 'Late spring');
  }
});

onBoth('a variable that is set but empty is not set, and an unknown one is logged', async (t, database) => {
  const empty = NAMES.filter((name) => !['PORT', 'DATABASE_URL', 'ARCADE_SITE'].includes(name)).map((name) => [
    name,
    '',
  ]);
  const arcade = await arcadeFor(t, database, { ...Object.fromEntries(empty), ARCADE_LATE: '120' });
  assert.equal((await (await arcade.guest('Ada')).ask('GET', BOARD)).attemptsLeft, 3);
  assert.equal((await arcade.visitor(bearing('')).send('GET', '/api/admin/rooms')).status, 404);
  await arcade.logged(/ARCADE_LATE is no setting/);
});

test('a bare path is a SQLite file, and making a new one is logged with its path', async (t) => {
  const file = `${await newFile()} 100%.db`;
  const first = await arcadeFor(t, file);
  const ada = await first.guest('Ada');
  assert.ok((await first.logged(/new, empty database/))[0].endsWith(file));
  for (const url of [
    file,
    ...['sqlite:', 'sqlite://', 'file:'].map((scheme) => `${scheme}${encodeURI(file)}?mode=rwc`),
  ]) {
    const arcade = await arcadeFor(t, url);
    assert.equal((await arcade.visitor(ada.headers).ask('GET', 'me')).player.name, 'Ada');
    assert.doesNotMatch(arcade.log(), /new, empty/);
  }
});

onBoth('a bad setting stops it with a message that names the setting, and repeats no secret', async (_, database) => {
  const [file, text] = [await newFile(), `${await newFile()}.txt`];
  writeFileSync(text, 'This is no database, though it is long enough to be taken for one. '.repeat(9));
  for (const [name, value, message] of [
    ['ARCADE_SITE', `${file}/site`, /no folder/],
    ['ARCADE_SITE', text, /no folder/],
    ['ARCADE_ZONE', 'Mars/Olympus', /Mars\/Olympus/],
    ['ARCADE_ORIGINS', '*', /no wildcard/],
    ['ARCADE_ORIGINS', 'https://a.example,shop.example', /shop.example is no origin/],
    ['ARCADE_BEHIND_PROXY', 'nginx', /nginx/],
    ['ARCADE_REQUESTS', '0', /from 1/],
    ['ARCADE_CONNECTIONS', '0', /from 1/],
    ['ARCADE_STORAGE', '48MiB', /no unit/],
    ['DATABASE_URL', 'c.sqlite # the db', /comment/],
    ['ARCADE_JWT_SECRET', 'hunter2', /at least 32/],
    ['ARCADE_ADMIN_TOKEN', 'hunter2'.padEnd(40), /at least 32/],
    ['DATABASE_URL', 'mysql://ada:hunter2@127.0.0.1/x', /must begin with sqlite: or postgres/],
    ['DATABASE_URL', 'host=127.0.0.1 password=hunter2', /must begin with/],
    ['DATABASE_URL', 'postgres://ada:hunter2/x@127.0.0.1/x', /%2F/],
    ...['sqlite:', 'sqlite://', 'sqlite:?cache=shared', 'sqlite::memory:'].map((url) => [
      'DATABASE_URL',
      url,
      /needs a file/,
    ]),
    ['DATABASE_URL', `${file}/arcade.sqlite`, /Can't open or make \/.*arcade.sqlite/],
    ['DATABASE_URL', text, /not a database/],
  ]) {
    const started = startArcade(database, { [name]: value }).then((arcade) => arcade.stop());
    await assert.rejects(
      started,
      (error) => `${error}`.includes(name) && message.test(error) && !/hunter2/.test(error),
      `${name}=${value}`,
    );
  }
  assert.ok(!existsSync(file));
});

onBoth('it carries its own time zones', async (t, database) => {
  // A system whose only zone is one that nobody asks for.
  const folder = join(dirname(await newFile()), 'zones');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'Nowhere'), 'TZif');
  for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const [arcade, before] = [
      await arcadeFor(t, database, { TZDIR: folder, ARCADE_ZONE: zone }),
      dailySeed(new Date(), zone),
    ];
    assert.ok(
      [before, dailySeed(new Date(Date.now() + 60_000), zone)].includes((await arcade.visitor().ask('GET', BOARD)).day),
    );
  }
});

/** Many players at once, so that their statements meet on the pooler's connections. */
async function playOn(arcades, rounds) {
  async function play(round, at) {
    const guest = await arcades[at % arcades.length].guest(`Player ${at}`);
    await guest.ask('PUT', SAVE, { version: 0, state: stateOf({ at }) });
    await rank(guest, round);
    assert.deepEqual(
      [(await guest.ask('GET', SAVE)).state.at, (await guest.ask('GET', BOARD)).you.score],
      [at, round.score],
    );
  }
  await Promise.all(rounds.map(play));
}

for (const [name, settings] of [
  ['its defaults', ''],
  ['transaction mode', 'pool_mode = transaction\ndefault_pool_size = 3'],
  ['transaction mode, by turns', 'pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 2'],
])
  test(`two instances start together and work through PgBouncer with ${name}`, async (t) => {
    const pooler = await startPgBouncer(await newDatabase('PostgreSQL'), settings);
    t.after(pooler.close);
    const start = () => Promise.all([1, 2].map(() => arcadeFor(t, pooler.database)));
    const arcades = await start();
    const rounds = await todaysRounds(arcades[0], 40);
    await playOn(arcades, rounds.slice(0, 20));
    await Promise.all(arcades.map((arcade) => arcade.stop()));
    await playOn(await start(), rounds.slice(20));
  });

test('it follows PgBouncer into transaction mode, and says why statement mode can’t work', async (t) => {
  const pooler = await startPgBouncer(await newDatabase('PostgreSQL'));
  t.after(pooler.close);
  const arcade = await arcadeFor(t, pooler.database, { logs: /prepared statement/ });
  const rounds = await todaysRounds(arcade, 20);
  await pooler.restart('pool_mode = transaction\ndefault_pool_size = 1');
  for (let burst = 0; burst < 3; burst++)
    for (const { status } of await Promise.all(
      [...Array(20)].map(() => arcade.visitor().send('PUT', '/api/me', { name: 'Ada' })),
    ))
      assert.ok([200, 503].includes(status));
  await playOn([arcade], rounds);
  await pooler.restart('pool_mode = statement');
  await assert.rejects(startArcade(pooler.database), /DATABASE_URL[^]*statement pooling/);
});

test('sslrootcert=system trusts the system’s authorities alone, and a database that is away is named', async (t) => {
  const [database, { server }] = [(await newDatabase('PostgreSQL')).split('?')[0], await databasesOf('PostgreSQL')];
  for (const query of ['sslrootcert=system', 'sslmode=verify-full&sslrootcert=system'])
    await (await arcadeFor(t, `${database}?${query}`, { SSL_CERT_FILE: server.certificate })).guest('Ada');
  await (await arcadeFor(t, `${database}?sslmode=verify-full&sslrootcert=${server.certificate}`)).guest('Ada');
  await assert.rejects(startArcade(`${database}?sslrootcert=system`), /DATABASE_URL[^]*certificate/);
  await assert.rejects(startArcade(`${database}?sslrootcert=/no/such.pem`), /sslrootcert, \/no\/such.pem, is no file/);
  await assert.rejects(
    startArcade(`postgres://127.0.0.1:${await freePort()}/x`),
    /PostgreSQL at 127.0.0.1:\d+[^]*refused/,
  );
});
