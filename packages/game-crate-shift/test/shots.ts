// This game's own screenshots: full depots, and strips of frames of each move.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { contactSheet } from '../../tooling/src/drive/sheet.ts';
import { type Device, save, type Shots, Studio } from '../../tooling/src/shots/studio.ts';
import type { Round } from '../src/element.ts';

const BUSY = JSON.parse(readFileSync(new URL('busy.json', import.meta.url), 'utf8')) as Record<
  string,
  { replay: string; fromMs: number }
>;

/** Each layout half full, and then nearly full. */
async function depots(browser: Browser, device: Device): Promise<void> {
  const pictures: Buffer[] = [];
  for (const { replay, fromMs } of Object.values(BUSY)) {
    const studio = await Studio.open(browser, device);
    await studio.read((game, replay) => game.watch(replay), replay);
    await studio.settle();
    for (const ms of [fromMs / 2, fromMs / 2 + 9000]) {
      await studio.advance(ms, { frameMs: 250 });
      pictures.push(await studio.shoot(200));
    }
    await studio.page.close();
  }
  save(`${device}-depots`, contactSheet(pictures, device === 'desktop' ? 2 : 4));
}

/** By level, the keys that lead up to a lesson's move, and then that move's. */
const LESSONS: [level: number, before: string, key: string][] = [
  [1, 'D', 'KeyD'],
  [2, 'D', 'Space'],
  [3, 'DDD', 'KeyD'],
  [4, 'AAAA', 'KeyE'],
  [5, 'DDD', 'KeyE'],
  [6, 'DD', 'KeyE'],
];

/** A row for each lesson: just before its move, and then five moments of it. */
async function strips(browser: Browser, device: Device): Promise<void> {
  const pictures: Buffer[] = [];
  const studio = await Studio.open<Round>(browser, device, { mode: 'levels' }, device === 'desktop' ? 0.6 : 1);
  for (const [currentLevel, before, key] of LESSONS) {
    const state = JSON.stringify({ version: 1, gameId: 'game-crate-shift', currentLevel });
    await studio.read((game, state) => void (game.home(), (game.state = state)), state);
    // An odd one is mirrored.
    for (let seed = 1; (await studio.round()).seed % 2; seed++)
      await studio.read((game, seed) => void (game.seed = seed), seed);
    await studio.begin();
    for (const letter of before) await studio.page.keyboard.press(`Key${letter}`).then(() => studio.advance(400));
    pictures.push(await studio.shoot(20, 1));
    await studio.page.keyboard.press(key);
    for (const gap of [60, 80, 80, 120, 200]) pictures.push(await studio.shoot(gap, 1));
  }
  await studio.page.close();
  save(`${device}-strips`, contactSheet(pictures, 6));
}

export const SHOTS: Shots = {
  'desktop-depots': (browser) => depots(browser, 'desktop'),
  'phone-depots': (browser) => depots(browser, 'phone'),
  'desktop-strips': (browser) => strips(browser, 'desktop'),
  'phone-strips': (browser) => strips(browser, 'phone'),
};
