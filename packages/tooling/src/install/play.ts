// Plays a round on each of a built project's pages.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import sirv from 'sirv';
import { bot } from '../drive/bot.ts';
import { launchChromium } from '../drive/browser.ts';
import { Player } from '../drive/player.ts';
import { probeScript } from '../drive/probe.ts';
import { TAG } from '../paths.ts';
import { serve } from '../serve.ts';

async function playRound(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 720, height: 640 } });
  const problems: string[] = [];
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.addInitScript(probeScript());
  await page.goto(url);
  assert.ok(await page.evaluate((tag) => !!customElements.get(tag), TAG), `No game at ${url}: ${problems}`);

  const player = new Player(page);
  await player.started();
  await player.click('Play');
  await player.play(bot.hasScored);
  await player.runOutTheClock();
  const { score } = await player.round();
  const saved = await player.read((game) => game.state?.bestScores?.[0]);
  assert.ok(score > 0, `The round at ${url} scored nothing`);
  assert.deepEqual([await player.phase(), saved, problems], ['result', score, []]);
  await page.close();
  return score;
}

/** Gives the score, which must be the same on both pages. */
export async function playProject(folder: string): Promise<number> {
  const browser = await launchChromium();
  const server = await serve(sirv(join(folder, 'dist')));
  try {
    const score = await playRound(browser, pathToFileURL(join(folder, 'tag.html')).href);
    assert.equal(await playRound(browser, server.origin), score);
    return score;
  } finally {
    server.close();
    await browser.close();
  }
}
