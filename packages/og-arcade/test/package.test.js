// The package as a bundler or a server-side renderer meets it, and the build's one step of its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { keyless, TAG_FOLDER, TAG_SCRIPT } from '../../tooling/src/arcade-tag.ts';

test('the module loads with no page, and has types', async () => {
  assert.deepEqual(Object.keys(await import('../dist/index.js')).sort(), ['OgArcade', 'OgBoard']);
  assert.match(readFileSync(`${TAG_FOLDER}/dist/index.d.ts`, 'utf8'), /["']og-arcade["']: OgArcade/);
});

test('the script is ASCII', () => {
  assert.ok(readFileSync(TAG_SCRIPT).every((byte) => byte < 128));
});

test('a translation gets the English keys back in any order, and one that can’t is refused', async () => {
  const english = { a: 'A', 'b-c': 'B' };
  const source = keyless('de', { 'b-c': '"Zwei"', a: 'Eins {0}' }, english);
  const inline = source.replace(/import .*;/, `const en = ${JSON.stringify(english)};`);
  const { de } = await import(`data:text/javascript,${encodeURIComponent(inline)}`);
  assert.deepEqual(de, { a: 'Eins {0}', 'b-c': '"Zwei"' });
  for (const bad of [{ a: 'Eins' }, { a: 'x|y', 'b-c': 'z' }])
    assert.throws(() => keyless('de', bad, english), /in de/);
});
