// The benchmark's count of flashes, on made-up frames that do and don't flash.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFlashCounter } from '../src/bench/flash-counter.ts';

/** A block is 16×12 of these pixels. */
const [WIDTH, HEIGHT, RATE] = [48, 36, 60];
const [BLACK, WHITE, RED] = [grey(0), grey(1), [255, 0, 0]];

/** The grey of a relative luminance. */
function grey(luminance) {
  return Array(3).fill(Math.round(255 * Math.max(0, 1.055 * luminance ** (1 / 2.4) - 0.055)));
}

/** Counts two seconds of the colour at each frame and column, where `covers` says, on black. */
function count(colourAt, covers = () => true) {
  const counter = createFlashCounter(WIDTH, HEIGHT, RATE);
  for (let frame = 0; frame < 2 * RATE; frame++) {
    const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
    for (let y = 0; y < HEIGHT; y++)
      for (let x = 0; x < WIDTH; x++) if (covers(x, y)) pixels.set(colourAt(frame, x), (y * WIDTH + x) * 4);
    counter.add(pixels);
  }
  return counter.flashes;
}

const blink = (perSecond, a, b) => (frame) => (Math.floor((frame * perSecond * 2) / RATE) % 2 ? b : a);
const rates = ({ general, red }) => [general.within50Ms, red.within50Ms];

test('three flashes a second are within the limit, and five are over it', () => {
  assert.deepEqual(count(blink(3, BLACK, WHITE)).general, { inOneFrame: 3, within50Ms: 3 });
  assert.deepEqual(count(blink(5, BLACK, WHITE)).general, { inOneFrame: 5, within50Ms: 5 });
});

test('a short burst counts wherever it falls, across two seconds too', () => {
  const burst = (frame) => (frame >= 52 && frame < 68 ? blink(15, WHITE, BLACK)(frame) : BLACK);
  assert.equal(count(burst).general.within50Ms, 4);
});

test('a change counts from a tenth of the greatest luminance, unless the darker state is 0.8 or more', () => {
  assert.deepEqual(rates(count(blink(5, grey(0.3), grey(0.39)))), [0, 0]);
  assert.deepEqual(rates(count(blink(5, grey(0.3), grey(0.41)))), [5, 0]);
  assert.deepEqual(rates(count(blink(5, grey(0.78), WHITE))), [5, 0]);
  assert.deepEqual(rates(count(blink(5, grey(0.82), WHITE))), [0, 0]);
});

test('small steps add up to a transition, and a long fade is only one', () => {
  assert.equal(count((frame) => grey(0.3 + Math.abs((frame % 12) - 6) * 0.025)).general.within50Ms, 5);
  assert.equal(count((frame) => grey(frame / 120)).general.within50Ms, 0.5);
});

test('it takes over a quarter of one block, wherever that lies', () => {
  const flashing = blink(5, BLACK, WHITE);
  const patch = (width) => (x, y) => x >= 12 && x < 12 + width && y >= 9 && y < 15;
  assert.deepEqual(count(flashing, patch(8)).general, { inOneFrame: 0, within50Ms: 0 });
  assert.equal(count(flashing, patch(9)).general.within50Ms, 5);
  assert.equal(count(flashing, (x, y) => x % 16 < 4 && y % 12 < 6).general.within50Ms, 0);
});

test('pixels flash together if they change near enough in time, even while others change the other way', () => {
  const flashing = blink(4, BLACK, WHITE);
  const outOfStep = (lagAt) => count((frame, x) => flashing(frame + lagAt(x))).general;
  assert.deepEqual(
    outOfStep((x) => x % 5),
    { inOneFrame: 0, within50Ms: 4 },
  );
  assert.equal(outOfStep((x) => (x % 4 < 2 ? 0 : 7.5)).within50Ms, 4);
  assert.deepEqual(
    outOfStep((x) => x),
    { inOneFrame: 0, within50Ms: 0 },
  );
});

test('a saturated red flashes against a colour as bright as itself, and other colours do not', () => {
  assert.deepEqual(rates(count(blink(5, RED, grey(0.2126)))), [0, 5]);
  assert.deepEqual(rates(count(blink(5, [120, 0, 0], BLACK))), [0, 5]);
  assert.deepEqual(rates(count(blink(5, RED, [240, 40, 0]))), [0, 0]);
  assert.deepEqual(rates(count(blink(5, [0, 0, 255], [0, 90, 0]))), [0, 0]);
});
