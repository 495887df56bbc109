// This game's own screenshots: the chase as strips of frames, each effect, each theme, and ten toys on small screens.
import type { Browser } from 'playwright-core';
import { contactSheet } from '../../tooling/src/drive/sheet.ts';
import { type Device, save, type Shots, Studio } from '../../tooling/src/shots/studio.ts';
import type { Effect, MalletRing, Round, Rules, Turn } from '../src/index.ts';

type Ring = Studio<Round>;

/** Deals a match whose first turn is fixed, and starts its wheel. */
async function deal(studio: Ring, rules: Rules, turn: Turn, people = 1): Promise<void> {
  await studio.read(
    (game, [rules, turn, people]) => {
      game.home();
      Object.assign(game, { rules, people });
      (game as unknown as MalletRing).nextTurn(turn);
      game.play();
    },
    [rules, turn, people] as const,
  );
  await studio.settle();
  await studio.walk(40, 'KeyW');
}

/** Stands still until a round is as wanted, looking every 20 ms. */
async function waitFor(studio: Ring, isWanted: (round: Round) => unknown): Promise<void> {
  await studio.read(async (game, test) => {
    const wanted = eval(test) as (round: Round) => unknown;
    for (let look = 0; look < 2000 && !wanted(game.round!); look++) await probe.advance(20, 20, false);
  }, `${isWanted}`);
}

async function strip(studio: Ring, gaps: number[]): Promise<Buffer[]> {
  const frames = [];
  for (const gap of gaps) frames.push(await studio.shoot(gap));
  return frames;
}

/** The wheel; then a bot's gust and slam on the player, who stands still; then the player's own attack, and the rim. */
async function chase(browser: Browser, device: Device): Promise<void> {
  const studio = await Studio.open<Round>(browser, device, { seed: 6 }, device === 'desktop' ? 0.5 : 0.7);
  await deal(studio, { fighters: 3, botSkill: 'hard' }, { hunters: [1], effects: [] });
  const frames = await strip(studio, [600, 1300]);
  await waitFor(studio, ({ fighters }) => fighters[1]!.y > 1.5);
  frames.push(...(await strip(studio, [20, 400, 300, 200, 140, 100])));
  await deal(studio, { botSkill: 'easy' }, { hunters: [0], effects: [] });
  await studio.play(({ fighters }) => fighters[0]!.y > 2);
  frames.push(await studio.shoot(20));
  await studio.play(({ stage }) => stage === 'between');
  frames.push(...(await strip(studio, [20, 200, 300, 400, 700, 300, 500])));
  save(`${device}-chase`, contactSheet(frames, device === 'desktop' ? 4 : 8));
  await studio.page.close();
}

/** When each effect shows best: so many ms into the hunt, or at the moment that a test gives, and so long after. */
const MOMENTS: [Effect, number, ((round: Round) => unknown)?][] = [
  ['thunder', 700],
  ['ice', 1500],
  ['hidden', 1500],
  ['fragile', 2300],
  ['jelly', 900],
  ['pulse', 960],
  ['golden', 300, ({ fighters }) => fighters[3]!.y > 2],
  ['explosive', 1500, ({ fighters }) => fighters[3]!.y > 2],
  ['magnetic', 1200],
  ['slow', 1500],
  ['fast', 1000],
  ['grounded', 1500],
  ['dark', 1200],
  ['ghost', 1200],
  ['lightning', 600, ({ stage }) => stage === 'between'],
  ['lightning', 1060, ({ stage }) => stage === 'between'],
  ['shockwave', 700, ({ stage }) => stage === 'between'],
  ['updraft', 120, ({ stage }) => stage === 'between'],
];

async function effects(browser: Browser): Promise<void> {
  const studio = await Studio.open<Round>(browser, 'desktop', { seed: 6 }, 0.5);
  const pictures = [];
  for (const [effect, ms, moment] of MOMENTS) {
    await deal(studio, { botSkill: 'easy' }, { hunters: [3], effects: [effect] });
    await waitFor(studio, moment ?? (({ stage }) => stage === 'hunt'));
    pictures.push(await studio.shoot(ms));
  }
  save('effects', contactSheet(pictures, 3));
  await studio.page.close();
}

async function themes(browser: Browser): Promise<void> {
  const studio = await Studio.open<Round>(browser, 'desktop', {}, 0.6);
  const pictures = [];
  for (const theme of ['simple', 'classic', 'ember', 'crystal', 'desert'] as const) {
    await deal(studio, { theme }, { effects: [] });
    pictures.push(await studio.shoot(4200));
  }
  await deal(studio, { theme: 'classic' }, { effects: [] }, 4);
  save('themes', contactSheet([...pictures, await studio.shoot(4200)], 2));
  await studio.page.close();
}

/** Ten toys in a turn with three hunters and an effect of each kind. */
async function crowd(browser: Browser, device: Device): Promise<void> {
  const studio = await Studio.open<Round>(browser, device, { seed: 6 });
  await deal(studio, { fighters: 10 }, { hunters: [1, 5, 8], effects: ['thunder', 'golden', 'fast', 'shockwave'] });
  const frames = await strip(studio, [2000, 1300, 800, 700]);
  if (device === 'desktop') save('desktop-crowd', frames[2]!);
  else save(`${device}-crowd`, contactSheet(frames, 4));
  await studio.page.close();
}

export const SHOTS: Shots = {
  'desktop-chase': (browser) => chase(browser, 'desktop'),
  'phone-chase': (browser) => chase(browser, 'phone'),
  effects,
  themes,
  'desktop-crowd': (browser) => crowd(browser, 'desktop'),
  'phone-crowd': (browser) => crowd(browser, 'phone'),
  'large-phone-crowd': (browser) => crowd(browser, 'large-phone'),
};
