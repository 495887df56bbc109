// `npm run shots` takes them all; `npm run shots -- phone poses` takes those with either word in their name.
import { buildGame } from '../build.ts';
import { launchChromium } from '../drive/browser.ts';
import { SHOTS } from '../shots.ts';

const words = process.argv.slice(2);
await buildGame();
const browser = await launchChromium();
for (const [name, take] of Object.entries(SHOTS)) {
  if (!words.length || words.some((word) => name.includes(word))) await take(browser);
}
await browser.close();
