// Each released format of the database opens whole. A fixture has rows in every table, and beside it are its guest's
// cookie and the answers that its release gave. Never make one afresh: add another with each migration.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tooling/src/paths.ts';
import { postgresFolder } from '../src/databases.ts';
import { arcadeFor, onBoth } from './kit.js';

const RESTORE = {
  SQLite: (fixture, database) => copyFileSync(`${fixture}.sqlite`, database.slice('sqlite:'.length)),
  PostgreSQL: (fixture, database) =>
    execFileSync(join(postgresFolder(), 'psql'), ['-Xq', '--set=ON_ERROR_STOP=1', `--file=${fixture}.sql`, database]),
};

for (let format = 1; format <= readdirSync(`${ROOT}rust/arcade/migrations`).length; format++)
  onBoth(`a database of format ${format} opens whole, and takes more`, async (t, database, kind) => {
    const fixture = `${ROOT}packages/arcade/test/fixtures/database-${format}`;
    const { cookie, answers, handIn } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))[kind];
    RESTORE[kind](fixture, database);
    const guest = (await arcadeFor(t, database)).visitor({ cookie });
    for (const [path, answer] of Object.entries(answers)) {
      const given = await guest.ask('GET', path);
      // How many are left depends on what day it is.
      delete given.attemptsLeft;
      assert.deepEqual(given, answer, path);
    }
    assert.deepEqual(await guest.ask('PUT', handIn.path, { replay: handIn.replay }), handIn.answer);

    const save = answers['saves/monster-block'];
    assert.deepEqual(await guest.ask('PUT', 'saves/monster-block', save), { version: save.version + 1 });
    assert.ok((await guest.ask('POST', 'daily/monster-block/attempts')).ticket);
  });
