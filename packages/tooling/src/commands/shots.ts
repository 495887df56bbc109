// `npm run shots` takes them all; `npm run shots -- phone poses` takes those with either word in their name.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildGame } from '../build.ts';
import { launchChromium } from '../drive/browser.ts';
import { GAME, WORDS as words } from '../paths.ts';
import { logos } from '../shots/logos.ts';
import { COMMON_SHOTS } from '../shots/screens.ts';
import type { Shots } from '../shots/studio.ts';

await buildGame();
const ownFile = join(GAME, 'test/shots.ts');
const own: Shots = existsSync(ownFile) ? (await import(pathToFileURL(ownFile).href)).SHOTS : {};
const browser = await launchChromium();
for (const [name, take] of Object.entries({ ...COMMON_SHOTS, logos, ...own })) {
  if (!words.length || words.some((word) => name.includes(word))) await take(browser);
}
await browser.close();
