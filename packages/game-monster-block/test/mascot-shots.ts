// A row for each mascot: at home, behind a building, holding a car, standing, running, clawing and leaping.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { asAddress } from '../../tooling/src/drive/branding.ts';
import { contactSheet } from '../../tooling/src/drive/sheet.ts';
import { exampleMascot } from '../../tooling/src/example-brand/mascot.ts';
import { save, Studio } from '../../tooling/src/shots/studio.ts';
import type { Round } from '../src/types.ts';

/** MASCOTS names a folder of GLB files to add. */
export async function mascots(browser: Browser): Promise<void> {
  const folder = process.env.MASCOTS;
  const others = folder ? readdirSync(folder).filter((name) => name.endsWith('.glb')) : [];
  const pictures: Buffer[] = [];
  for (const file of [await exampleMascot(), ...others.map((name) => readFileSync(join(folder!, name)))]) {
    const studio = await Studio.open<Round>(browser, 'desktop', { seed: 3 }, 1, true);
    const refusal = await studio.dress({ mascot: asAddress(file) });
    if (refusal) console.log(refusal);
    else pictures.push(...(await poses(studio)));
    await studio.page.close();
  }
  save('mascots', contactSheet(pictures, 8));
}

async function poses(studio: Studio<Round>): Promise<Buffer[]> {
  const pictures: Buffer[] = [];
  const pose = async (ms: number): Promise<unknown> => pictures.push(await studio.shoot(ms, 0.45));
  await pose(2000);
  await studio.begin();
  await pose(20);
  // In the front street nothing hides it.
  await studio.page.keyboard.press('KeyE');
  await studio.walk(1600, 'KeyS', 'KeyA');
  await studio.walk(100, 'KeyS');
  await pose(800);
  await studio.page.keyboard.press('KeyE');
  await pose(1500);
  await studio.hold('KeyS', 'KeyD');
  await pose(640);
  await studio.walk(300, 'KeyW', 'KeyD');
  await studio.advance(800);
  await studio.page.keyboard.press('Space');
  await pose(100);
  await pose(80);
  await studio.advance(800);
  await studio.page.keyboard.press('KeyR');
  await pose(120);
  return pictures;
}
