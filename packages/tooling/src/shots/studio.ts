// A page with the built game in it, to play through its keys and to photograph.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import type { CommonRound } from '../drive/bot.ts';
import { Player } from '../drive/player.ts';
import { probeScript } from '../drive/probe.ts';
import { BUNDLE, CHOSEN, FULL_BUNDLE, GAME, ROOT } from '../paths.ts';

export type Shots = Record<string, (browser: Browser) => Promise<void>>;

const FOLDER = join(ROOT, 'shots', CHOSEN.slug);
const BLOCK = 20261225;

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 320, height: 620 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
  'large-phone': { viewport: { width: 390, height: 740 }, deviceScaleFactor: 1.25, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 740, height: 340 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;
export type Device = keyof typeof DEVICES;

/** One page with the game in it. */
export class Studio<Round extends CommonRound = CommonRound> extends Player<Round> {
  static async open<Round extends CommonRound = CommonRound>(
    browser: Browser,
    device: Device,
    inputs: object = {},
    zoom = 1,
    isFull = false,
  ): Promise<Studio<Round>> {
    const options: BrowserContextOptions = DEVICES[device];
    const page = await browser.newPage({ ...options, deviceScaleFactor: (options.deviceScaleFactor ?? 1) * zoom });
    await page.addInitScript(probeScript());
    await page.route(/\/og-[a-z-]+\.js$/, (route) => route.fulfill({ path: isFull ? FULL_BUNDLE : BUNDLE }));
    await page.goto(pathToFileURL(join(GAME, 'demo/index.html')).href);
    const studio = new Studio<Round>(page);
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

export function save(name: string, picture: Buffer): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${name}.png`), picture);
  console.log(`shots/${CHOSEN.slug}/${name}.png`);
}
