// Spoils sound files at random, and checks that the reader ends soon, in little memory, with what the wasm can play.
import assert from 'node:assert/strict';
import { runInNewContext } from 'node:vm';
import { seeded } from '../../../core/test/seeded.js';
import { bareWasm } from '../../../tooling/src/drive/bare-wasm.ts';
import { FLAGSHIP } from '../../../tooling/src/paths.ts';
import { made, pack, turned, unpack } from './maker.js';
import { read } from './reader.js';
import { samples, scarecrow } from './samples.js';

/** These files are of a few thousand bytes. Neither figure depends on the machine. */
export const [MOST_STEPS, MOST_BAKED_BYTES] = [20_000, 8 * 2 ** 20];
/** A step that never ends is stopped with its batch. */
const [BATCH, BATCH_MS] = [500, 120_000];
/** One in so many of the accepted files is played. */
const PLAYED = 40;

const NUMBERS = [
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  -1,
  -0.5,
  0.5,
  1.5,
  255,
  256,
  257,
  1000,
  65535,
  600_000,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 32,
  2 ** 53,
  1e30,
  -1e30,
  1e308,
  1e-30,
  5120,
  5121,
  5122,
  5123,
  5124,
  5125,
  5126,
];
const WORDS = [
  '',
  '0',
  '1',
  '12',
  '-1',
  'length',
  '__proto__',
  'constructor',
  'SCALAR',
  'VEC2',
  'VEC4',
  'MAT4',
  'STEP',
  'CUBICSPLINE',
  'rotation',
  'scale',
  'weights',
  'MASK',
  'arm',
  'walk',
  'data:',
  'data:,AAAA',
  'far.bin',
];
const ODDITIES =
  '[null, true, false, [], {}, [[]], [null], [0, 0, 0], [0, 0, 0, 0], [1e38, 1e38, 1e38], {"length": 4e9}, {"toString": 0}]';
const KEYS =
  'byteOffset byteStride bufferView normalized sparse children matrix scale rotation mesh skin mode indices material uri scene interpolation'.split(
    ' ',
  );
const FLOATS = [NaN, Infinity, -Infinity, 3e38, -3e38, 1e-40, 1e8, 9e5, 2, 0, -1];

/** Every object and array, with each of its keys. */
function placesIn(holder, places = []) {
  for (const key in holder) {
    places.push([holder, key]);
    if (typeof holder[key] === 'object') placesIn(holder[key], places);
  }
  return places;
}

function spoilJson(json, { below, pick }) {
  const places = placesIn(json);
  const copy = (value) => JSON.parse(JSON.stringify(value ?? null));
  const any = () =>
    [() => pick(NUMBERS), () => below(9), () => pick(WORDS), () => pick(JSON.parse(ODDITIES))][below(4)]();
  for (let left = 1 + below(3); left--;) {
    const [holder, key] = pick(places);
    const [value, how] = [holder[key], below(12)];
    if (how === 0) delete holder[key];
    else if (how === 1) holder[pick(KEYS)] = any();
    else if (how === 2) holder[key] = copy(pick(places).reduce((other, name) => other[name]));
    else if (how === 3 && typeof value === 'number')
      holder[key] = pick([value + 1, value - 1, value * 2, -value, value / 3, `${value}`]);
    else if (how === 4 && Array.isArray(value) && value.length < 99)
      holder[key] = Array(below(20) ? 2 : 300)
        .fill(value)
        .flat();
    else if (how === 5 && !below(50)) holder[key] = pick([Array(20_000).fill(0), '1'.padStart(40_000, '0')]);
    else if (how === 6 && json.nodes?.length < 99)
      Object(json.nodes[below(json.nodes.length || 1)]).children = [below(5), below(5)].slice(below(2));
    else holder[key] = any();
  }
}

function spoilBytes(sound, binaryLength, { below, pick }) {
  const file = Buffer.from(sound);
  for (let left = 1 + below(4); left--;) {
    const how = below(6);
    const inBinary = file.length - 4 - 4 * below(binaryLength >> 2 || 1);
    if (how === 0) file[below(file.length)] ^= 1 << below(8);
    else if (how === 1) file.writeUInt32LE(pick(NUMBERS) >>> 0, below(9) ? inBinary : 4 * below(5));
    else if (how === 2)
      file.copyWithin(
        below(file.length),
        ...[0, below(64)].map(
          (
            (from) => (more) =>
              from + more
          )(below(file.length)),
        ),
      );
    else if (how === 3) file[inBinary + below(4)] = below(256);
    else file.writeFloatLE(pick(FLOATS), inBinary);
  }
  if (below(8)) return file;
  // It is cut short, though its header may not say so.
  const length = below(file.length);
  if (below(2)) file.writeUInt32LE(length, 8);
  return file.subarray(0, length);
}

