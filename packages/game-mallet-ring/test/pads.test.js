// Which seat each gamepad plays, as pads come and go.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seatPads } from '../src/pads.ts';

/** The seat of each pad, after each of these sets has been plugged in in turn. */
function seatsAfter(people, ...sets) {
  const seats = new Map();
  for (const indexes of sets) seatPads(seats, indexes, people);
  return sets.at(-1).map((index) => seats.get(index));
}

test('pads go to the last seats, and any that are over share the last', () => {
  assert.deepEqual(seatsAfter(4, [0, 3]), [2, 3]);
  assert.deepEqual(seatsAfter(2, [0, 1, 2]), [0, 1, 1]);
  assert.deepEqual(seatsAfter(1, [0, 1]), [0, 0]);
});

test('a pad keeps its seat when another goes or comes, and a new one takes the seat that was left', () => {
  assert.deepEqual(seatsAfter(4, [0, 1], [0]), [2]);
  assert.deepEqual(seatsAfter(4, [0, 1], [0], [0, 5]), [2, 3]);
  assert.deepEqual(seatsAfter(4, [0, 1], [1], [1, 5]), [3, 2]);
  assert.deepEqual(seatsAfter(4, [0, 1], [0, 1, 2]), [2, 3, 1]);
});
