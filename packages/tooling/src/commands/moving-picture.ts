// Films the bot playing Monster Block, for the top of the README. It needs ffmpeg.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bot } from '../drive/bot.ts';
import { launchChromium } from '../drive/browser.ts';
import { run } from '../shell.ts';
import { Studio } from '../shots/studio.ts';

const FRAME_MS = 50;
const FRAMES = 80;
/** The bot decides five times a second. */
const FRAMES_TO_A_DECISION = 4;
const STARTS_AT_SCORE = 1500;

const folder = mkdtempSync(join(tmpdir(), 'og-frames-'));
const browser = await launchChromium();
const studio = await Studio.open(browser, 'desktop', {}, 0.75);
await studio.begin();
await studio.play(({ score }) => score >= STARTS_AT_SCORE);
for (let frame = 0; frame < FRAMES; frame++) {
  if (frame % FRAMES_TO_A_DECISION === 0) {
    const { hold, tap } = bot.keysFor(await studio.round());
    await studio.hold(...hold);
    if (tap) await studio.page.keyboard.press(tap);
  }
  writeFileSync(join(folder, `${frame}.png`), await studio.shoot(FRAME_MS));
}
await browser.close();
const input = ['-y', '-loglevel', 'error', '-framerate', `${1000 / FRAME_MS}`, '-i', join(folder, '%d.png')];
run('ffmpeg', [
  ...input,
  '-vf',
  'scale=640:-1',
  '-c:v',
  'libwebp_anim',
  '-quality',
  '40',
  '-loop',
  '0',
  'docs/play.webp',
]);
rmSync(folder, { recursive: true });
