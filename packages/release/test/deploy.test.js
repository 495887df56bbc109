// What can't be run here is linted, and what must agree with the version does.
import { validateWorkflow } from '@action-validator/core';
import { validate } from 'dockerfile-utils';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../tooling/src/paths.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { scratch } from './files.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('each package that is published has the root’s version, and no other has one', () => {
  for (const folder of ['demo', ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`)]) {
    const manifest = JSON.parse(read(`${folder}/package.json`));
    assert.equal(manifest.version, manifest.private ? undefined : VERSION, folder);
  }
});

test('the Dockerfile and the workflow build with the Rust that set-up installs', () => {
  const [, ours] = /RUST_VERSION = '(.+)'/.exec(read('packages/tooling/src/toolchain.ts'));
  for (const file of ['Dockerfile', '.github/workflows/release.yml'])
    assert.deepEqual([...new Set(read(file).match(/(?<=rust: ?)[\d.]+/gi))], [ours], file);
});

test('their linters find nothing wrong with the Dockerfile or the workflow, and would', () => {
  const [dockerfile, workflow] = ['Dockerfile', '.github/workflows/release.yml'].map(read);
  assert.deepEqual([validate(dockerfile), validateWorkflow(workflow).errors], [[], []]);
  assert.ok(validate(dockerfile.replace('EXPOSE 5174', 'EXPOSE all')).length);
  assert.ok(validateWorkflow(workflow.replace('runs-on', 'run-on')).errors.length);
});

test('systemd finds nothing wrong with the unit', () => {
  const unit = join(scratch(), 'arcade.service');
  writeFileSync(unit, read('deploy/arcade.service').replace('/usr/local/bin/arcade', '/bin/true'));
  const { status, stdout, stderr } = spawnSync('systemd-analyze', ['verify', unit], { encoding: 'utf8' });
  assert.deepEqual([status, stdout + stderr], [0, '']);
});
