// `npm run brand-picture` makes docs/brand.jpg: the example's logo and mascot, on the home screen and in a round.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Round } from '../../packages/game-monster-block/src/types.ts';
import { launchChromium } from '../../packages/tooling/src/drive/browser.ts';
import { exampleMascot } from '../../packages/tooling/src/example-brand/mascot.ts';
import { ROOT } from '../../packages/tooling/src/paths.ts';
import { Studio } from '../../packages/tooling/src/shots/studio.ts';
import { EXAMPLE_LOGO } from './brand.ts';

const INPUTS = { seed: 3, sponsor: 'Corner Bakery', mascotName: 'Crumb' };
const [HOME, ROUND, HEIGHT] = [440, 760, 620];

const browser = await launchChromium();
const studio = await Studio.open<Round>(browser, 'desktop', INPUTS, 2, true);
async function shoot(width: number, ms: number): Promise<string> {
  await studio.page.setViewportSize({ width, height: HEIGHT });
  await studio.settle();
  return `<img width="${width}" src="data:image/png;base64,${(await studio.shoot(ms)).toString('base64')}">`;
}

await studio.read(
  async (game, files) => {
    const [logo, mascot] = files.map((bytes) => new Blob([new Uint8Array(bytes)]));
    Object.assign(game, { logo, mascot });
    while (!game.shadowRoot!.querySelector('.four')) await probe.settle();
    // The portraits are drawn one to a frame.
    for (let frame = 0; frame < 7; frame++) await probe.settle().then(() => probe.advance(16, 16, true));
  },
  [[...readFileSync(EXAMPLE_LOGO)], [...(await exampleMascot(1.5))]],
);
const home = await shoot(HOME, 1500);
await studio.begin();
// The building in front would hide the mascot.
await studio.walk(300, 'KeyS');
for (let blows = 0; blows < 9 && !(await studio.round()).destroyed; blows++) {
  await studio.page.keyboard.press('Space');
  await studio.advance(700);
}
const round = await shoot(ROUND, 1400);

const page = await browser.newPage({ viewport: { width: HOME + ROUND, height: HEIGHT } });
await page.setContent(`<body style="margin: 0; display: flex; background: #f7edd8">${home}${round}`);
await page.screenshot({ path: join(ROOT, 'docs/brand.jpg'), quality: 68 });
await browser.close();
