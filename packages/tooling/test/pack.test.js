import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unpack } from '../../core/src/packing/unpack.ts';
import { seeded } from '../../core/test/seeded.js';
import { pack } from '../src/bundling/pack.ts';
import { ROOT } from '../src/paths.ts';
import { wasmWorkFolder } from '../src/wasm.ts';

test('whatever is packed unpacks to itself', () => {
  const { below } = seeded(45);
  const noise = (length, kinds) => Buffer.from(Array.from({ length }, () => below(kinds)));
  const far = noise(300, 256);
  for (const bytes of [
    Buffer.alloc(0),
    Buffer.from('a'),
    Buffer.alloc(5000, 255),
    ...[2, 5, 256].map((kinds) => noise(4000, kinds)),
    Buffer.concat([far, Buffer.alloc(20_000), far]),
    readFileSync(`${ROOT}/Cargo.lock`),
    readFileSync(`${wasmWorkFolder('ornek')}/final.wasm`),
  ]) {
    const letters = pack(bytes);
    assert.match(letters, /^[#-;=-[\]-~]+$/);
    assert.deepEqual(Buffer.from([...unpack(letters)]), bytes);
  }
});
