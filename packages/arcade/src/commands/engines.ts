// Plays the manual's three lines, on another site, in Chromium, Firefox and WebKitGTK against the real server.
// `npm run arcade-engines -- firefox` runs just those named.
import assert from 'node:assert/strict';
import { buildSiteOrFail, SITE_GAMES } from '../../../../demo/tools/site.ts';
import { buildGame } from '../../../tooling/src/build.ts';
import { bot } from '../../../tooling/src/drive/bot.ts';
import { probeScript } from '../../../tooling/src/drive/probe.ts';
import { findEngines } from '../../../tooling/src/engines/browsers.ts';
import { openDesktop } from '../../../tooling/src/engines/desktop.ts';
import { Visitor } from '../../../tooling/src/engines/visitor.ts';
import { type Browser, waitFor, withBrowser } from '../../../tooling/src/engines/webdriver.ts';
import { CHOSEN, ROOT, TAG, WORDS } from '../../../tooling/src/paths.ts';
import { serve } from '../../../tooling/src/serve.ts';
import { mkdirSync, writeFileSync } from 'node:fs';
import { KINDS } from '../databases.ts';
import { startArcade } from '../server.ts';
import { threeLines } from '../shop.ts';

const STEP_MS = 200;

/** Runs in the page. */
function standing(): string {
  return host.game.querySelector('[slot=standing]')?.shadowRoot!.textContent.replace(/\s+/g, ' ').trim() ?? '';
}

async function play(browser: Browser, url: string, name: string): Promise<string> {
  const visitor = new Visitor(browser);
  const load = async (): Promise<void> => {
    await browser.post('url', { url });
    await waitFor('the day’s round', () => browser.evaluate(() => host.game.phase === 'home' && !!host.game.attempts));
    await browser.evaluate(() => probe.settle());
    await visitor.advance(500, true);
  };
  await load();
  assert.equal(await browser.evaluate(() => localStorage.length), 0);
  await visitor.click('primary');
  let { phase, round } = await visitor.advance(1000);
  while (phase !== 'result' && !bot.hasScored(round)) {
    const { hold, tap } = bot.keysFor(round);
    if (tap) await visitor.hold([...hold, tap]);
    await visitor.hold(hold);
    ({ phase, round } = await visitor.advance(STEP_MS));
  }
  await visitor.hold([]);
  while (phase !== 'result') ({ phase } = await visitor.advance(5000));
  await waitFor('a place', async () => /Place \d/.test(await browser.evaluate(standing)));
  await visitor.advance(2000, true);
  writeFileSync(`${ROOT}shots/arcade-${name}.png`, await visitor.screenshot());

  await load();
  const after = await browser.evaluate(() => [host.game.attempts, /🔥/.test(host.game.shadowRoot!.textContent)]);
  assert.deepEqual([...after, await browser.evaluate(() => host.problems)], [2, true, []]);
  return browser.evaluate(standing);
}

process.on('SIGINT', () => process.exit(130));
const [engines, env] = [findEngines(), await openDesktop()];
for (const game of SITE_GAMES) await buildGame(game);
await buildSiteOrFail();
mkdirSync(`${ROOT}shots`, { recursive: true });
const watch = `<script>${probeScript()}; window.host = { problems: [], get game() { return document.querySelector('${TAG}') } };
  for (const type of ['error', 'unhandledrejection', 'og-error']) addEventListener(type, () => host.problems.push(type))</script>`;
const shop = await serve((_, response) => {
  const page = threeLines(arcade.origin, CHOSEN.slug, (lines) => `${watch}<div style="width: 900px">${lines}</div>`);
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
});
// To a browser, these two names of this machine are two sites.
const url = shop.origin.replace('127.0.0.1', 'localhost');
const databases = await KINDS.SQLite!();
const arcade = await startArcade(databases.create(), { ARCADE_ORIGINS: url });

for (const engine of engines.filter(({ name }) => !WORDS.length || WORDS.includes(name))) {
  try {
    console.log(`${engine.name}: ${await withBrowser(engine, env, (browser) => play(browser, url, engine.name))}`);
  } catch (error) {
    console.error(`${engine.name} failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
shop.close();
await arcade.stop();
await databases.close();
