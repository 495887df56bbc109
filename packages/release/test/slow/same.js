// The release's sums are right, and a clean checkout elsewhere makes the same scripts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runIn } from '../../../tooling/src/install/outside.ts';
import { ROOT } from '../../../tooling/src/paths.ts';
import { VERSION } from '../../../tooling/src/version.ts';
import { gamesZip, scratch } from '../files.js';

const { RELEASE } = process.env;

test('SHA256SUMS has the right sum for every other file', () => {
  const others = readdirSync(RELEASE).filter((file) => file !== 'SHA256SUMS');
  assert.equal(runIn(RELEASE, 'sha256sum', '--check', 'SHA256SUMS'), others.map((file) => `${file}: OK\n`).join(''));
});

test('a clean checkout of the last commit makes the same zip of the games, byte for byte', async () => {
  const clone = scratch();
  runIn(clone, 'git', 'clone', '--quiet', ROOT, '.');
  runIn(clone, 'npm', 'run', '-s', 'release', '--', 'games');
  assert.ok(readFileSync(join(clone, `release/og-games-${VERSION}.zip`)).equals(readFileSync(await gamesZip())));
});
