import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countPixels, open } from '../../core/test/harness.js';

const [DUSK, BLOSSOM] = [20270102, 20270103];

test('a look colours the city at once, leaves with it, and gives way to the page’s colours', async (t) => {
  const game = await open(t);
  const count = async (matches) => countPixels(await game.picture(), matches);
  const violet = () => count((r, g, b) => b < 110 && b > r + 15 && b > g + 15 && r >= g - 5);
  const classic = await violet();
  await game.set({ edition: 'grand', seed: DUSK });
  assert.ok((await violet()) > classic + 4000);
  await game.set({ seed: BLOSSOM });
  assert.ok((await violet()) < classic + 1000);

  await game.page.addStyleTag({ content: 'body { --og-monster-block-road: #f0f }' });
  await game.set({ seed: DUSK });
  assert.ok((await count((r, g, b) => r > 150 && b > 150 && g < 60)) > 4000);
});

test('`round` names the kind of each building in a grand city, and of none in a classic one', async (t) => {
  const game = await open(t);
  const { buildings: classic } = await game.round();
  assert.deepEqual([classic.length, classic.some((building) => 'kind' in building)], [16, false]);
  await game.set({ edition: 'grand', seed: DUSK });
  const { buildings, quota, cars } = await game.round();
  assert.deepEqual([buildings.length, quota, cars.length], [21, 21, 13]);
  const kinds = [...new Set(buildings.map(({ kind }) => kind))];
  assert.deepEqual(kinds.sort(), ['clock-tower', 'house', 'lighthouse', 'radio-mast', 'tank']);
});
