// What the tag adds to the time from a page's first byte to its game's first finished frame.
import { launchChromium } from '../../../tooling/src/drive/browser.ts';
import { installGauge } from '../../../tooling/src/bench/gauge.ts';
import { median } from '../../../tooling/src/bench/lab.ts';
import { FLAGSHIP } from '../../../tooling/src/paths.ts';
import { serve } from '../../../tooling/src/serve.ts';
import { startArcade } from '../server.ts';
import { threeLines } from '../shop.ts';

const TURNS = 15;
const GAUGE = `<script>globalThis.__name = (f) => f; (${installGauge})(false); gauge.scriptStart = performance.now()</script>`;

/** A first visit: a browser that has run before keeps its compiled shaders. */
async function startTime(url: string): Promise<number> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // Chromium is busy with a new window's own interface for most of a second.
  await page.goto(`${url}/blank`);
  await page.waitForTimeout(1500);
  await page.goto(url);
  return page.evaluate(() => gauge.firstFrameMs).finally(() => browser.close());
}

export async function tag(newDatabase: () => string): Promise<void> {
  const pages: Record<string, string> = {};
  const shop = await serve(({ url }, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(pages[url!]),
  );
  const origin = shop.origin.replace('127.0.0.1', 'localhost');
  const arcade = await startArcade(newDatabase(), { ARCADE_ORIGINS: origin });
  const { seed } = await (await fetch(`${arcade.origin}/api/daily/${FLAGSHIP.slug}`)).json();
  // Alone, it deals the same city.
  const alone = (lines: string): string =>
    `${GAUGE}${lines.split('\n')[0]}<${FLAGSHIP.tag} daily seed="${seed}"></${FLAGSHIP.tag}>`;
  pages['/alone'] = threeLines(arcade.origin, FLAGSHIP.slug, alone);
  pages['/tag'] = threeLines(arcade.origin, FLAGSHIP.slug, (lines) => GAUGE + lines);
  const turns: [number, number][] = [];
  while (turns.length < TURNS) turns.push([await startTime(`${origin}/tag`), await startTime(`${origin}/alone`)]);
  const [withTag, without] = [0, 1].map((side) => median(turns.map((turn) => turn[side]!)).toFixed(0));
  const ratio = median(turns.map(([withTag, without]) => withTag / without)).toFixed(2);
  console.log(
    `  First frame: ${withTag} ms with the tag, ${without} ms without; the middle ratio is ${ratio} (target 1.1)`,
  );
  shop.close();
  await arcade.stop();
}
