// The game against its twin.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ROOT } from '../paths.ts';
import { gzipSize } from '../size.ts';
import { cueGame, cueTwin, rehearse, timeFrames } from './busy-round.ts';
import type { Timing } from './gauge.ts';
import { Lab, median, SCRIPTS } from './lab.ts';

const STARTS = 11;

function compare(name: string, game: number, twin: number, target?: number): void {
  const ratio = game / twin;
  const verdict = target ? ` (target ${target}, ${ratio <= target ? 'met' : 'MISSED'})` : '';
  console.log(`${name}: game ${game.toFixed(2)} ms, twin ${twin.toFixed(2)} ms, ratio ${ratio.toFixed(2)}${verdict}`);
}

/** A first visit: a browser that has run before keeps its compiled shaders. */
async function startTime(visit: (lab: Lab) => Promise<Page>): Promise<number> {
  const lab = await Lab.open();
  const page = await visit(lab);
  return page.evaluate(() => gauge.firstFrameMs).finally(() => lab.close());
}

function summarise(timings: Timing[]): Timing {
  return {
    mainMs: median(timings.map(({ mainMs }) => mainMs)),
    wholeMs: median(timings.map(({ wholeMs }) => wholeMs)),
    draws: Math.max(...timings.map(({ draws }) => draws)),
  };
}

export async function starts(lab: Lab): Promise<void> {
  const { home } = await rehearse(lab);
  const turns: Record<string, number>[] = [];
  while (turns.length < STARTS) {
    const turn: Record<string, number> = { twin: await startTime((fresh) => fresh.twin(home)) };
    for (const [name, script] of Object.entries(SCRIPTS))
      turn[name] = await startTime((fresh) => fresh.game(undefined, false, script));
    turns.push(turn);
  }
  for (const name in SCRIPTS) {
    // The machine's speed drifts, so each start is compared with the twin's of its own turn.
    const middle = turns.toSorted((a, b) => a[name]! / a.twin! - b[name]! / b.twin!)[STARTS >> 1]!;
    compare(
      `From the ${name} script's start to its first finished frame`,
      middle[name]!,
      middle.twin!,
      name === 'full' ? 0.5 : undefined,
    );
  }
}

export async function versus(lab: Lab): Promise<void> {
  const { log, busy } = await rehearse(lab);
  const pages = { game: await cueGame(await lab.game()), twin: await cueTwin(await lab.twin(busy)) };
  const [game, twin] = (await timeFrames([pages.game, pages.twin], log)).map(summarise) as [Timing, Timing];
  mkdirSync(join(ROOT, 'shots'), { recursive: true });
  for (const [name, page] of Object.entries(pages)) {
    await page.screenshot({ path: join(ROOT, `shots/bench-${name}.png`) });
    await page.close();
  }
  compare('Main-thread time per frame', game.mainMs, twin.mainMs);
  compare('Whole frame', game.wholeMs, twin.wholeMs, 0.5);
  console.log(`Draw calls per frame: game ${game.draws}, twin ${twin.draws} (target 12)`);
  console.log(
    `The twin's script is ${gzipSize(lab.twinScript)} gzip bytes. See shots/bench-game.png and shots/bench-twin.png.`,
  );
}
