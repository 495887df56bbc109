// A row for each awkward logo: the home screen, a round's start, and its result.
import type { Browser } from 'playwright-core';
import { LOGOS, paintLogo } from '../drive/logos.ts';
import { contactSheet } from '../drive/sheet.ts';
import { save, Studio } from './studio.ts';

export async function logos(browser: Browser): Promise<void> {
  const pictures: Buffer[] = [];
  for (const [turn, name] of LOGOS.entries()) {
    const studio = await Studio.open(browser, 'desktop', { seed: 20270101 + turn, daily: turn % 2 > 0 }, 1, true);
    await studio.page.setViewportSize({ width: 720, height: 480 });
    await studio.read(
      async (game, src) => {
        const image = game.appendChild(Object.assign(new Image(), { slot: 'logo', src }));
        await image.decode();
        await new Promise((resolve) => setTimeout(resolve, 500));
      },
      await studio.page.evaluate(paintLogo, name),
    );
    pictures.push(await studio.shoot(2000));
    await studio.begin();
    pictures.push(await studio.shoot(20));
    await studio.lose();
    pictures.push(await studio.shoot(3000));
    await studio.page.close();
  }
  save('logos', contactSheet(pictures, 3));
}
