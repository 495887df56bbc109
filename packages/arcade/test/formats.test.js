// Each released format of the database opens whole. A fixture has rows in every table, and beside it are its guest's
// cookie and token, and the answers that its release gave. Never make one afresh: add another with each new format.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../../tooling/src/paths.ts';
import { FIXTURES, restoreFixture } from '../src/fixtures.ts';
import { startArcade } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { AS_THE_PAGE } from '../src/staff.ts';
import { arcadeFor, assertRefused, onBoth } from './kit.js';
import { adminOf, wholeList } from './owner-kit.js';

const formatsIn = (folder) => [...new Set(readdirSync(folder).map((name) => +/\d+/.exec(name)[0]))];

/** An answer without the fields that later releases have added. */
function narrowed(given, known) {
  if (!given || !known || typeof known !== 'object') return given;
  if (Array.isArray(given)) return given.map((each, at) => narrowed(each, known[at]));
  return Object.fromEntries(Object.keys(known).map((key) => [key, narrowed(given[key], known[key])]));
}

test('the newest format has a fixture', () => {
  assert.ok(formatsIn(FIXTURES).includes(Math.max(...formatsIn(`${ROOT}rust/arcade/migrations`))));
});

for (const format of formatsIn(FIXTURES))
  onBoth(`a database of format ${format} opens whole, and takes more`, async (t, database, kind) => {
    const fixture = `${FIXTURES}/database-${format}`;
    const known = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))[kind];
    const { cookie, linkedCookie, token, endedToken, answers, begun, handIn } = known;
    await restoreFixture(format, database);
    const arcade = await arcadeFor(t, database);
    const guest = arcade.visitor({ cookie });
    for (const [path, answer] of Object.entries(answers))
      assert.deepEqual(narrowed(await guest.ask('GET', path), answer), answer, path);
    const me = await guest.ask('GET', 'me');
    if (linkedCookie) assert.deepEqual(await arcade.visitor({ cookie: linkedCookie }).ask('GET', 'me'), me);
    if (token) {
      const [holder, former] = [token, endedToken].map((each) => arcade.visitor({ authorization: `Bearer ${each}` }));
      assert.deepEqual(await holder.ask('GET', 'me'), me);
      await assertRefused(former, 'GET', 'me', undefined, 401, 'no-player');
      const asker = arcade.visitor({ cookie, 'idempotency-key': begun.key });
      assert.equal((await asker.ask('POST', 'daily/monster-block/attempts', begun.body)).ticket, begun.ticket);
      const [league] = answers.leagues.leagues;
      const newcomer = await arcade.guest('Eve');
      assert.equal((await newcomer.ask('PUT', `leagues/${league.id}/me`)).members, league.members + 1);
    }
    if (known.staff) {
      const { name, password, answers } = known.staff;
      const member = arcade.visitor(AS_THE_PAGE);
      await member.ask('POST', 'admin/sign-in', { name, password });
      for (const [path, answer] of Object.entries(answers))
        assert.deepEqual(narrowed(await member.ask('GET', path), answer), answer, path);
    }
    assert.deepEqual(await guest.ask('PUT', handIn.path, { replay: handIn.replay }), handIn.answer);

    const save = answers['saves/monster-block'];
    assert.deepEqual(await guest.ask('PUT', 'saves/monster-block', save), { version: save.version + 1 });
    assert.ok((await guest.ask('POST', 'daily/monster-block/attempts')).ticket);
  });

onBoth('what deletions by hand had left behind in format 1 is put right', async (t, database, kind) => {
  await restoreFixture(1, database);
  await sql(database, `DELETE FROM bests WHERE player LIKE 'account:%'`);
  const { cookie } = JSON.parse(readFileSync(`${FIXTURES}/database-1.json`, 'utf8'))[kind];
  const { players, you } = await (
    await arcadeFor(t, database)
  )
    .visitor({ cookie })
    .ask('GET', 'daily/crate-shift?day=20261226');
  assert.deepEqual([players, you.place], [1, 1]);
});

onBoth('format 1’s players can be found, and a lifted ban leaves its boards just as they were', async (t, database) => {
  await restoreFixture(1, database);
  await sql(database, `DELETE FROM bests WHERE player LIKE 'account:%' AND game = 'crate-shift'`);
  const [rows, upgradeMs] = [() => sql(database, 'SELECT * FROM bests ORDER BY 1, 2, 3'), Date.now() - 1000];
  const [before, admin] = [await rows(), adminOf(await arcadeFor(t, database))];
  const players = await wholeList(admin, 'admin/players', 'players');
  assert.deepEqual([`${players.length}`], await sql(database, 'SELECT COUNT(*) FROM players'));
  for (const { id, kind } of players) {
    for (const method of ['PUT', 'DELETE']) await admin.ask(method, `admin/players/${id}/ban`);
    const [{ seenAt }] = (await admin.ask('GET', `admin/players/${id}/export`)).data.players;
    assert.equal(Date.parse(seenAt) >= upgradeMs, kind === 'guest');
  }
  assert.deepEqual(await rows(), before);
  assert.ok((await admin.ask('GET', 'admin/boards/crate-shift/hidden?day=20261226')).runs.length);
});

onBoth('a later release’s database is refused, and left as it is', async (t, database) => {
  await (await arcadeFor(t, database)).stop();
  await sql(database, 'UPDATE _sqlx_migrations SET version = 99 WHERE version = 1');
  await assert.rejects(startArcade(database), /format 99, of a later release/);
});
