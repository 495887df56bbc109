// The crates depend one way: the arcade on games, games on the kit, and within the kit, the bridge on what draws, and that on sim.
// So do the modules within each.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../src/paths.ts';
import { setUpToolchain } from '../src/toolchain.ts';
import { moduleGraph } from './rust-modules.js';

/** The kit's crates, each with those that it may use. `glsl` serves build scripts alone. */
const KIT = {
  glsl: [],
  sim: [],
  render: ['sim', 'glsl'],
  props: ['sim', 'render'],
  bridge: ['sim', 'render', 'props'],
  verifier: ['sim'],
  rehearsal: ['sim', 'render', 'props', 'bridge', 'verifier'],
};

setUpToolchain();

/** Each crate, with its folder of rust/, its targets' first files, and the workspace's crates that it uses in any way. */
function cratesOf(root) {
  const { packages, workspace_root: top } = JSON.parse(
    execFileSync('cargo', ['metadata', '--quiet', '--no-deps', '--format-version=1'], { cwd: root }),
  );
  const homeOf = (folder) => relative(join(top, 'rust'), folder).split(sep)[0];
  return packages.map(({ name, manifest_path: manifest, dependencies, targets }) => ({
    name,
    home: homeOf(dirname(manifest)),
    rootFiles: targets.map(({ src_path: file }) => file),
    uses: dependencies.filter(({ path }) => path).map(({ name, path }) => ({ name, home: homeOf(path) })),
  }));
}

function wrongWays(crates) {
  const allowed = (user, used) =>
    user.home === 'kit'
      ? KIT[user.name]?.includes(used.name)
      : [user.home, 'kit'].includes(used.home) || user.home === 'arcade';
  return crates.flatMap((user) =>
    user.uses.filter((used) => !allowed(user, used)).map((used) => `${user.name} uses ${used.name}`),
  );
}

function findCircle(graph) {
  const cleared = new Set();
  const visit = (module, trail) => {
    if (trail.includes(module)) return [...trail.slice(trail.indexOf(module)), module];
    if (cleared.has(module)) return;
    cleared.add(module);
    return graph
      .get(module)
      .map((next) => visit(next, [...trail, module]))
      .find(Boolean);
  };
  return [...graph.keys()].map((module) => visit(module, [])).find(Boolean);
}

/** One circle of modules for each target that has any. */
const circles = (crates) =>
  crates.flatMap(({ name, rootFiles }) =>
    rootFiles
      .map((file) => findCircle(moduleGraph(file)))
      .filter(Boolean)
      .map((circle) => `${name}: ${circle.join(' → ')}`),
  );

function copyOfWorkspace(context) {
  const root = mkdtempSync(join(tmpdir(), 'crates-'));
  context.after(() => rmSync(root, { recursive: true }));
  for (const path of ['Cargo.toml', 'Cargo.lock', 'rust'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  const edit = (path, from, to) => {
    const file = join(root, 'rust', path);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  };
  return { root, edit };
}

test('the kit uses no game, no game uses another, and the kit’s crates depend one way', () => {
  const crates = cratesOf(ROOT);
  const kit = crates.filter(({ home }) => home === 'kit').map(({ name }) => name);
  assert.deepEqual(kit.sort(), Object.keys(KIT).sort());
  assert.deepEqual(wrongWays(crates), []);
});

test('each wrong way is noticed', (context) => {
  const { root, edit } = copyOfWorkspace(context);
  const use = (crate, line) => edit(`${crate}/Cargo.toml`, '[dependencies]\n', `$&${line}\n`);
  use('kit/sim', 'props.workspace = true');
  use('kit/bridge', 'ornek-web = { path = "../../ornek/web" }');
  use('ornek/web', 'monster-block-world = { path = "../../monster-block/world" }');
  assert.deepEqual(wrongWays(cratesOf(root)).sort(), [
    'bridge uses ornek-web',
    'ornek-web uses monster-block-world',
    'sim uses props',
  ]);
});

test('no module of a crate uses itself, by any way round', () => {
  assert.deepEqual(circles(cratesOf(ROOT)), []);
});

test('a circle is noticed, however its last step is written', (context) => {
  const { root, edit } = copyOfWorkspace(context);
  const add = (file, line) => edit(file, /$/, `${line}\n`);
  add('kit/sim/src/length.rs', 'use crate::{math, replay::{self as texts, FORMAT}};');
  add('kit/props/src/shape.rs', 'fn draw(pen: &mut crate::Pen) {}');
  add('monster-block/scene/src/models/toy.rs', 'use super::*;');
  add('arcade/src/database/pool.rs', 'use crate::database;\nfn end(it: database::Transaction) {}');
  add('kit/render/src/instance.rs', '/// See [`crate::Frame`].\nconst NOT_A_USE: &str = "use crate::Frame;";');
  assert.deepEqual(circles(cratesOf(root)).sort(), [
    'arcade: database → database::transaction → database::pool → database',
    'monster-block-scene: models::toy → models → models::toy',
    'props: pen → shape → pen',
    'sim: length → replay → length',
  ]);
});

test('a replay’s length that is too short fails the build, with the least that will do', (context) => {
  const { root, edit } = copyOfWorkspace(context);
  const main = 'fn main() { sim::Replay::<ornek_world::World>::new(&Default::default()).read(&[]); }';
  writeFileSync(join(root, 'rust/ornek/world/src/main.rs'), main);
  const buildWith = (ticks, characters) => {
    edit('ornek/world/src/lib.rs', /type Length = .*/, `type Length = sim::replay::UpTo<${ticks}, ${characters}>;`);
    const args = ['build', '--quiet', '--profile=tool', '--package=ornek-world', '--target-dir=target'];
    return spawnSync('cargo', args, { cwd: root, encoding: 'utf8' });
  };
  const { stderr } = buildWith(30_000, 0);
  const [, least] =
    /`Rules::Length` needs more characters: write `UpTo<30000, (\d+)>`/.exec(stderr) ?? assert.fail(stderr);
  assert.equal(buildWith(30_000, least).status, 0);
  assert.match(buildWith(30_000, least - 1).stderr, RegExp(`UpTo<30000, ${least}>`));
  assert.match(buildWith(262_143, 4_000_000).stderr, /at most 262142 ticks/);
});

test('a copy of the reference game joins the workspace with no other file edited', (context) => {
  const { root, edit } = copyOfWorkspace(context);
  cpSync(join(root, 'rust/ornek'), join(root, 'rust/fresh-copy'), { recursive: true });
  for (const crate of readdirSync(join(root, 'rust/ornek')))
    edit(`fresh-copy/${crate}/Cargo.toml`, /ornek/g, 'fresh-copy');
  assert.ok(cratesOf(root).some(({ name }) => name === 'fresh-copy-web'));
});
