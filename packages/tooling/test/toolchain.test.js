// The build needs no more than the Rust that the README names, and no crate from outside Cargo.lock.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, ROOT } from '../src/paths.ts';
import { setUpToolchain, setUpWasmTests } from '../src/toolchain.ts';
import { RUST_ENV } from '../src/wasm.ts';

const SOURCE = join(ROOT, 'packages/tooling/src');
const [, PROMISED] = /Rust\s+(1\.\d+)\s+or\s+later/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));

const scratch = mkdtempSync(join(tmpdir(), 'toolchain-'));
after(() => rmSync(scratch, { recursive: true }));
setUpToolchain();

function tsx(args, env) {
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, ...env } };
  return spawnSync(process.execPath, ['--import=tsx', ...args], options);
}

test('the lock file holds wasm-bindgen’s tools, and every crate in it allows the README’s Rust', () => {
  const printed = execFileSync('cargo', ['metadata', '--quiet', '--locked', '--format-version=1'], {
    cwd: ROOT,
    maxBuffer: 1 << 26,
  });
  const { packages } = JSON.parse(printed);
  for (const tool of ['wasm-bindgen-cli-support', 'wasm-bindgen-cli'])
    assert.ok(packages.some(({ name }) => name === tool));
  const minor = (version) => Number(version.split('.')[1]);
  const tooNew = packages.filter(({ rust_version: needs }) => needs && minor(needs) > minor(PROMISED));
  assert.deepEqual(
    tooNew.map(({ name }) => name),
    [],
  );
  assert.equal(packages.find(({ name }) => name === 'bridge').rust_version, PROMISED);
});

test('no command installs a crate, which would bring dependencies of its own', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const installs = (file) => /'cargo',\s*\[\s*'install'|'wasm-pack'/.test(readFileSync(join(SOURCE, file), 'utf8'));
  assert.deepEqual(files.filter(installs), []);
});

test('an older Rust is turned down with the version that is needed, though it has the wasm target', () => {
  const runWith = (version) => {
    const folder = mkdtempSync(join(scratch, 'bin-'));
    const rustc = `[ "$1" = --version ] && echo "rustc ${version} (0 2025-01-01)" || echo "${folder}"`;
    writeFileSync(join(folder, 'rustc'), `#!/bin/sh\n${rustc}`, { mode: 0o755 });
    writeFileSync(join(folder, 'cargo'), '#!/bin/sh\necho ran', { mode: 0o755 });
    return tsx([join(SOURCE, 'commands/cargo.ts')], { PATH: folder, XDG_CACHE_HOME: folder });
  };
  for (const version of ['1.87.0', '1.9.0']) {
    const { status, stderr } = runWith(version);
    assert.equal(status, 1);
    assert.match(stderr, RegExp(`Rust ${PROMISED} or later is needed`));
  }
  for (const version of [`${PROMISED}.0`, '1.100.0-nightly']) assert.equal(runWith(version).stdout, 'ran\n');
});

test('a test that fails in wasm fails its run, with the values that differed', async () => {
  const args = ['test', '--locked', ...(await setUpWasmTests()), '--package=wasm-test-runner', '--example=failing'];
  const runTest = (name) =>
    spawnSync('cargo', [...args, name], { cwd: ROOT, encoding: 'utf8', env: { ...process.env, ...RUST_ENV } });
  const [right, wrong] = ['a_right_sum', 'a_wrong_sum'].map(runTest);
  assert.equal(right.status, 0, right.stderr);
  assert.match(right.stdout, /1 passed/);
  assert.notEqual(wrong.status, 0);
  assert.match(wrong.stdout, /a_wrong_sum[^]*failing\.rs:\d+[^]*left: 2\s+right: 3/);
});

test('each game’s tests for wasm are wasm-bindgen-test’s, since its runner passes over any others', () => {
  const files = GAMES.map(({ slug }) => join(ROOT, 'rust', slug, 'web/tests/replay.rs')).filter(existsSync);
  const isPassedOver = (file) =>
    !readFileSync(file, 'utf8').includes('use wasm_bindgen_test::wasm_bindgen_test as test;');
  assert.ok(files.length > 0);
  assert.deepEqual(files.filter(isPassedOver), []);
});
