// What an installed package must hold, and what it must not.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packLanguages } from '../packs.ts';
import { GAME, ROOT, TAG } from '../paths.ts';

const ROOT_FILES = ['LICENSE', 'README.md', 'package.json'];
const GAME_FILES = [
  'README.md',
  'custom-elements.json',
  'dist/index.d.ts',
  'dist/index.js',
  'dist/full.js',
  'dist/react.d.ts',
  'dist/vue.d.ts',
  'dist/CHANGELOG.md',
  'dist/LICENSES.txt',
  'dist/verify.d.ts',
  'dist/verify.js',
  `dist/${TAG}.js`,
  `dist/${TAG}.full.js`,
  ...packLanguages(GAME).map((code) => `dist/${TAG}.${code}.js`),
];

interface Manifest {
  dependencies: Record<string, string>;
  scripts: Record<string, string>;
  exports: Record<string, string | Record<string, string>>;
}

const read = (folder: string, file: string): string => readFileSync(join(folder, file), 'utf8');

export function checkContents(installed: string, gameFolder: string): void {
  const paths = readdirSync(installed, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(installed, path)).isFile());
  const expected = new Set([...ROOT_FILES, ...GAME_FILES.map((file) => join(gameFolder, file))]);
  assert.deepEqual(files.sort(), [...expected].sort());
  assert.equal(read(installed, 'LICENSE'), read(ROOT, 'LICENSE'), 'The package’s LICENSE differs from the root’s');

  const { dependencies, scripts, exports } = JSON.parse(read(installed, 'package.json')) as Manifest;
  assert.deepEqual(Object.keys(dependencies), ['lit']);
  for (const hook of ['preinstall', 'install', 'postinstall']) assert.ok(!scripts[hook], `It has a ${hook} script`);
  const targets = Object.values(exports).flatMap((entry) => (typeof entry === 'string' ? entry : Object.values(entry)));
  for (const target of targets)
    assert.ok(files.includes(join(target.replace('*', 'de'))), `It exports ${target}, which is missing`);
}
