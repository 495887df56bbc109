// Starting many tags should cost in proportion to their number.
import { readFileSync } from 'node:fs';
import { BUNDLE, TAG } from '../paths.ts';
import { type Lab, median } from './lab.ts';

/** Runs in the page. From adding the tags until the frame after the last has said `og-ready`. */
function start([script, tag, count]: readonly [string, string, number]): Promise<number> {
  const begun = performance.now();
  let ready = 0;
  document.body.innerHTML = `<${tag}></${tag}>`.repeat(count);
  document.head.append(Object.assign(document.createElement('script'), { text: script }));
  return new Promise((resolve, reject) => {
    addEventListener('og-error', (event) => reject(Error((event as CustomEvent).detail.message)));
    addEventListener('og-ready', () => {
      if (++ready === count) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - begun)));
    });
  });
}

export async function crowd({ browser }: Lab): Promise<void> {
  const script = readFileSync(BUNDLE, 'ascii');
  const times: Record<number, number[]> = { 20: [], 200: [] };
  for (const count of [20, 200, 20, 200, 20, 200, 20, 200, 20, 200]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    times[count]!.push(await page.evaluate(start, [script, TAG, count] as const));
    await page.close();
  }
  const [few, many] = [median(times[20]!), median(times[200]!)];
  console.log(
    `200 tags down a page start in ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} times the time of 20 (target 15)`,
  );
}
