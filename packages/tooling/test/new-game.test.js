// `npm run new-game`, in a copy of the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT } from '../src/paths.ts';

const copy = mkdtempSync(join(tmpdir(), 'og-new-game-'));
after(() => rmSync(copy, { recursive: true, force: true }));
const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim().split('\n');
// With their own times, the kit's crates count as compiled already, here and in this checkout afterwards.
for (const path of git(ROOT, 'ls-files', '--cached', '--others', '--exclude-standard'))
  if (existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(copy, path), { preserveTimestamps: true });
git(copy, 'init', '--quiet');
git(copy, 'add', '--all');
symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');

/** Runs a command as its npm script does, less the install. Compiled crates are shared with this checkout. */
function command(name, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, 'target'), NODE_TEST_CONTEXT: undefined };
  const { status, stdout, stderr } = spawnSync('tsx', [`packages/tooling/src/commands/${name}.ts`, ...args], {
    cwd: copy,
    env,
    encoding: 'utf8',
  });
  return { status, printed: stdout + stderr };
}

test('a bad name, or one that is taken, is refused and changes nothing', () => {
  for (const [args, cause] of [
    [[], /Give one name/],
    [['../up'], /Give one name/],
    [['kit'], /already exists/],
  ]) {
    const { status, printed } = command('new-game', ...args);
    assert.deepEqual([status, cause.test(printed), existsSync(join(copy, 'packages/game-kit'))], [1, true, false]);
  }
});

test('the copy builds and passes its tests, with no file edited but the lock', () => {
  for (const args of [
    ['new-game', 'tower-drop'],
    ['test', '--game=tower-drop'],
  ]) {
    const { status, printed } = command(...args);
    assert.equal(status, 0, printed);
    if (args[0] === 'test') assert.match(printed, /✔ it passes every check of og-check/);
  }
  assert.deepEqual(git(copy, 'diff', '--name-only'), ['Cargo.lock']);
  assert.ok(existsSync(join(copy, 'packages/game-tower-drop/dist/og-tower-drop.js')));
});
