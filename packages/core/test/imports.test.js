// Which way the TypeScript depends: the kit on no game, no game on another, no folder on one above it, and nothing in a circle.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { GAMES, ROOT } from '../../tooling/src/paths.ts';

const PACKAGES = join(ROOT, 'packages');
const sourcesOf = (name) =>
  readdirSync(join(PACKAGES, name, 'src'), { recursive: true })
    .filter((path) => /\.(ts|css)$/.test(path))
    .map((path) => join(PACKAGES, name, 'src', path));

/** Each file's relative imports, those of types too. */
const imports = new Map(
  readdirSync(PACKAGES)
    .flatMap(sourcesOf)
    .map((file) => [
      file,
      ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName }) => {
        if (fileName === 'og-core') return join(PACKAGES, 'core/src/index.ts');
        if (fileName.startsWith('game-')) return join(PACKAGES, fileName);
        return fileName.startsWith('.') ? join(dirname(file), fileName) : [];
      }),
    ]),
);
const packageOf = (file) => relative(PACKAGES, file).split(/[\\/]/)[0];

function findCircle(graph) {
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return;
    cleared.add(file);
    return (graph.get(file) ?? []).map((next) => visit(next, [...trail, file])).find(Boolean);
  };
  return [...graph.keys()].map((file) => visit(file, [])).find(Boolean);
}

test('no file imports itself, by any way round', () => {
  assert.deepEqual(findCircle(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] }))), ['b', 'c', 'b']);
  assert.equal(findCircle(imports), undefined);
});

test('a game imports only itself and the kit’s index, and only the arcade, the release and the plugin import the site', () => {
  const allowed = (from, to) => {
    // It has the version.
    if (to === join(ROOT, 'package.json')) return true;
    if ([packageOf(to), 'arcade', 'release'].includes(packageOf(from))) return true;
    if (packageOf(from) === 'wordpress')
      return ['tooling', 'og-arcade'].includes(packageOf(to)) || to.startsWith(join(ROOT, 'demo'));
    if (packageOf(from) === 'tooling') return ['core', 'check'].includes(packageOf(to));
    return packageOf(from).startsWith('game-') && to === join(PACKAGES, 'core/src/index.ts');
  };
  assert.deepEqual(
    [...imports].flatMap(([from, all]) => all.filter((to) => !allowed(from, to)).map((to) => [from, to])),
    [],
  );
});

/** From the bottom up, as `docs/architecture.md` has them. */
const LAYERS =
  'page contract saves host text sound packing engine devices picture planning game.ts round kit.ts styles views features session element.ts index.ts'.split(
    ' ',
  );

test('no folder of the kit depends on one above it', () => {
  const layerOf = (file) => relative(join(PACKAGES, 'core/src'), file).split(/[\\/]/)[0];
  assert.deepEqual([...new Set(sourcesOf('core').map(layerOf))].sort(), LAYERS.toSorted());
  const upward = sourcesOf('core').flatMap((from) =>
    imports
      .get(from)
      .filter((to) => LAYERS.indexOf(layerOf(to)) > LAYERS.indexOf(layerOf(from)))
      .map((to) => [from, to]),
  );
  assert.deepEqual(upward, []);
});

test('the kit names no game', () => {
  const names = RegExp(GAMES.map(({ slug }) => slug.replaceAll('-', '.?')).join('|'), 'i');
  assert.deepEqual(
    sourcesOf('core').filter((file) => names.test(readFileSync(file, 'utf8'))),
    [],
  );
});
