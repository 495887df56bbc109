// Screenshots of the built game, played through its keys: screens, poses and strips of frames.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { Player } from './drive/player.ts';
import { probeScript } from './drive/probe.ts';
import { contactSheet } from './drive/sheet.ts';
import { GAME, ROOT } from './paths.ts';

const FOLDER = join(ROOT, 'shots');
const BLOCK = 20261225;

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 320, height: 620 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 740, height: 340 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;
type Device = keyof typeof DEVICES;

/** One page with the game in it. */
class Studio extends Player {
  static async open(browser: Browser, device: Device, inputs: object = {}, zoom = 1): Promise<Studio> {
    const options: BrowserContextOptions = DEVICES[device];
    const page = await browser.newPage({ ...options, deviceScaleFactor: (options.deviceScaleFactor ?? 1) * zoom });
    await page.addInitScript(probeScript());
    await page.goto(pathToFileURL(join(GAME, 'demo/index.html')).href);
    const studio = new Studio(page);
    await studio.read((game, all) => void Object.assign(game, all), {
      seed: BLOCK,
      quality: 'high',
      recording: 'off',
      ...inputs,
    });
    await studio.read(async (game) => {
      while (game.phase === 'loading') await probe.settle();
      // The portraits are drawn one to a frame.
      for (let frame = 0; frame < 7; frame++) await probe.settle().then(() => probe.advance(16, 16, true));
    });
    return studio;
  }

  /** Lets `ms` pass, then takes a picture; `closeUp` is the share of the shorter side to keep, round the middle. */
  async shoot(ms: number, closeUp?: number): Promise<Buffer> {
    await this.advance(ms, { frameMs: 20, draw: true });
    await this.finishAnimations();
    if (!closeUp) return this.page.screenshot();
    const { x, y, width, height } = (await this.element.locator('.clearing').boundingBox())!;
    const side = Math.min(width, height) * closeUp;
    return this.page.screenshot({
      clip: { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side },
    });
  }

  async begin(): Promise<void> {
    await this.click('Play');
    await this.advance(1500);
  }

  async walk(ms: number, ...keys: string[]): Promise<void> {
    await this.hold(...keys);
    await this.advance(ms, { frameMs: 20 });
    await this.hold();
  }

  async strip(key: string, gaps: number[]): Promise<Buffer[]> {
    await this.page.keyboard.press(key);
    const frames = [];
    for (const gap of gaps) frames.push(await this.shoot(gap, 0.85));
    return frames;
  }
}

function save(name: string, picture: Buffer): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${name}.png`), picture);
  console.log(`shots/${name}.png`);
}

async function screens(browser: Browser, device: Device): Promise<void> {
  const studio = await Studio.open(browser, device);
  const pictures = [await studio.shoot(1500)];
  await studio.begin();
  pictures.push(await studio.shoot(20));
  await studio.play(({ destroyed }) => destroyed >= 5);
  pictures.push(await studio.shoot(300));
  await studio.page.keyboard.press('Escape');
  pictures.push(await studio.shoot(60));
  await studio.click('Resume');
  await studio.play();
  pictures.push(await studio.shoot(3000));
  if (device === 'desktop')
    ['home', 'ready', 'play', 'pause', 'result'].forEach((name, index) => save(`desktop-${name}`, pictures[index]!));
  else save(`${device}-screens`, contactSheet(pictures, device === 'phone' ? 5 : 2));
  await studio.page.close();
}

/** A row for each monster: leap, stomp, idle, swipe, wind-up, lift, carry, throw and run. */
async function poses(browser: Browser, device: Device): Promise<void> {
  const pictures: Buffer[] = [];
  for (const monster of ['munch', 'bongo', 'bolt']) {
    const studio = await Studio.open(browser, device, { monster }, device === 'desktop' ? 1.25 : 1.2);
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
  const studio = await Studio.open(browser, device, { seed: 3 }, device === 'desktop' ? 0.7 : 1);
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
  const studio = await Studio.open(browser, 'desktop', { mode: 'levels', levelCount: 40, theme: 'dark' }, 0.75);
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
  const studio = await Studio.open(browser, 'desktop');
  const pictures = await studio.read(async (game) => {
    probe.drawing = true;
    const blobs = await Promise.all((['munch', 'bongo', 'bolt'] as const).map((monster) => game.portrait(monster)));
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

async function card(browser: Browser): Promise<void> {
  const studio = await Studio.open(browser, 'desktop');
  await studio.begin();
  await studio.play(({ destroyed }) => destroyed >= 11);
  await studio.runOutTheClock();
  await studio.shoot(1500);
  await studio.finishAnimations();
  const [download] = await Promise.all([studio.page.waitForEvent('download'), studio.element.locator('.card').click()]);
  save('card', readFileSync(await download.path()));
  await studio.page.close();
}

/** Chinese in the light theme and Turkish in the dark, on a phone: home, play, pause and result. */
async function languages(browser: Browser): Promise<void> {
  const pictures: Buffer[] = [];
  for (const [locale, theme] of [
    ['zh', 'light'],
    ['tr', 'dark'],
  ]) {
    const studio = await Studio.open(browser, 'phone', { locale, theme, beat: 21_000 });
    pictures.push(await studio.shoot(1500));
    await studio.read((game) => game.play());
    await studio.play(({ destroyed }) => destroyed >= 3);
    pictures.push(await studio.shoot(500));
    await studio.read((game) => game.pause());
    pictures.push(await studio.shoot(60));
    await studio.read((game) => game.resume());
    await studio.play();
    await studio.settle();
    pictures.push(await studio.shoot(3000));
    await studio.page.close();
  }
  save('languages', contactSheet(pictures, 4));
}

export const SHOTS: Record<string, (browser: Browser) => Promise<void>> = {
  'desktop-screens': (browser) => screens(browser, 'desktop'),
  'phone-screens': (browser) => screens(browser, 'phone'),
  'landscape-screens': (browser) => screens(browser, 'landscape'),
  'desktop-poses': (browser) => poses(browser, 'desktop'),
  'phone-poses': (browser) => poses(browser, 'phone'),
  'desktop-strips': (browser) => strips(browser, 'desktop'),
  'phone-strips': (browser) => strips(browser, 'phone'),
  twists,
  portraits,
  card,
  languages,
};
