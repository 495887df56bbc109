// Replays across the wasm's boundary: the script's own wasm records them, and the package's `verify` plays them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bareWasm, playOut, wander } from '../../tooling/src/drive/bare-wasm.ts';
import { bot } from '../../tooling/src/drive/bot.ts';
import { CHOSEN, GAME } from '../../tooling/src/paths.ts';
import { CommonGauge } from '../generated/bridge.ts';

const { verify } = await import(pathToFileURL(join(GAME, 'dist/verify.js')));
const { replay, score } = wander(await bareWasm(), 4_000_000_007);

/** Each game has its own limit, which a refusal names. */
const LONGEST = +/\d+/.exec((await verify('A'.repeat(2e6))).message);
const UNSOUND = [
  ...[replay.slice(0, -1), `${replay}A`, `${replay}.`, `é${replay}`, '\ud800'.repeat(50), 'A'.repeat(LONGEST)].map(
    (text) => [text, 'malformed'],
  ),
  ...[replay.padEnd(LONGEST + 1, 'A'), replay + '😀'.repeat(LONGEST), '_'.repeat(20e6)].map((text) => [
    text,
    'too-long',
  ]),
];

const edition = bot.FIRST_EDITION ?? 'classic';

test('a round verifies to its score, as a plain object', async () => {
  const result = await verify(replay);
  assert.match(replay, /^[\w-]+$/);
  const common = { ok: true, gameId: CHOSEN.packageName, mode: 'random', level: 1, block: 4_000_000_007, score };
  assert.deepEqual(result, { ...JSON.parse(JSON.stringify(result)), ...common, edition });
});

test('white space in a replay is ignored, however much there is', async () => {
  const wrapped = `\ufeff${replay.replace(/.{20}/g, '$&\r\n\u00a0')}\n`;
  for (const text of [wrapped, ' '.repeat(LONGEST) + wrapped])
    assert.deepEqual(await verify(text), await verify(replay));
});

test('verify refuses anything else with a reason, and carries on', async () => {
  for (const [text, reason] of [
    ...UNSOUND,
    ...['', null, undefined, 7, [replay]].map((value) => [value, 'malformed']),
  ]) {
    const { message, ...rest } = await verify(text);
    assert.deepEqual([rest, typeof message], [{ ok: false, reason }, 'string']);
  }
  assert.equal((await verify(replay)).score, score);
});

test('the script’s wasm watches a replay, with no round dealt, and tells its deal', async () => {
  const wasm = await bareWasm();
  assert.deepEqual([wasm.race(replay), wasm.watch(replay)], [false, true]);
  assert.deepEqual([...wasm.read().slice(CommonGauge.Seed, CommonGauge.Edition + 1)], [4_000_000_007, 0, 1, 0, 0]);
  assert.equal(playOut(wasm), score);
});

test('what it refuses leaves the round and its ghost as they were, and the empty string removes the ghost', async () => {
  const wasm = await bareWasm();
  wasm.load(4_000_000_007, 0, 9, 0, 0);
  assert.equal(wasm.race(replay), true);
  const before = [...wasm.read()];
  for (const [text] of UNSOUND) assert.deepEqual([wasm.watch(text), wasm.race(text)], [false, false]);
  assert.deepEqual([wasm.watch(''), [...wasm.read()], before[CommonGauge.HasGhost]], [false, before, 1]);
  wasm.race('');
  assert.equal(wasm.read()[CommonGauge.HasGhost], 0);
});
