// What a release stored holds for ever: replays through `verify` and the scripts' own wasm, and saves in both scripts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bareWasm, playOut } from '../../tooling/src/drive/bare-wasm.ts';
import { CHOSEN, GAME, ROOT } from '../../tooling/src/paths.ts';
import { open } from './harness.js';

const { verify } = await import(pathToFileURL(`${GAME}/dist/verify.js`));
const FIXTURES = JSON.parse(readFileSync(`${ROOT}rust/${CHOSEN.slug}/verify/tests/fixtures.json`));
const wasm = await bareWasm();

for (const [name, { replay, result }] of Object.entries(FIXTURES)) {
  test(`the fixture “${name}” gives its recorded result`, async () => {
    assert.deepEqual(await verify(replay), { ok: true, ...result });
    assert.deepEqual([wasm.watch(replay), playOut(wasm), wasm.replay()], [true, result.score, replay]);
  });
}

/** Reading a save adds to its ledger, so this is whatever of `found` that `stored` has a place for. */
const within = (found, stored) =>
  Object(stored) === stored && !Array.isArray(stored)
    ? Object.fromEntries(Object.keys(stored).map((key) => [key, within(found?.[key], stored[key])]))
    : found;

for (const full of [false, true])
  test(`the ${full ? 'full' : 'small'} script opens each released save whole, and plays a released replay`, async (t) => {
    const game = await open(t, { full });
    for (const file of readdirSync(`${GAME}/test/fixtures`).filter((name) => name.startsWith('state-'))) {
      const saves = JSON.parse(readFileSync(`${GAME}/test/fixtures/${file}`));
      // A file has one save, or a list of them, each with the level count that it was played with.
      for (const { state, levelCount } of Array.isArray(saves) ? saves : [{ state: saves }]) {
        await game.set({ mode: state.currentLevel > 1 ? 'levels' : 'random', levelCount, state: null });
        await game.set({ state });
        assert.deepEqual(within(await game.get('state'), state), state, file);
      }
    }
    const { replay, result } = Object.values(FIXTURES)
      .filter(({ result }) => result.score)
      .sort((a, b) => a.result.playMs - b.result.playMs)[0];
    await game.read((element, replay) => element.watch(replay), replay);
    await game.settle();
    await game.advance(result.playMs + 500);
    assert.deepEqual(
      [await game.phase(), (await game.round()).score, await game.details('og-error')],
      ['watching', result.score, []],
    );
  });
