// The stretch of play that frames are timed over: the bot's keys, replayed in the page frame by frame.
import type { Page } from 'playwright-core';
import { bot } from '../drive/bot.ts';
import { makeFilm } from './film.ts';
import type { Timing } from './gauge.ts';
import type { Lab, TwinInput } from './lab.ts';

/** The keys held for each 200 ms. */
export type KeyLog = string[][];

const FRAMES_PER_DECISION = 12;
/** The first 6 s are played unseen. The next 2 s have claws, a thrown car and collapses. */
const UNSEEN_DECISIONS = 30;
const TIMED_DECISIONS = 10;

export function playDecision(page: Page, keys: string[], skip: boolean): Promise<Timing[]> {
  return page.evaluate(
    async ([keys, skip, count]) => {
      const frame = gauge.game?.shadowRoot!.querySelector('.frame');
      const send = (type: string): void =>
        keys.forEach((code) => frame?.dispatchEvent(new KeyboardEvent(type, { code })));
      const timings = [];
      send('keydown');
      while (timings.length < count) timings.push(await gauge.frame(skip));
      send('keyup');
      return timings;
    },
    [keys, skip, FRAMES_PER_DECISION] as const,
  );
}

export async function botKeys(page: Page): Promise<string[]> {
  const { hold, tap } = bot.keysFor(await page.evaluate(() => gauge.game.round!));
  return tap ? [...hold, tap] : hold;
}

export function pressPlay(page: Page): Promise<void> {
  return page.evaluate(() => gauge.game.play());
}

async function takeTape(page: Page): Promise<TwinInput> {
  const { tape, atlas, swatches } = await page.evaluate(() => ({
    tape: JSON.stringify(gauge.tape),
    atlas: gauge.atlas!.toDataURL(),
    swatches: [...gauge.atlas!.getContext('2d')!.getImageData(0, 0, 32, 1).data],
  }));
  const palette = Array.from({ length: 32 }, (_, index) =>
    swatches.slice(index * 4, index * 4 + 3).map((byte) => (byte / 255) ** 2),
  );
  return { film: makeFilm(JSON.parse(tape), palette), palette, atlas };
}

/** Plays once with the bot, for its keys and for the twin's two films. */
export async function rehearse(lab: Lab): Promise<{ log: KeyLog; home: TwinInput; busy: TwinInput }> {
  const page = await lab.game(undefined, true);
  await playDecision(page, [], true);
  await page.evaluate(() => ((gauge.tape = []), gauge.frame(true)));
  const home = await takeTape(page);
  await pressPlay(page);
  const log: KeyLog = [];
  while (log.length < UNSEEN_DECISIONS + TIMED_DECISIONS) {
    await page.evaluate((early) => void (early && (gauge.tape = [])), log.length <= UNSEEN_DECISIONS);
    log.push(await botKeys(page));
    await playDecision(page, log.at(-1)!, true);
  }
  const busy = await takeTape(page);
  await page.close();
  return { log, home, busy };
}

/** Brings the game to the start of a round. */
export async function cueGame(page: Page): Promise<Page> {
  await playDecision(page, [], true);
  await pressPlay(page);
  return page;
}

/** The twin has drawn one frame already. This makes its film come round to the start just as the timing begins. */
export async function cueTwin(page: Page): Promise<Page> {
  for (let frame = 1; frame < TIMED_DECISIONS * FRAMES_PER_DECISION; frame++)
    await page.evaluate(() => gauge.frame(true));
  return page;
}

/**
 * Plays the log in every page. They take turns, so that a slow spell of the machine's falls on all alike. The twin has
 * no keys, but is given the same frames, so that it is as warm as the game.
 */
export async function timeFrames(pages: Page[], log: KeyLog): Promise<Timing[][]> {
  const timings = pages.map((): Timing[] => []);
  for (const [decision, keys] of log.entries()) {
    const unseen = decision < UNSEEN_DECISIONS;
    for (const [index, page] of pages.entries()) {
      const batch = await playDecision(page, keys, unseen);
      if (!unseen) timings[index]!.push(...batch);
    }
  }
  return timings;
}
