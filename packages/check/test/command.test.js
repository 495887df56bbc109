// The command, as it is packed and installed outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { FOLDER, fileOf, mutant, onLoad, onMount, TINY, TINY_DRIVER } from './files.js';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const DRIVER = join(FOLDER, 'driver.mjs');

function ogCheck(args, env) {
  const options = { cwd: FOLDER, encoding: 'utf8', env: { ...process.env, ...env }, timeout: 240_000 };
  return spawnSync(join(FOLDER, 'node_modules/.bin/og-check'), args, options);
}

function assertRefusal(args, status, message, env) {
  const result = ogCheck(args, env);
  assert.deepEqual([result.status, result.stdout], [status, ''], result.stderr);
  assert.match(result.stderr, message);
  assert.doesNotMatch(result.stderr, /\n\s+at /, 'no stack trace');
}

before(() => {
  const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd });
  npm(PACKAGE, 'pack', '--pack-destination', FOLDER);
  const tarball = readdirSync(FOLDER).find((name) => name.endsWith('.tgz'));
  npm(FOLDER, 'install', '--prefix', FOLDER, '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);
  cpSync(TINY, join(FOLDER, 'og-tiny.js'));
  cpSync(TINY_DRIVER, DRIVER);
});

test('it brings only playwright-core, and exports findChromium', () => {
  const installed = readdirSync(join(FOLDER, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['og-check', 'playwright-core']);
  const user = fileOf("import { findChromium } from 'og-check'; console.log(findChromium())");
  assert.match(execFileSync(process.execPath, [user], { encoding: 'utf8' }), /chrom/i);
});

test('with no driver, it passes a good game and says what it could not check', () => {
  const { status, stdout } = ogCheck(['og-tiny.js', '--only', 'size,order,storage']);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /^ok +size .*\n +\d+ bytes/);
  assert.match(stdout, /^skip +order .*\n +Not checked: there is no --driver/m);
  assert.match(stdout, /^ok +storage .*\n +Not checked in play: there is no --driver/m);
  assert.match(stdout, /og-tiny.js: 3 passed \(1 only in part\), 0 failed, 1 skipped\.\n$/);
});

test('a failure has its reason, and exit code 1', () => {
  const { status, stdout } = ogCheck([mutant(onLoad("'é'")), '--only', 'ascii']);
  assert.equal(status, 1);
  assert.match(stdout, /^FAIL +ascii .*\n +The byte at offset/);
});

test('--json prints only JSON, even if the driver logs', () => {
  const driver = fileOf("export * from './driver.mjs'; console.log('hello')");
  const { status, stdout, stderr } = ogCheck(['og-tiny.js', '--driver', driver, '--json', '--only', 'order']);
  const { checks, ...summary } = JSON.parse(stdout);
  assert.deepEqual([status, stderr], [0, 'hello\n']);
  assert.deepEqual(summary, { script: 'og-tiny.js', tag: 'og-tiny', passed: 3, failed: 0, skipped: 0 });
  assert.deepEqual(
    checks.map(({ id, status }) => `${id} ${status}`),
    ['start passed', 'play passed', 'order passed'],
  );
});

test('--help lists the options, the checks and the exit codes', () => {
  const { status, stdout } = ogCheck(['--help']);
  assert.equal(status, 0);
  assert.match(stdout, /^Usage: og-check.*--driver.*unreadable \*.*Exit codes/s);
});

test('bad arguments and a missing script are explained, with exit code 2', () => {
  assertRefusal([], 2, /Name one script/);
  assertRefusal([TINY, '--fast'], 2, /--fast/);
  assertRefusal([TINY, '--only', 'speed'], 2, /No check is called "speed"/);
  assertRefusal([TINY, '--timeout', 'soon'], 2, /--timeout takes a number/);
  assertRefusal(['nothing.js'], 2, /nothing.js does not exist/);
  assertRefusal([FOLDER], 2, /can't be read as a file/);
});

test('a bad driver is explained, with exit code 2', () => {
  const using = (text) => [TINY, '--driver', fileOf(text)];
  assertRefusal([TINY, '--driver', 'nobody.js'], 2, /nobody.js does not exist/);
  assertRefusal(using('export {'), 2, /did not load/);
  assertRefusal(using('export function win() {}'), 2, /must export `lose` as a function/);
  assertRefusal(using("export * from './driver.mjs'; export const initScript = 'oops()'"), 2, /initScript threw: oops/);
  assertRefusal([...using('for (;;);'), '--timeout', '2'], 2, /stuck in a loop/);
});

test('no Chromium is explained, with exit code 3', () => {
  assertRefusal([TINY], 3, /Chromium is not at/, { CHROMIUM: join(FOLDER, 'nothing') });
  assertRefusal([TINY], 3, /did not start/, { CHROMIUM: TINY });
});

test('a game that hangs fails, and what rests on it is skipped', () => {
  const { status, stdout } = ogCheck([mutant(onMount('for (;;);')), '--timeout', '3']);
  assert.equal(status, 1);
  assert.match(stdout, /^FAIL +start .*\n +It took over 3 s/m);
  assert.match(stdout, /^skip +console .*\n +Not checked: the game did not start/m);
});

test('a driver that hangs fails', () => {
  // A busy machine needs a long limit to start the game, so the driver brings the limit forward once it has hung.
  const driver = fileOf(`
    const wait = setTimeout;
    let expire;
    globalThis.setTimeout = (callback, ms, ...rest) => (ms === 77_000 && (expire = callback), wait(callback, ms, ...rest));
    export const lose = () => new Promise(() => (setInterval(Date, 1000), wait(expire, 100))), win = lose;`);
  const { status, stdout } = ogCheck([TINY, '--driver', driver, '--timeout', '77', '--only', 'order']);
  assert.equal(status, 1);
  assert.match(stdout, /^FAIL +play .*\n +It took over 77 s/m);
  assert.match(stdout, /^skip +order .*\n +Not checked: the driver could not play/m);
});
