// What a logo and a mascot cost: in a frame, and to load. MASCOT names another GLB file to load.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { asAddress, type Brand, dress, exampleLogo } from '../drive/branding.ts';
import { detailFor, exampleMascot } from '../example-brand/mascot.ts';
import { CHOSEN, FLAGSHIP } from '../paths.ts';
import { cueGame, playDecision, rehearse, timeFrames } from './busy-round.ts';
import { type Lab, median } from './lab.ts';
import { traceTasks } from './trace.ts';

const TURNS = 5;
const LARGE_BYTES = 4_000_000;

const withTriangles = (count: number): Promise<Uint8Array> => exampleMascot(detailFor(count));

async function give(page: Page, brand: Brand): Promise<Page> {
  const refusal = await page.locator('#game').evaluate(dress as never, brand);
  if (refusal) throw Error(`${refusal}`);
  return page;
}

async function frameCost(lab: Lab): Promise<void> {
  const { log } = await rehearse(lab);
  const brand = { logo: exampleLogo(), mascot: asAddress(await withTriangles(20_000)) };
  const pages = [await cueGame(await lab.game()), await cueGame(await give(await lab.game(), brand))];
  const [plain, branded] = await timeFrames(pages, log);
  const ratio = (key: 'wholeMs' | 'mainMs'): string =>
    median(branded!.map((it, at) => it[key] / plain![at]![key])).toFixed(2);
  const more = Math.max(...branded!.map(({ draws }, at) => draws - plain![at]!.draws));
  console.log(`A frame with a logo and 20,000 triangles: ${ratio('wholeMs')} times one without (target 1.25)`);
  console.log(`  Its main thread: ${ratio('mainMs')} times. At most ${more} more draw calls (target 4)`);
  await Promise.all(pages.map((page) => page.close()));
}

interface Load {
  /** The page's own thread, from the giving of the file to the first frame with it: in all, and its longest task. */
  totalMs: number;
  longestMs: number;
  /** What the page holds afterwards, over what it held before. */
  megabytes: number;
}

async function load(lab: Lab, file: Uint8Array): Promise<Load> {
  const page = await lab.game();
  const inspector = await page.context().newCDPSession(page);
  async function held(): Promise<number> {
    await inspector.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 2 ** 20;
  }
  await playDecision(page, [], false);
  // A trace has each address in full, and one that holds the file would overflow it.
  const mascot = await page.evaluate(
    async (data) => URL.createObjectURL(await (await fetch(data)).blob()),
    asAddress(file),
  );
  const before = await held();
  const { mark, between } = await traceTasks(lab, async () => {
    await give(page, { mascot });
    for (let frame = 0; frame < 2; frame++) await page.evaluate(() => gauge.frame(true));
  });
  const tasks = between(mark('mascot given'), Infinity);
  const megabytes = (await held()) - before;
  await page.close();
  return { totalMs: tasks.reduce((sum, ms) => sum + ms), longestMs: Math.max(...tasks), megabytes };
}

export async function brand(lab: Lab): Promise<void> {
  if (CHOSEN.slug !== FLAGSHIP.slug) return;
  await frameCost(lab);
  const [few, many] = [await withTriangles(20_000), await withTriangles(200_000)];
  const large = await withTriangles(Math.min(200_000, (200_000 * LARGE_BYTES) / many.length));
  const files = [few, many, large, ...(process.env.MASCOT ? [readFileSync(process.env.MASCOT)] : [])];
  const loads = files.map((): Load[] => []);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [at, file] of files.entries()) loads[at]!.push(await load(lab, file));
  const middle = (at: number, key: keyof Load): number => median(loads[at]!.map((each) => each[key]));
  for (const [at, { length }] of files.entries())
    console.log(
      `Loading ${(length / 1e6).toFixed(1)} MB: ${middle(at, 'totalMs').toFixed(0)} ms in all, ${middle(at, 'megabytes').toFixed(1)} MB held; longest task ${middle(at, 'longestMs').toFixed(0)} ms (target 50)`,
    );
  const [time, memory] = (['totalMs', 'megabytes'] as const).map((key) => (middle(1, key) / middle(0, key)).toFixed(1));
  console.log(`Ten times the triangles: ${time} times the time, and ${memory} times the memory (target 12)`);
}
