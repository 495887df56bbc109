// The game against its twin.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ROOT } from '../paths.ts';
import { gzipSize } from '../size.ts';
import { rehearse, timeFrames } from './busy-round.ts';
import type { Timing } from './gauge.ts';
import { type Lab, median } from './lab.ts';

const STARTS = 7;

function compare(name: string, game: number, twin: number, target: number): void {
  const ratio = game / twin;
  const verdict = ratio <= target ? 'met' : 'MISSED';
  console.log(
    `${name}: game ${game.toFixed(2)} ms, twin ${twin.toFixed(2)} ms, ratio ${ratio.toFixed(2)} (target ${target}, ${verdict})`,
  );
}

async function startTime(opening: Promise<Page>): Promise<number> {
  const page = await opening;
  return page.evaluate(() => gauge.firstFrameMs).finally(() => page.close());
}

export async function versus(lab: Lab): Promise<void> {
  const { log, home, busy } = await rehearse(lab);
  const starts: Record<'game' | 'twin', number[]> = { game: [], twin: [] };
  for (let turn = 0; turn < STARTS; turn++) {
    starts.game.push(await startTime(lab.game()));
    starts.twin.push(await startTime(lab.twin(home)));
  }
  compare('Script start to first finished frame', median(starts.game), median(starts.twin), 0.5);

  mkdirSync(join(ROOT, 'shots'), { recursive: true });
  const measure = async (name: string, page: Page): Promise<Timing> => {
    const timings = await timeFrames(page, log, name !== 'twin');
    await page.screenshot({ path: join(ROOT, `shots/bench-${name}.png`) });
    await page.close();
    const middle = (key: keyof Timing): number => median(timings.map((timing) => timing[key]));
    return {
      mainMs: middle('mainMs'),
      wholeMs: middle('wholeMs'),
      draws: Math.max(...timings.map(({ draws }) => draws)),
    };
  };
  const game = await measure('game', await lab.game());
  const twin = await measure('twin', await lab.twin(busy));
  compare('Main-thread time per frame', game.mainMs, twin.mainMs, 0.33);
  compare('Whole frame', game.wholeMs, twin.wholeMs, 0.5);
  console.log(`Draw calls per frame: game ${game.draws}, twin ${twin.draws} (target 12)`);
  console.log(
    `The twin's script is ${gzipSize(lab.twinScript)} gzip bytes. See shots/bench-game.png and shots/bench-twin.png.`,
  );
}
