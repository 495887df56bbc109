// Each awkward logo on the home screen, as a round starts, and on the card.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { LOGOS, paintLogo } from '../drive/logos.ts';
import { contactSheet } from '../drive/sheet.ts';
import { save, Studio } from './studio.ts';

export async function logos(browser: Browser): Promise<void> {
  const [pictures, cards]: [Buffer[], Buffer[]] = [[], []];
  for (const [turn, name] of LOGOS.entries()) {
    const studio = await Studio.open(browser, 'desktop', { seed: 20270101 + turn, daily: turn % 2 > 0 }, 1, true);
    await studio.page.setViewportSize({ width: 720, height: 480 });
    await studio.dress({ logo: await studio.page.evaluate(paintLogo, name) });
    pictures.push(await studio.shoot(2000));
    await studio.begin();
    pictures.push(await studio.shoot(20));
    await studio.lose();
    await studio.advance(3000, { draw: true });
    await studio.read(() => void (probe.drawing = true));
    const download = studio.page.waitForEvent('download');
    await studio.element.locator('[part~=card]').click();
    cards.push(readFileSync(await (await download).path()));
    await studio.page.close();
  }
  save('logos', contactSheet(pictures, 4));
  save('logo-cards', contactSheet(cards, 3));
}
