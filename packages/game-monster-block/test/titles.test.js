import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MonsterBlock } from '../dist/index.js';

const [{ rank }] = MonsterBlock.definition;

test('the top title takes a good score in classic, and gold in grand', () => {
  const classic = [
    [1, 400],
    [6, 5000],
    [15, 36_000],
    [16, 34_999],
    [16, 35_000],
  ];
  assert.deepEqual(
    classic.map(([destroyed, score]) => rank({ medals: null, destroyed, score })),
    ['rank1', 'rank2', 'rank3', 'rank3', 'rank4'],
  );
  const medals = { bronze: 10, silver: 20, gold: 30 };
  assert.deepEqual(
    [9, 10, 29, 30].map((score) => rank({ medals, destroyed: 21, score })),
    ['rank1', 'rank2', 'rank3', 'rank4'],
  );
});
