import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, formatReport } from '../../check/src/index.ts';
import { BUNDLE } from '../../tooling/src/paths.ts';
import * as driver from './driver.js';

test('it passes every check of og-check, and none is skipped', async () => {
  const report = await checkGame(process.env.GAME_SCRIPT ?? BUNDLE, { driver });
  const shortfalls = report.checks.filter(({ status, unchecked }) => status !== 'passed' || unchecked);
  assert.deepEqual(shortfalls, [], formatReport(report));
  assert.equal(report.tag, 'og-monster-block');
  assert.match(report.checks.find(({ id }) => id === 'start').remark, /gameId game-monster-block\.$/);
});