/** Whatever a GPU or `rig.rs` will look up is there. */
function checkBaked({ vertices, indices, motions }) {
  const bones = motions[0];
  assert.ok(
    vertices.buffer.byteLength + indices.byteLength + motions.byteLength <= MOST_BAKED_BYTES,
    'it is too large',
  );
  assert.ok(bones >= 1 && bones <= 1000 && motions.length <= 800_000 && motions[1] > 0 && motions[2] > 0);
  for (const number of motions) if (!Number.isFinite(number)) assert.fail('a motion is no number');
  for (let at = 4; at < 24; at += 4)
    assert.ok(motions[at + 1] >= 1 && 4 * motions[at] + motions[at + 1] * (4 + 12 * bones) <= motions.length);
  for (const index of indices) if (16 * index >= vertices.length) assert.fail('a vertex is missing');
  for (let at = 0; at < vertices.length; at++)
    if (at % 16 >= 12 && !(vertices[at] >= 0 && vertices[at] < bones)) assert.fail('a bone is missing');
}

/** It runs and presses each button, and has its portrait taken. */
function play(wasm, { motions }, { below }) {
  wasm.motions(motions.length).set(motions);
  wasm.showMascot(motions.length);
  wasm.load(1 + below(99), 0, 1, 0, 0);
  for (const pressed of [0, 1, 2, 0, 2, 4]) {
    wasm.control(below(3) - 1, below(3) - 1, 0, pressed, -1, -1);
    wasm.advance(100, 1, false);
    wasm.draw(0, 0, 720, 640);
  }
  wasm.draw(2, 3, 192, 192);
}

/** The milliseconds of a file's longest step, and of them all. */
function timed(file) {
  const start = performance.now();
  let [last, stepMs] = [start, 0];
  // Most files end in an error, whose stack would cost more than the reading.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const outcome = read(file, {
    stepped(steps) {
      assert.ok(steps <= MOST_STEPS, 'it takes too many steps');
      stepMs = Math.max(stepMs, -last + (last = performance.now()));
    },
  });
  Error.stackTraceLimit = stackTraceLimit;
  return { outcome, stepMs, fileMs: last - start };
}

/** Tries the files from one number up to another. Each depends on its number alone. It throws at the first fault. */
export async function fuzz(from, to) {
  const armed = await made((make) => {
    const { arms } = scarecrow(make);
    make.clip('Punch', 0.03, [arms[0], 'rotation', [turned(1, 0), turned(1, 90)]]);
  });
  const sound = [...Object.values(await samples(0.03)), armed].map((file) => ({ file, ...unpack(file) }));
  const texts = sound.map(({ json }) => JSON.stringify(json));
  const wasm = await bareWasm(FLAGSHIP, 'full');
  wasm.setViewport(720, 640, 0, 0, 720, 640);
  const found = { accepted: 0, refused: 0, played: 0, steps: 0, stepMs: 0, fileMs: 0, slowest: from };
  let number = from;

  function tryOne() {
    const chance = seeded(1 + ((Math.imul(number, 0x9e3779b1) >>> 0) % 2147483646));
    const nth = chance.below(sound.length);
    let { file, binary } = sound[nth];
    if (chance.below(3)) {
      const json = JSON.parse(texts[nth]);
      spoilJson(json, chance);
      file = pack(json, binary);
    } else file = spoilBytes(file, binary.length, chance);

    let { outcome, stepMs, fileMs } = timed(file);
    // A record must be the file's doing, and not the machine's.
    for (let again = 0; again < 3 && (stepMs > found.stepMs || fileMs > found.fileMs); again++) {
      const next = timed(file);
      [stepMs, fileMs] = [Math.min(stepMs, next.stepMs), Math.min(fileMs, next.fileMs)];
    }
    if (fileMs > found.fileMs) Object.assign(found, { fileMs, slowest: number });
    found.stepMs = Math.max(found.stepMs, stepMs);
    found.steps = Math.max(found.steps, outcome.steps);
    if (outcome.refusal) return void found.refused++;
    checkBaked(outcome);
    // All whose size is far from the usual are played too.
    const [, reach, height] = outcome.motions;
    if (found.accepted++ % PLAYED && reach + height < 1e4) return;
    play(wasm, outcome, chance);
    found.played++;
  }

  function batch() {
    for (const end = Math.min(number + BATCH, to); number < end; number++) tryOne();
  }
  try {
    while (number < to) runInNewContext('batch()', { batch }, { timeout: BATCH_MS });
  } catch (cause) {
    throw Error(`File ${number} fails. To see it again: npm run fuzz-mascot -- ${number} ${number + 1}`, { cause });
  }
  return found;
}
