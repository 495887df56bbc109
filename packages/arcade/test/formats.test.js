// Each released format of the database opens whole. A fixture has rows in every table, and beside it are its guest's
// cookie and token, and the answers that its release gave. Never make one afresh: add another with each new format.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../../tooling/src/paths.ts';
import { FIXTURES, restoreFixture } from '../src/fixtures.ts';
import { startArcade } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, onBoth } from './kit.js';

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

onBoth('a later release’s database is refused, and left as it is', async (t, database) => {
  await (await arcadeFor(t, database)).stop();
  await sql(database, 'UPDATE _sqlx_migrations SET version = 99 WHERE version = 1');
  await assert.rejects(startArcade(database), /format 99, of a later release/);
});
