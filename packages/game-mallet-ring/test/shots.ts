// This game's own screenshots: each rule, effect and theme, the chase as strips of frames, and ten toys at once.
import type { Browser } from 'playwright-core';
import { contactSheet } from '../../tooling/src/drive/sheet.ts';
import { type Device, save, type Shots, Studio } from '../../tooling/src/shots/studio.ts';
import type { Effect, MalletRing, Round, Rules, Turn } from '../src/element.ts';

type Ring = Studio<Round>;

/** Deals a match whose first turn is fixed, and starts its wheel. */
async function deal(studio: Ring, rules: Rules, turn: Turn, people = 1): Promise<void> {
  await studio.read(
    (game, [rules, turn, people]) => {
      // A bot would take a seat that has no device.
      const pads = [0, 1].map((index) => ({ index, mapping: 'standard', axes: [], buttons: [] }));
      navigator.getGamepads = () => (people > 2 ? pads : []) as unknown as Gamepad[];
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
    for (let look = 0; !wanted(game.round!); look++) {
      if (look > 2000) throw Error(`It never came: ${test}`);
      await probe.advance(20, 20, false);
    }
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

/** Plays up to each of its moments in turn, and has `shoot` name it and take it so many ms later. */
type Scene = (studio: Ring, shoot: (name: string, ms: number) => Promise<void>) => Promise<void>;

const isHunt = ({ stage }: Round): boolean => stage === 'hunt';
const isBetween = ({ stage }: Round): boolean => stage === 'between';
const isAloft = ({ fighters }: Round): boolean => fighters[3]!.y > 2;

/** When each effect shows best: so many ms into the hunt, or at the moment that a test gives, and so long after. */
function effects(...moments: [Effect, number, ((round: Round) => unknown)?][]): Scene {
  return async (studio, shoot) => {
    for (const [effect, ms, moment = isHunt] of moments) {
      await deal(studio, { botSkill: 'easy' }, { hunters: [3], effects: [effect] });
      await waitFor(studio, moment);
      await shoot(effect, ms);
    }
  };
}

const SCENES: Record<string, Scene> = {
  async turn(studio, shoot) {
    await deal(studio, {}, { hunters: [2], effects: [] });
    await shoot('wheel', 700);
    await shoot('picked', 1100);
    await deal(studio, {}, { hunters: [1, 3, 5], effects: [] });
    await waitFor(studio, isHunt);
    await shoot('three-hunters', 100);
    await deal(studio, { fighters: 10, chaosChance: 1 }, {});
    await shoot('chaos-named', 2000);
    await shoot('chaos', 1800);
    await deal(studio, { fighters: 2, botSkill: 'easy', chaosChance: 0 }, { hunters: [0], effects: [] });
    await studio.play(({ won }) => won);
    await shoot('win', 1800);
  },

  async hunter(studio, shoot) {
    const { keyboard } = studio.page;
    await deal(studio, { fighters: 6, botSkill: 'easy' }, { hunters: [0], effects: [] });
    await waitFor(studio, isHunt);
    await studio.walk(200, 'KeyD');
    await keyboard.press('Space');
    await shoot('gust', 200);
    await studio.advance(400);
    await keyboard.press('Space');
    await shoot('slam-mark', 240);
    await shoot('miss', 360);
    await studio.advance(1500);
    await keyboard.press('Space');
    await studio.advance(40, { frameMs: 20 });
    await keyboard.press('Space');
    await shoot('too-low-mark', 240);
    await shoot('too-low', 260);
    await studio.play(isBetween);
    await shoot('hit', 20);
  },

  // The other three are people too, and so stand still.
  async runner(studio, shoot) {
    const { keyboard } = studio.page;
    await deal(studio, { fighters: 4 }, { hunters: [3], effects: [] }, 4);
    await waitFor(studio, isHunt);
    await keyboard.press('Space');
    await shoot('jump', 300);
    await studio.walk(800, 'KeyW', 'KeyD');
    await keyboard.press('KeyE');
    await shoot('dash-shove', 300);
    await deal(studio, { fighters: 4, chaosChance: 0 }, { hunters: [1], effects: [] }, 4);
    await waitFor(studio, isHunt);
    await studio.hold('KeyA');
    await waitFor(studio, ({ fighters }) => fighters[0]!.y < -0.6);
    await studio.hold();
    await shoot('falling-off', 20);
    await shoot('rim-marked', 1000);
    await waitFor(studio, ({ turn }) => turn > 1);
    await shoot('rim-dropping', 340);
    await shoot('rim-dropped', 600);
  },

  // The player stands still, on a tile that cracks.
  async dangers(studio, shoot) {
    await deal(studio, { botSkill: 'easy' }, { hunters: [3], effects: ['fragile'] });
    await waitFor(studio, isHunt);
    await shoot('tile-cracked', 1500);
    await deal(studio, {}, { hunters: [3], effects: ['thunder'] });
    await waitFor(studio, isHunt);
    await shoot('thunder-strikes', 1060);
    await shoot('stunned', 500);
    await deal(studio, {}, { hunters: [3], effects: ['lightning'] });
    await waitFor(studio, isBetween);
    await shoot('lightning-strikes', 1060);
    await deal(studio, {}, { hunters: [3], effects: ['explosive'] });
    await waitFor(studio, isAloft);
    await shoot('charge', 2000);
    await deal(studio, {}, { hunters: [3], effects: ['hidden', 'dark'] });
    await waitFor(studio, isHunt);
    await shoot('hidden-in-the-dark', 900);
  },

  floors: effects(['thunder', 700], ['ice', 1500], ['hidden', 1500], ['fragile', 2300], ['jelly', 900], ['pulse', 960]),
  mallets: effects(
    ['golden', 300, isAloft],
    ['explosive', 1500, isAloft],
    ['magnetic', 1200],
    ['lightning', 600, isBetween],
    ['shockwave', 700, isBetween],
    ['updraft', 120, isBetween],
  ),
  fighters: effects(['slow', 1500], ['fast', 1000], ['grounded', 1500], ['dark', 1200], ['ghost', 1200]),

  async themes(studio, shoot) {
    for (const theme of ['simple', 'classic', 'ember', 'crystal', 'desert'] as const) {
      await deal(studio, { theme }, { effects: [] });
      await shoot(theme, 4200);
    }
    await deal(studio, { theme: 'classic' }, { effects: [] }, 4);
    await shoot('four-people', 4200);
  },
};

/** Saves each of a scene's moments under its own name, and all of them on one sheet. */
async function film(browser: Browser, device: Device, title: string, scene: Scene): Promise<void> {
  const studio = await Studio.open<Round>(browser, device, { seed: 6 });
  const pictures: Buffer[] = [];
  await scene(studio, async (name, ms) => {
    pictures.push(await studio.shoot(ms));
    save(`${device}-${title}-${name}`, pictures.at(-1)!);
  });
  save(`${device}-${title}`, contactSheet(pictures, device === 'desktop' ? 2 : 6));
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
  ...Object.fromEntries(
    (['desktop', 'phone'] as const).flatMap((device) =>
      Object.entries(SCENES).map(([title, scene]) => [
        `${device}-${title}`,
        (browser: Browser) => film(browser, device, title, scene),
      ]),
    ),
  ),
  'desktop-crowd': (browser) => crowd(browser, 'desktop'),
  'phone-crowd': (browser) => crowd(browser, 'phone'),
  'large-phone-crowd': (browser) => crowd(browser, 'large-phone'),
};
