// What every game must do. Importing this from a file in a game's `test` folder runs it on that game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, formatReport } from '../../check/src/index.ts';
import * as driver from '../../tooling/src/drive/driver.ts';
import { BUNDLE, CHOSEN, FULL_BUNDLE } from '../../tooling/src/paths.ts';
import './gamepad-suite.js';
import './language-suite.js';
import './manifest-suite.js';
import './recording-suite.js';
import './replay-suite.js';
import './screens-suite.js';
import './scripts-suite.js';

for (const [name, script, excused] of [
  ['it passes every check of og-check, and none is skipped', process.env.GAME_SCRIPT ?? BUNDLE],
  ['so does its full script, apart from the size', FULL_BUNDLE, 'size'],
])
  test(name, async () => {
    const report = await checkGame(script, { driver });
    const shortfalls = report.checks.filter(
      ({ id, status, unchecked }) => id !== excused && (status !== 'passed' || unchecked),
    );
    assert.deepEqual(shortfalls, [], formatReport(report));
    assert.equal(report.tag, CHOSEN.tag);
    assert.ok(report.checks.find(({ id }) => id === 'start').remark.endsWith(`gameId ${CHOSEN.packageName}.`));
  });
