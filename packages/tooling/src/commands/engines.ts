// Plays, saves and exports in Chromium, Firefox and WebKitGTK. The bot plays in the first; the others get its keys.
// `npm run engines -- firefox` runs just those named.
import assert from 'node:assert/strict';
import { buildGame } from '../build.ts';
import { findEngines, need } from '../engines/browsers.ts';
import { checkClip } from '../engines/clip.ts';
import { openDesktop } from '../engines/desktop.ts';
import { serveHost } from '../engines/host.ts';
import { difference } from '../engines/pictures.ts';
import { type Plan, visit, type Visit } from '../engines/visit.ts';
import { withBrowser } from '../engines/webdriver.ts';
import { CHOSEN, WORDS } from '../paths.ts';
import { buildVerify } from '../verify.ts';

/** Out of 255. Engines smooth edges differently. */
const MOST_DIFFERENCE = 4;

// Ctrl-C has to reach the handlers that end the browsers and the screen.
process.on('SIGINT', () => process.exit(130));
need('ffprobe', 'ffmpeg');
const engines = findEngines();
const env = await openDesktop();
await buildGame();
await buildVerify(CHOSEN);
const server = await serveHost();
const plan: Plan = { url: server.origin, log: [] };

let first: Visit | undefined;
for (const [turn, engine] of engines.entries()) {
  if (WORDS.length && !WORDS.includes(engine.name)) continue;
  try {
    const seen = await withBrowser(engine, env, (browser) => visit(engine.name, browser, plan, turn));
    first ??= seen;
    const apart = difference(seen.scene, first.scene);
    console.log(`${engine.name} ${seen.version}: score ${seen.round.score}; picture differs by ${apart.toFixed(2)}`);
    assert.deepEqual(seen.round, first.round);
    assert.ok(apart < MOST_DIFFERENCE, 'The picture isn’t the first engine’s');
    const brandsApart = Math.max(...seen.brands.map((picture, at) => difference(picture, first!.brands[at]!)));
    console.log(`  with a brand, it differs by at most ${brandsApart.toFixed(2)}`);
    assert.ok(brandsApart < MOST_DIFFERENCE, 'A brand isn’t drawn as the first engine draws it');
    console.log(`  verified, by device and frame rate: ${seen.replays}`);
    console.log(`  clip: ${seen.clip ? checkClip(seen.clip) : 'no working recorder, and no button'}`);
  } catch (error) {
    console.error(`${engine.name} failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
server.close();
