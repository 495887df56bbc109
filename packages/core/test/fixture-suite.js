// Released replays give the same result for ever: through `verify`, and in the script's own wasm.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bareWasm, playOut } from '../../tooling/src/drive/bare-wasm.ts';
import { CHOSEN, GAME, ROOT } from '../../tooling/src/paths.ts';

const { verify } = await import(pathToFileURL(`${GAME}/dist/verify.js`));
const FIXTURES = JSON.parse(readFileSync(`${ROOT}rust/${CHOSEN.slug}/verify/tests/fixtures.json`));
const wasm = await bareWasm();

for (const [name, { replay, result }] of Object.entries(FIXTURES)) {
  test(`the fixture “${name}” gives its recorded result`, async () => {
    assert.deepEqual(await verify(replay), { ok: true, ...result });
    assert.deepEqual([wasm.watch(replay), playOut(wasm), wasm.replay()], [true, result.score, replay]);
  });
}
