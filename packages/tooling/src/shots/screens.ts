// The screenshots that any game has.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { contactSheet } from '../drive/sheet.ts';
import { type Device, save, type Shots, Studio } from './studio.ts';

/** For the bot, which decides five times a second. */
function afterSeconds(seconds: number): () => boolean {
  let decisions = seconds * 5;
  return () => !decisions--;
}

async function screens(browser: Browser, device: Device): Promise<void> {
  const studio = await Studio.open(browser, device);
  const pictures = [await studio.shoot(1500)];
  await studio.begin();
  pictures.push(await studio.shoot(20));
  await studio.play(afterSeconds(4));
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

async function card(browser: Browser): Promise<void> {
  const studio = await Studio.open(browser, 'desktop');
  await studio.begin();
  await studio.play(afterSeconds(18));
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
    await studio.play(afterSeconds(3));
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

export const COMMON_SHOTS: Shots = {
  'desktop-screens': (browser) => screens(browser, 'desktop'),
  'phone-screens': (browser) => screens(browser, 'phone'),
  'landscape-screens': (browser) => screens(browser, 'landscape'),
  card,
  languages,
};
