// The example's mascot and logo.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { detailFor, exampleMascot } from '../src/example-brand/mascot.ts';

test('Crumb is valid glTF, with a skin, a texture and three clips, at any size asked for', async () => {
  for (const triangles of [undefined, 20_000, 200_000]) {
    const { issues, info } = await validator.validateBytes(await exampleMascot(triangles && detailFor(triangles)));
    assert.deepEqual(
      issues.messages.filter(({ severity }) => severity < 2),
      [],
    );
    assert.deepEqual([info.hasSkins, info.hasTextures, info.animationCount], [true, true, 3]);
    const count = info.totalTriangleCount;
    if (triangles) assert.ok(count <= triangles && count > triangles * 0.94, `${count} for ${triangles}`);
  }
  assert.throws(() => detailFor(10), /needs \d+ triangles at least/);
});

test('the logo has only a viewBox, and needs no font', () => {
  const logo = readFileSync(new URL('../src/example-brand/logo.svg', import.meta.url), 'utf8');
  assert.match(logo, /^<svg xmlns="[^"]+" viewBox="[^"]+">/);
  assert.doesNotMatch(logo, /<text|font|href/);
});
