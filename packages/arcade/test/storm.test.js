// Full disks, locks, restarts of the database and kills, in the middle of ordinary traffic. SEED gives another storm.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KINDS } from '../src/databases.ts';
import { FAULTS, survive } from '../src/storm/index.ts';
import { databasesOf } from './kit.js';

for (const kind in KINDS)
  test(`after a storm of faults, every acknowledged write is there, and none twice (${kind})`, async () => {
    const faults = [...FAULTS, ...FAULTS, ...FAULTS, ...FAULTS];
    const { writes, retries, problems } = await survive(await databasesOf(kind), faults, +(process.env.SEED ?? 1));
    assert.deepEqual(problems, []);
    assert.ok(retries > faults.length && Object.values(writes).every(Boolean), JSON.stringify({ retries, writes }));
  });
