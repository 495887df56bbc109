// The crates depend one way: the arcade on games, games on the kit, and within the kit, the bridge on what draws, and that on sim.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../src/paths.ts';
import { setUpToolchain } from '../src/toolchain.ts';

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

/** Each crate, with the folder of rust/ that it is in, and the crates of the workspace that it uses in any way. */
function cratesOf(root) {
  const { packages, workspace_root: top } = JSON.parse(
    execFileSync('cargo', ['metadata', '--quiet', '--no-deps', '--format-version=1'], { cwd: root }),
  );
  const homeOf = (folder) => relative(join(top, 'rust'), folder).split(sep)[0];
  return packages.map(({ name, manifest_path: manifest, dependencies }) => ({
    name,
    home: homeOf(dirname(manifest)),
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

function copyOfWorkspace(context) {
  const root = mkdtempSync(join(tmpdir(), 'crates-'));
  context.after(() => rmSync(root, { recursive: true }));
  for (const path of ['Cargo.toml', 'rust']) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  const edit = (crate, from, to) => {
    const manifest = join(root, 'rust', crate, 'Cargo.toml');
    writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(from, to));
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
  const use = (crate, line) => edit(crate, '[dependencies]\n', `$&${line}\n`);
  use('kit/sim', 'props.workspace = true');
  use('kit/bridge', 'ornek-web = { path = "../../ornek/web" }');
  use('ornek/web', 'monster-block-world = { path = "../../monster-block/world" }');
  assert.deepEqual(wrongWays(cratesOf(root)).sort(), [
    'bridge uses ornek-web',
    'ornek-web uses monster-block-world',
    'sim uses props',
  ]);
});

test('a copy of the reference game joins the workspace with no other file edited', (context) => {
  const { root, edit } = copyOfWorkspace(context);
  cpSync(join(root, 'rust/ornek'), join(root, 'rust/fresh-copy'), { recursive: true });
  for (const crate of readdirSync(join(root, 'rust/ornek'))) edit(`fresh-copy/${crate}`, /ornek/g, 'fresh-copy');
  assert.ok(cratesOf(root).some(({ name }) => name === 'fresh-copy-web'));
});
