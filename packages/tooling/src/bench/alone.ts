// What is measured of the game by itself.
import type { Page } from 'playwright-core';
import { NO_GPU } from '../drive/browser.ts';
import { botKeys, playDecision, pressPlay } from './busy-round.ts';
import { Lab, median, SCRIPTS } from './lab.ts';
import { traceTasks } from './trace.ts';

/** In milliseconds of the page's own thread: all up to the first frame, and the longest task of the start and of a level's. */
async function traceStart(lab: Lab, script: string): Promise<number[]> {
  let page: Page;
  const { mark, between } = await traceTasks(lab, async () => {
    page = await lab.game('quality="high" mode="levels" level-count="999"', false, script);
    await playDecision(page, [], false);
    await page.evaluate(() => {
      console.timeStamp('level start');
      gauge.game.state = `{"version":1,"gameId":"game${gauge.game.localName.slice(2)}","currentLevel":999}`;
    });
    await pressPlay(page);
    await playDecision(page, ['KeyW'], false);
  });
  await page!.close();

  const [start, level] = [mark('script start'), mark('level start')];
  const total = between(start, mark('first frame')).reduce((sum, ms) => sum + ms);
  return [total, Math.max(...between(start, level - 2000)), Math.max(...between(level, Infinity))];
}

export async function longestTasks(lab: Lab): Promise<void> {
  const turns: Record<string, number[]>[] = [];
  while (turns.length < 7) {
    turns.push({});
    for (const [name, script] of Object.entries(SCRIPTS)) turns.at(-1)![name] = await traceStart(lab, script);
  }
  for (const name in SCRIPTS) {
    const [total, start, level] = [0, 1, 2].map((part) => median(turns.map((turn) => turn[name]![part]!)).toFixed(1));
    const share = SCRIPTS.other
      ? `, ${median(turns.map((turn) => turn[name]![0]! / turn.other![0]!)).toFixed(2)} times the other's`
      : '';
    console.log(`The ${name} script's main thread, up to its first frame: ${total} ms${share}`);
    console.log(`  Its longest task: ${start} ms at start-up, ${level} ms at the start of level 999 (target 50)`);
  }
}

export async function memory(lab: Lab): Promise<void> {
  const page = await lab.game('quality="high" mode="levels" recording="off"', true);
  const inspector = await page.context().newCDPSession(page);
  await pressPlay(page);
  for (let round = 1; round <= 100; round++) {
    while (await page.evaluate(() => gauge.game.phase !== 'result')) {
      await playDecision(page, await botKeys(page), true);
    }
    await page.locator('[part~=modal]').getByText('Retry').dispatchEvent('click');
    if (![10, 50, 100].includes(round)) continue;
    await inspector.send('HeapProfiler.collectGarbage');
    const { usedSize } = await inspector.send('Runtime.getHeapUsage');
    const wasm = await page.evaluate(() => gauge.memory!.buffer.byteLength);
    console.log(
      `After ${round} rounds: wasm memory ${wasm / 1024} KiB (target 4096), JS heap ${Math.round(usedSize / 1024)} KiB`,
    );
  }
  await page.close();
}

/** Plays on the browser's own clock, and gives each second's frame count and canvas width. */
async function playLive(page: Page, seconds: number): Promise<{ frames: number; width: number }[]> {
  await pressPlay(page);
  await page.evaluate(() => gauge.release());
  const counted = page.evaluate(async (seconds) => {
    const list = [];
    while (list.length < seconds) {
      const [start, frames] = [performance.now(), gauge.liveFrames];
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const { width } = gauge.game.shadowRoot!.querySelector('canvas')!;
      list.push({ frames: ((gauge.liveFrames - frames) * 1000) / (performance.now() - start), width });
    }
    return list;
  }, seconds);
  let [done, held]: [boolean, string[]] = [false, []];
  void counted.then(() => (done = true));
  while (!done) {
    const keys = await botKeys(page);
    for (const key of held) await page.keyboard.up(key);
    for (const key of (held = keys)) await page.keyboard.down(key);
    await page.waitForTimeout(200);
  }
  return counted.finally(() => page.close());
}

const settledRate = (seconds: { frames: number }[]): string =>
  median(seconds.slice(-8).map(({ frames }) => frames)).toFixed(0);

export async function autoQuality(): Promise<void> {
  const lab = await Lab.open(NO_GPU);
  const seconds = await playLive(await lab.game('recording="off"'), 20);
  const widths = seconds.map(({ width }) => width).filter((width, index, all) => width !== all[index - 1]);
  console.log(
    `quality="auto": the canvas was ${widths.join(', then ')} wide, and settled at ${settledRate(seconds)} frames a second`,
  );
  await lab.close();
}

export async function recordingCost(): Promise<void> {
  const lab = await Lab.open(NO_GPU);
  for (const quality of ['high', 'auto']) {
    const [off, on] = [
      await playLive(await lab.game(`quality="${quality}" recording="off"`), 14),
      await playLive(await lab.game(`quality="${quality}"`), 14),
    ];
    console.log(`Recording at quality="${quality}": ${settledRate(off)} frames a second off, ${settledRate(on)} on`);
  }
  await lab.close();
}
