// `arcade backup` and `arcade check`, beside a server that is running.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  watch,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { serverBinary } from '../src/binary.ts';
import { freePort, ownFolder, program } from '../src/daemons.ts';
import { postgresFolder } from '../src/databases.ts';
import { restore, restoreFixture } from '../src/fixtures.ts';
import { runArcade } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import {
  arcadeFor,
  BOARD,
  databasesOf,
  eventually,
  newDatabase,
  onBoth,
  rank,
  SAVE,
  stateOf,
  todaysRounds,
} from './kit.js';

const toolsFor = (database) => ({ PATH: postgresFolder(), DATABASE_URL: database });
const marked = (mark, { stdout }) => [...stdout.matchAll(RegExp(`^  ${mark} +(.*)$`, 'gm'))].map(([, line]) => line);

onBoth(
  'a backup that is made under load has every write that was acknowledged before it',
  async (t, database, kind) => {
    const arcade = await arcadeFor(t, database);
    const [owner, rounds] = [await arcade.staff('Owner'), await todaysRounds(arcade, 12)];
    const [acknowledged, file] = [[], join(ownFolder(), 'the shop’s copy')];
    let isOver = false;
    async function play() {
      while (!isOver) {
        const [guest, round] = [await arcade.guest(), rounds.pop()];
        await guest.ask('PUT', SAVE, { version: 0, state: stateOf({ of: guest.headers.cookie }) });
        if (round) await rank(guest, round);
        acknowledged.push({ cookie: guest.headers.cookie, score: round?.score });
      }
    }
    const load = Promise.all([play(), play(), play()]);
    await eventually(() => acknowledged.length > 8);
    const before = [...acknowledged];
    const { status, stderr } = await runArcade(['backup', file], toolsFor(database));
    isOver = true;
    await load;
    assert.deepEqual([status, statSync(file).mode & 0o777], [0, 0o600], stderr);
    assert.ok(acknowledged.length > before.length);

    const copy = await newDatabase(kind);
    await restore(file, copy);
    const restored = await arcadeFor(t, copy);
    for (const { cookie, score } of before) {
      const guest = restored.visitor({ cookie });
      assert.deepEqual(
        [(await guest.ask('GET', SAVE)).state.of, (await guest.ask('GET', BOARD)).you?.score],
        [cookie, score],
      );
    }
    assert.equal((await restored.visitor(owner.headers).ask('GET', 'admin/session')).staff.name, 'Owner');
    const checked = await restored.command('check');
    assert.deepEqual([checked.status, marked('mended', checked)], [0, []], checked.stdout);
  },
);

