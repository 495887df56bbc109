// Flashes in each game's busiest rounds, against WCAG 2.3.1. The element plays them, since the colours are the page's.
import { existsSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { buildGame } from '../build.ts';
import type { AnyGame } from '../drive/bot.ts';
import { launchChromium } from '../drive/browser.ts';
import { probeScript } from '../drive/probe.ts';
import { CHOSEN_OR_ALL, type GamePaths } from '../paths.ts';
import { createFlashCounter, type FlashCounter, type Flashes, type Flashing } from './flash-counter.ts';
import { busyFile, busyRounds } from './frames.ts';
import type { Lab } from './lab.ts';
import type { Showing } from './playback.ts';

/** The element fills WCAG's screen, and is drawn at this share of its size. */
const [SCREEN, SCALE] = [{ width: 1024, height: 768 }, 0.25];

/** Runs in the page. */
async function watchInPage(
  game: AnyGame,
  [create, replay, fromMs]: readonly [typeof createFlashCounter, string, number],
): Promise<Flashes> {
  const [framesPerSecond, seconds] = [60, 10];
  const frameMs = 1000 / framesPerSecond;
  while (game.phase === 'loading') await probe.settle();
  game.watch(replay);
  await probe.settle();
  await probe.advance(fromMs, 50, true);
  if (game.phase !== 'watching') throw Error('The replay was refused');

  const canvas = game.shadowRoot!.querySelector<HTMLCanvasElement>('[part~=board] canvas')!;
  const { width, height } = canvas;
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = getComputedStyle(game.shadowRoot!.querySelector('[part~=frame]')!).backgroundColor;
  const counter: FlashCounter = create(width, height, framesPerSecond);
  for (let frame = 0; frame < seconds * framesPerSecond && game.phase === 'watching'; frame++) {
    await probe.advance(frameMs, frameMs, true);
    pen.fillRect(0, 0, width, height);
    pen.drawImage(canvas, 0, 0);
    counter.add(pen.getImageData(0, 0, width, height).data);
  }
  return counter.flashes;
}

async function watch(
  browser: Browser,
  game: GamePaths,
  { replay, fromMs = 0 }: Showing,
  isCalm: boolean,
): Promise<Flashes> {
  const page = await browser.newPage({
    viewport: SCREEN,
    deviceScaleFactor: SCALE,
    reducedMotion: isCalm ? 'reduce' : 'no-preference',
  });
  const tag = `<${game.tag} quality="high" recording="off" muted style="height: 100vh"></${game.tag}>`;
  await page.setContent(`<!doctype html><body style="margin: 0"><script>${probeScript()}</script>${tag}`);
  await page.addScriptTag({ path: game.fullBundle });
  const create = await page.evaluateHandle(`(${createFlashCounter})`);
  const flashes = await page.locator(game.tag).evaluate(watchInPage, [create, replay, fromMs] as never);
  await page.close();
  return flashes;
}

/** Nothing here is timed, so the machine's own GL may draw. Even Mesa's software is several times as fast as SwiftShader. */
async function launchWithOwnGl(): Promise<Browser | undefined> {
  const browser = await launchChromium(['--use-angle=gl-egl', '--enable-gpu', '--ignore-gpu-blocklist']);
  const page = await browser.newPage();
  if (await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'))) return browser;
  await browser.close();
}

const describe = ({ inOneFrame, within50Ms }: Flashing): string =>
  `${inOneFrame} in one frame, ${within50Ms} within 50 ms`;

export async function flashes(lab: Lab): Promise<void> {
  const own = await launchWithOwnGl();
  console.log('The most flashes in a second (at most 3), by how near in time the pixels of an area must change:');
  for (const game of CHOSEN_OR_ALL.filter((game) => existsSync(busyFile(game)))) {
    await buildGame(game);
    for (const [name, showing] of busyRounds(game)) {
      for (const isCalm of [false, true]) {
        const { general, red } = await watch(own ?? lab.browser, game, showing, isCalm);
        console.log(
          `${name}${isCalm ? ', with reduced motion' : ''}: general ${describe(general)}; red ${describe(red)}`,
        );
      }
    }
  }
  await own?.close();
}
