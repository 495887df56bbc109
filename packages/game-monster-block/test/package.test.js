// The package as a host installs it: what `npm pack` lists is copied into a project of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { GAME, ROOT } from '../../tooling/src/paths.ts';

const [{ files }] = JSON.parse(execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], { cwd: GAME }));
const packed = files.map(({ path }) => path);
const manifest = JSON.parse(readFileSync(join(GAME, 'package.json'), 'utf8'));

/** Where a package is, as an example finds it. */
function locate(name, example) {
  const folders = createRequire(join(ROOT, 'examples', example, 'package.json')).resolve.paths(name);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** A project with the package, Lit, one example's copies of some other packages, and a file from `consumers`. */
function project(t, file, example = 'vue', others = []) {
  const folder = mkdtempSync(join(tmpdir(), 'monster-block-host-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const path of packed) cpSync(join(GAME, path), join(folder, 'node_modules', manifest.name, path));
  for (const name of ['lit', ...others]) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(locate(name, example), link, 'junction');
  }
  cpSync(new URL(`consumers/${file}`, import.meta.url), join(folder, file));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

/** Runs a script with plain Node, and expects it to end by itself, well and in silence. */
function assertSilent(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 120_000 });
  assert.deepEqual([stdout + stderr, status], ['', 0]);
}

/** Checks the libraries' declarations too. A line under `@ts-expect-error` fails if the types let it through. */
function assertCompiles(folder, compiler, options) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    skipDefaultLibCheck: true,
    noEmit: true,
    types: [],
    target: 'ES2022',
    ...options,
  };
  const config = { compilerOptions, vueCompilerOptions: { strictTemplates: true } };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  assertSilent(folder, createRequire(join(ROOT, 'examples/vue/package.json')).resolve(compiler));
}

const TSC = 'typescript/bin/tsc';
const BUNDLER = { module: 'ESNext', moduleResolution: 'Bundler', jsx: 'preserve' };

test('it holds every file that package.json names, and depends on Lit alone', () => {
  const entries = Object.values(manifest.exports).flatMap((entry) => (entry.types ? Object.values(entry) : entry));
  for (const path of [...entries, manifest.types, manifest.customElements])
    assert.ok(packed.includes(path.replace(/^\.\//, '').replace('*', 'de')), path);
  assert.deepEqual(Object.keys(manifest.dependencies), ['lit']);
});

test('importing it in Node prints nothing, leaves nothing running and adds no global beyond Lit’s', (t) => {
  assertSilent(project(t, 'node.js'), 'node.js');
});

test('its types serve plain TypeScript, under Node’s own resolution', (t) => {
  assertCompiles(project(t, 'dom.ts'), TSC, { module: 'NodeNext', exactOptionalPropertyTypes: true });
});

for (const react of ['react-18', 'react-19']) {
  test(`its types serve the JSX of ${react}`, (t) => {
    assertCompiles(project(t, `${react}.tsx`, react, ['@types/react']), TSC, { ...BUNDLER, jsx: 'react-jsx' });
  });
}

test('its types serve Vue’s templates', (t) => {
  assertCompiles(project(t, 'Host.vue', 'vue', ['vue']), 'vue-tsc/bin/vue-tsc.js', BUNDLER);
});
