// A page that is opened while `npm run arcade` is still building its game.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchLight } from '../../packages/tooling/src/drive/browser.ts';
import { FLAGSHIP } from '../../packages/tooling/src/paths.ts';
import { serve } from '../../packages/tooling/src/serve.ts';
import { standIn } from '../tools/stand-in.ts';

test('it says so, and starts by itself once the script is built', async (t) => {
  const { tag, fullBundle } = FLAGSHIP;
  let script = standIn(tag);
  const { origin, close } = await serve(({ url }, response) => {
    const isScript = url.startsWith('/game.js');
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? script : `<script defer src="game.js"></script><${tag} hidden></${tag}>`);
  });
  const browser = await launchLight();
  t.after(() => (close(), browser.close()));
  const page = await browser.newPage();
  const said = () => page.locator(tag).evaluate((game) => getComputedStyle(game, '::before').content);

  await page.goto(origin);
  assert.match(await said(), /still being built/);
  await page.waitForResponse(/game\.js\?/);
  script = readFileSync(fullBundle);
  await page.locator(`${tag}:defined`).waitFor({ state: 'attached' });
  assert.doesNotMatch(await said(), /still being built/);
});
