// This game's own screenshots: poses, strips of frames, twists and portraits.
import type { Browser } from 'playwright-core';
import { contactSheet } from '../../tooling/src/drive/sheet.ts';
import { type Device, save, type Shots, Studio } from '../../tooling/src/shots/studio.ts';
import type { MonsterBlock, Round } from '../src/element.ts';
import { mascots } from './mascot-shots.ts';

/** A row for each monster: leap, stomp, idle, swipe, wind-up, lift, carry, throw and run. */
async function poses(browser: Browser, device: Device): Promise<void> {
  const pictures: Buffer[] = [];
  for (const monster of ['munch', 'bongo', 'bolt']) {
    const studio = await Studio.open<Round>(browser, device, { monster }, device === 'desktop' ? 1.25 : 1.2);
    const pose = async (key: string | undefined, ms: number): Promise<void> => {
      if (key) await studio.page.keyboard.press(key);
      pictures.push(await studio.shoot(ms, device === 'desktop' ? 0.42 : 0.55));
    };
    await studio.begin();
    // Two stomps bring down the four buildings round the start, which clears the view.
    await studio.page.keyboard.press('KeyR');
    await studio.advance(7000);
    await studio.page.keyboard.press('KeyR');
    await studio.advance(7000);
    await pose('KeyR', 120);
    await pose(undefined, 120);
    await studio.advance(1800);
    await pose(undefined, 20);
    await pose('Space', 100);
    await pose(undefined, 300);
    await pose('KeyE', 120);
    await pose(undefined, 500);
    await pose('KeyE', 100);
    await studio.advance(1500);
    await studio.hold('KeyD');
    await pose(undefined, 260);
    await studio.page.close();
  }
  save(`${device}-poses`, contactSheet(pictures, 9));
}

/** A row each for a throw, a miss, a claw hit, a collapse and a stomp, in the front street where nothing hides them. */
async function strips(browser: Browser, device: Device): Promise<void> {
  const studio = await Studio.open<Round>(browser, device, { seed: 3 }, device === 'desktop' ? 0.7 : 1);
  await studio.begin();
  await studio.page.keyboard.press('KeyE');
  await studio.walk(1600, 'KeyS', 'KeyA');
  await studio.walk(160, 'KeyW');
  await studio.advance(800);
  const thrown = await studio.strip('KeyE', [100, 160, 160, 120, 160, 300]);
  await studio.walk(200, 'KeyS');
  await studio.advance(1500);
  const miss = await studio.strip('Space', [40, 40, 40, 60, 100, 140]);
  await studio.walk(640, 'KeyS', 'KeyD');
  await studio.walk(300, 'KeyW', 'KeyD');
  await studio.advance(800);
  const hit = await studio.strip('Space', [40, 40, 40, 60, 100, 160]);
  while ((await studio.round()).buildings[14]!.health > 1) {
    await studio.page.keyboard.press('Space');
    await studio.advance(700);
  }
  const collapse = await studio.strip('Space', [100, 200, 160, 140, 160, 700]);
  await studio.walk(800, 'KeyS', 'KeyD');
  await studio.advance(800);
  const stomp = await studio.strip('KeyR', [100, 120, 100, 160, 200, 400]);
  save(`${device}-strips`, contactSheet([thrown, miss, hit, collapse, stomp].flat(), 6));
  await studio.page.close();
}

/** The first level that has each twist, in a long run. */
async function twists(browser: Browser): Promise<void> {
  const pictures: Buffer[] = [];
  const studio = await Studio.open<Round>(browser, 'desktop', { mode: 'levels', levelCount: 40, theme: 'dark' }, 0.75);
  const unseen = new Set(['ice', 'fortified', 'dominoes', 'quake', 'golden-claw']);
  for (let level = 26; unseen.size; level++) {
    await studio.read(
      (game, currentLevel) =>
        void (game.state = JSON.stringify({ version: 1, gameId: 'game-monster-block', currentLevel })),
      level,
    );
    if (!(await studio.round()).twists.filter((twist) => unseen.delete(twist)).length) continue;
    await studio.begin();
    pictures.push(await studio.shoot(20));
  }
  save('twists', contactSheet(pictures, 2));
  await studio.page.close();
}

