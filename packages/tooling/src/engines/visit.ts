// One engine's whole visit: a round, its exports, its save in a new element, and replays by each device.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { CommonRound as Round } from '../drive/bot.ts';
import { contactSheet } from '../drive/sheet.ts';
import { CHOSEN, ROOT } from '../paths.ts';
import { brandPictures } from './brand.ts';
import { saveCard, saveClip } from './exports.ts';
import { SCENE_COLOURS, colourCount, middle, rightHalf } from './pictures.ts';
import { checkReplays } from './replays.ts';
import { type InputLog, playRound } from './round.ts';
import { Visitor } from './visitor.ts';
import type { Browser } from './webdriver.ts';

const SHOTS = join(ROOT, 'shots', CHOSEN.slug);

export interface Plan {
  /** The host page's address. */
  url: string;
  log: InputLog;
}

export interface Visit {
  version: string;
  round: Round;
  /** The middle of the screenshot of play. */
  scene: Buffer;
  /** The home screen, with each of several brands. */
  brands: Buffer[];
  /** The saved clip's path, where the browser has a working recorder. */
  clip?: string;
  /** The rounds by each device that verified. */
  replays: string;
}

async function checkSave(visitor: Visitor, score: number): Promise<void> {
  const last = (await visitor.events<{ state: object }>('og-state-change')).at(-1);
  assert.ok(last, 'There was no og-state-change');
  await visitor.mount(JSON.stringify(last.state));
  const chips = await visitor.texts('chip');
  assert.ok(
    chips.includes(`Best ${score.toLocaleString('en')} (all-time)`),
    `No best of ${score} among: ${chips.join(' | ')}`,
  );
}

export async function visit(name: string, browser: Browser, { url, log }: Plan, turn: number): Promise<Visit> {
  mkdirSync(SHOTS, { recursive: true });
  const keep = (suffix: string, file: Buffer): string => {
    const path = join(SHOTS, `engine-${name}-${suffix}`);
    writeFileSync(path, file);
    return path;
  };
  const visitor = new Visitor(browser);
  await browser.post('window/rect', { width: 1100, height: 950 });
  await browser.post('url', { url });
  await visitor.mount(null);

  const { round, shot } = await playRound(visitor, log);
  keep('play.png', shot);
  const scene = middle(PNG.sync.read(shot));
  const colours = colourCount(scene);
  assert.ok(colours > SCENE_COLOURS, `The board has no scene: ${colours} colours`);

  // The clip runs on for a moment after the round.
  await visitor.advance(2000, true);
  const clip = await saveClip(visitor);
  keep('result.png', await visitor.screenshot());
  keep('card.png', await saveCard(visitor));

  await checkSave(visitor, round.score);
  await visitor.advance(2000, true);
  keep('home.png', await visitor.screenshot());
  const [{ replay }] = (await visitor.events('og-round-end')) as [{ replay: string }];
  const branded = await brandPictures(visitor);
  keep('brands.png', contactSheet(branded, 4));
  const brands = branded.map((picture) => rightHalf(PNG.sync.read(picture)));
  const replays = await checkReplays(browser, turn, { replay, score: round.score });
  assert.deepEqual(await browser.evaluate(() => host.problems), []);
  return {
    round,
    scene,
    brands,
    replays,
    version: browser.version,
    clip: clip && keep(`clip.${clip.extension}`, clip.bytes),
  };
}
