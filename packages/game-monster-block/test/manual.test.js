// Runs what the manual tells a host to paste.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open } from '../../core/test/harness.js';
import { GAME, ROOT } from '../../tooling/src/paths.ts';

const listing = (page, heading) =>
  /```\w*\n([^]*?)```/.exec(readFileSync(`${ROOT}/docs/${page}`, 'utf8').split(`## ${heading}\n`)[1])[1];

test('the example save is the fixture', () => {
  assert.deepEqual(
    JSON.parse(listing('saves.md', 'Format')),
    JSON.parse(readFileSync(`${GAME}/test/fixtures/state-v1.json`)),
  );
});

test('the saving example resumes after a reload', async (t) => {
  const game = await open(t, { markup: listing('embedding.md', 'Saving') });
  await game.click('Play');
  await game.play();
  await game.page.reload();
  await game.started();
  assert.equal((await game.round()).level, 2);
});

test('the daily example lists a score, and has no New block', async (t) => {
  const game = await open(t, { markup: listing('embedding.md', 'A daily challenge with a score list') });
  await game.quickRound();
  assert.deepEqual(await game.page.locator('#scores li').allTextContents(), [`${(await game.round()).score}`]);
  assert.equal(await game.element.getByText('New block').isVisible(), false);
});

test('the API page names everything in the manifest', () => {
  const page = readFileSync(`${ROOT}/docs/api.md`, 'utf8');
  const { modules } = JSON.parse(readFileSync(`${GAME}/custom-elements.json`));
  const element = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
  const names = ['members', 'events', 'slots', 'cssParts', 'cssProperties'].flatMap((kind) =>
    element[kind].map(({ name }) => name),
  );
  const missing = names.filter(
    (name) => !new RegExp(`${name.replace('--og-monster-block', '').replace(/wall-\d/, 'wall-1')}[\`(]`).test(page),
  );
  assert.deepEqual([names.length > 80, missing], [true, []]);
});