async function portraits(browser: Browser): Promise<void> {
  const studio = await Studio.open<Round>(browser, 'desktop');
  const pictures = await studio.read(async (game) => {
    probe.drawing = true;
    const blobs = await Promise.all(
      (['munch', 'bongo', 'bolt'] as const).map((monster) => (game as unknown as MonsterBlock).portrait(monster)),
    );
    return Promise.all(blobs.map(async (blob) => [...new Uint8Array(await blob.arrayBuffer())]));
  });
  save(
    'portraits',
    contactSheet(
      pictures.map((bytes) => Buffer.from(bytes)),
      3,
    ),
  );
  await studio.page.close();
}

/** A fortnight of grand cities, as the home screen shows them. */
async function days(browser: Browser): Promise<void> {
  const pictures: Buffer[] = [];
  for (let day = 1; day <= 14; day++) {
    const studio = await Studio.open<Round>(browser, 'desktop', { seed: 20270100 + day, edition: 'grand' }, 0.55);
    await studio.advance(1500, { draw: true });
    const clip = (await studio.element.locator('.clearing').boundingBox())!;
    pictures.push(await studio.page.screenshot({ clip }));
    await studio.page.close();
  }
  save('days', contactSheet(pictures, 5));
}

type Building = Round['buildings'][number];

/** The keys that walk up and down each axis. */
const AXIS_KEYS = { x: ['KeyS KeyD', 'KeyW KeyA'], z: ['KeyS KeyA', 'KeyW KeyD'] } as const;

async function walkAlong(studio: Studio<Round>, axis: 'x' | 'z', to: number): Promise<void> {
  const gap = async (): Promise<number> => to - (await studio.round()).monster[axis];
  const way = Math.sign(await gap());
  await studio.hold(...AXIS_KEYS[axis][way > 0 ? 0 : 1].split(' '));
  while ((await gap()) * way > 0.5) await studio.advance(40);
  await studio.hold();
  await studio.advance(200);
}

/** Walks to the side of a building from which it would fall on the most others, and faces it. */
async function approach(studio: Studio<Round>, target: Building): Promise<void> {
  const { buildings } = await studio.round();
  const sides = (['x', 'z'] as const).flatMap((along) =>
    [1, -1].map((way) => {
      const across = along === 'x' ? 'z' : 'x';
      const behind = buildings.filter((it) => it[across] === target[across] && (it[along] - target[along]) * way > 0);
      const street = target[along] - way * 5.2;
      return { along, across, way, street, worth: Math.abs(street) < 20 ? behind.length : -1 } as const;
    }),
  );
  const { along, across, way, street } = sides.sort((a, b) => b.worth - a.worth)[0]!;
  await walkAlong(studio, along, street);
  await walkAlong(studio, across, target[across]);
  await studio.walk(200, ...AXIS_KEYS[along][way > 0 ? 0 : 1].split(' '));
}

/** A row for each landmark and for a tank: the mark, the fall and what is left. */
async function topples(browser: Browser, device: Device): Promise<void> {
  const pictures: Buffer[] = [];
  for (const [seed, kind] of [
    [20270107, 'radio-mast'],
    [20270105, 'lighthouse'],
    [20270104, 'clock-tower'],
    [20270106, 'tank'],
  ] as const) {
    const studio = await Studio.open<Round>(
      browser,
      device,
      { seed, edition: 'grand' },
      device === 'desktop' ? 0.5 : 0.6,
    );
    if (device === 'phone') await studio.page.setViewportSize({ width: 390, height: 700 });
    await studio.begin();
    const lot = (await studio.round()).buildings.findIndex((building) => building.kind === kind);
    const target = async (): Promise<Building> => (await studio.round()).buildings[lot]!;
    await approach(studio, await target());
    while ((await target()).health > 1) {
      await studio.page.keyboard.press('Space');
      await studio.advance(500);
    }
    pictures.push(await studio.shoot(600));
    await studio.page.keyboard.press('Space');
    for (const gap of kind === 'tank' ? [300, 240, 160, 300, 1500] : [640, 340, 240, 360, 1500])
      pictures.push(await studio.shoot(gap));
    await studio.page.close();
  }
  save(`${device}-topples`, contactSheet(pictures, device === 'desktop' ? 3 : 6));
}

export const SHOTS: Shots = {
  'desktop-poses': (browser) => poses(browser, 'desktop'),
  'phone-poses': (browser) => poses(browser, 'phone'),
  'desktop-strips': (browser) => strips(browser, 'desktop'),
  'phone-strips': (browser) => strips(browser, 'phone'),
  'desktop-topples': (browser) => topples(browser, 'desktop'),
  'phone-topples': (browser) => topples(browser, 'phone'),
  days,
  twists,
  portraits,
  mascots,
};
