// What every game must do. Importing this from a file in a game's `test` folder runs it on that game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, formatReport } from '../../check/src/index.ts';
import * as driver from '../../tooling/src/drive/driver.ts';
import { BUNDLE, CHOSEN } from '../../tooling/src/paths.ts';
import './gamepad-suite.js';
import './language-suite.js';
import './manifest-suite.js';
import './recording-suite.js';
import './replay-suite.js';

test('it passes every check of og-check, and none is skipped', async () => {
  const report = await checkGame(process.env.GAME_SCRIPT ?? BUNDLE, { driver });
  const shortfalls = report.checks.filter(({ status, unchecked }) => status !== 'passed' || unchecked);
  assert.deepEqual(shortfalls, [], formatReport(report));
  assert.equal(report.tag, CHOSEN.tag);
  assert.ok(report.checks.find(({ id }) => id === 'start').remark.endsWith(`gameId ${CHOSEN.packageName}.`));
});