onBoth(
  'a backup changes no database, replaces no file, and leaves nothing when it fails',
  async (_, database, kind) => {
    await restoreFixture(1, database);
    const [folder, env] = [ownFolder(), toolsFor(database)];
    const backUp = (file, settings) => runArcade(['backup', file], { ...env, ...settings }, folder);
    assert.equal((await backUp('copy')).status, 0);
    assert.deepEqual(await sql(database, 'SELECT version FROM _sqlx_migrations'), ['1']);
    writeFileSync(join(folder, 'copy'), 'Keep this');

    const failures = [
      ['copy', /there already/],
      ['.', /is a folder/],
      ['nowhere/copy', /Can't write in/],
      ...(kind === 'SQLite' ? [] : [['other', /pg_dump isn't on PATH/, { PATH: folder }]]),
    ];
    for (const [file, message, settings] of failures) {
      const { status, stderr } = await backUp(file, settings);
      assert.ok(status === 1 && message.test(stderr), stderr);
    }
    // The disk fills part of the way through. SQLite needs 32 KiB beside the database in order to read it.
    const limited = [`--fsize=${kind === 'SQLite' ? 40_000 : 2000}`, await serverBinary(), 'backup', 'other'];
    await assert.rejects(promisify(execFile)(program('prlimit'), limited, { env, cwd: folder }), /No backup was made/);
    assert.deepEqual([readdirSync(folder), readFileSync(join(folder, 'copy'), 'utf8')], [['copy'], 'Keep this']);
  },
);

test('a backup that is stopped leaves nothing (SQLite)', async () => {
  const [database, folder] = [await newDatabase(), ownFolder()];
  await restoreFixture(4, database);
  await sql(database, 'INSERT INTO secrets SELECT value, hex(zeroblob(500000)) FROM generate_series(1, 100)');
  const backup = execFile(await serverBinary(), ['backup', 'copy'], { env: toolsFor(database), cwd: folder });
  const watcher = watch(folder, () => backup.kill('SIGINT'));
  const [status] = await once(backup, 'close');
  watcher.close();
  // On a fast disk it may have finished first.
  assert.deepEqual([status, readdirSync(folder)], status === 0 ? [0, ['copy']] : [1, []]);
});

test('a backup trusts the authorities that the server does (PostgreSQL)', async () => {
  const [database, { server }] = [await newDatabase('PostgreSQL'), await databasesOf('PostgreSQL')];
  await restoreFixture(4, database);
  const env = { ...toolsFor(`${database.split('?')[0]}?sslrootcert=system`), SSL_CERT_FILE: server.certificate };
  const { status, stderr } = await runArcade(['backup', 'copy'], env, ownFolder());
  assert.equal(status, 0, stderr);
});

onBoth('`check` finds and mends all that is derived, beside the server', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [owner, rounds] = [await arcade.staff(), await todaysRounds(arcade, 4)];
  const [game, { day }] = ['monster-block', await owner.ask('GET', BOARD)];
  const rules = { firstDay: day, lastDay: day, attempts: 3, scoring: 'sum', isAccountsOnly: false, winners: 1 };
  const { id } = await owner.ask('POST', 'admin/contests', { name: 'Winter', game, terms: 'Be kind.', ...rules });
  for (const [at, name] of ['Ada', 'Bo', 'Cy', 'Di'].entries()) {
    const guest = await arcade.guest(name);
    await guest.ask('PUT', `contests/${id}/entry`, { address: `${name}@example.com`, terms: 'Be kind.' });
    await rank(guest, rounds[at]);
  }
  const named = (name) => `(SELECT id FROM players WHERE name = '${name}')`;
  const runOf = (name) => `(SELECT id FROM runs JOIN attempts USING (ticket) WHERE player = ${named(name)})`;
  await owner.ask('PUT', `admin/runs/${await sql(database, `SELECT ${runOf('Di')}`)}/hidden`);
  await eventually(async () => (await sql(database, 'SELECT 1 FROM unexamined')).length === 0);
  await sql(
    database,
    `INSERT INTO counts VALUES ('a', ${named('Ada')}, 'wins', 2), ('b', ${named('Ada')}, 'wins', 3), ('', ${named('Ada')}, 'wins', 5);
    INSERT INTO doubts (run, game, day, score, is_open) VALUES (${runOf('Bo')}, '${game}', ${day}, ${rounds[1].score}, 1)
    ON CONFLICT DO NOTHING`,
  );
  const paths = [BOARD, 'leaders', `admin/contests/${id}`, 'admin/flags', 'admin/players?q=cy'];
  const answers = () => Promise.all(paths.map(async (path) => ({ ...(await owner.ask('GET', path)), now: 0 })));
  const right = await answers();
  assert.deepEqual(marked('mended', await arcade.command('check')), []);

  await sql(
    database,
    `UPDATE bests SET score = 70000 WHERE player = ${named('Bo')};
    UPDATE bests SET player = ${named('Di')} WHERE player = ${named('Cy')};
    UPDATE bands SET tally = tally + 2 WHERE shift = 16;
    UPDATE counts SET amount = 9 WHERE season = '';
    UPDATE totals SET score = 1 WHERE player = ${named('Ada')};
    UPDATE doubts SET is_open = 0 WHERE run = ${runOf('Bo')};
    DELETE FROM name_keys WHERE player = ${named('Cy')}`,
  );
  (await answers()).forEach((answer, at) => assert.notDeepEqual(answer, right[at]));
  const checked = await arcade.command('check');
  assert.deepEqual(marked('mended', checked), [
    'The best runs on the boards were wrong for 3 players.',
    "Mallet Ring's totals were wrong for 1 player.",
    "The contests' standings were wrong for 1 player.",
    'The lists of runs that are worth a look were wrong for 1 player.',
    'The words that a search finds were wrong for 1 player.',
    'The places were wrong for 3 boards.',
  ]);
  assert.deepEqual([checked.status, await answers()], [0, right]);
  assert.deepEqual(marked('mended', await arcade.command('check')), []);
});

test('`check` names what only the owner can mend, and fails', async () => {
  const [database, site] = [await newDatabase(), ownFolder()];
  mkdirSync(join(site, 'admin'));
  await restoreFixture(4, database);
  const check = (settings) => runArcade(['check'], { DATABASE_URL: database, ARCADE_SITE: site, ...settings });
  async function assertWrong(message, settings) {
    const checked = await check(settings);
    assert.equal(checked.status, 1);
    assert.match(marked('WRONG', checked).join('\n'), message);
    assert.doesNotMatch(checked.stdout + checked.stderr, /hunter2/);
  }
  const sound = await check();
  assert.deepEqual([sound.status, marked('mended', sound)], [0, []], sound.stdout);
  assert.match(marked('note', sound).join('\n'), /no admin page[^]*`arcade invite`/);

  assert.doesNotMatch(sound.stdout, /chmod/);
  const exposed = join(site, 'arcade.sqlite');
  await restoreFixture(4, `sqlite:${exposed}`);
  for (const path of [site, exposed]) chmodSync(path, 0o755);
  assert.match((await check({ DATABASE_URL: exposed })).stdout, /note +Every user of this machine can read it/);

  await assertWrong(/won't start. ARCADE_ADMIN_TOKEN/, { ARCADE_ADMIN_TOKEN: 'hunter2' });
  await assertWrong(/Nobody can play/, { ARCADE_GUESTS: '0' });
  const issuer = `http://127.0.0.1:${await freePort()}`;
  await assertWrong(/keys of ARCADE_OIDC_ISSUER/, { ARCADE_OIDC_ISSUER: issuer, ARCADE_JWT_AUDIENCE: 'shop' });
  await sql(database, `INSERT INTO saves (player, game, version, state) VALUES ('guest:gone', 'a', 1, '{}')`);
  await assertWrong(/`saves` that refer to one of `players` that is gone: 1/);

  const place = `SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'bests_in_order'`;
  const [offset] = await sql(database, place);
  const file = openSync(database.slice('sqlite:'.length), 'r+');
  writeSync(file, 'This is no page of an index', +offset);
  closeSync(file);
  await assertWrong(/damaged, so nothing was mended/);
});

test('only its owner can read a new database, and each command says which database it used', async (t) => {
  const database = await newDatabase();
  const [arcade, file] = [await arcadeFor(t, database), database.slice('sqlite:'.length)];
  await arcade.guest('Ada');
  for (const end of ['', '-wal', '-shm']) assert.equal(statSync(file + end).mode & 0o777, 0o600, end);
  assert.ok((await arcade.command('invite')).stderr.includes(`whose database is ${file}.`));
  assert.ok((await arcade.command('backup', `${file}.copy`)).stdout.includes(`the database ${file} to`));
});
