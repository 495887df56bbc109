// Real browsers that play one match through a room's link, each over a slow line, while one drops and another watches.
import type { Browser, Page } from 'playwright-core';
import type { MalletRing, Round } from '../../game-mallet-ring/src/element.ts';
import { probeScript } from '../../tooling/src/drive/probe.ts';
import { Client } from './client.ts';
import { ADMIN_TOKEN } from './server.ts';
import { type SlowLine, slowLine } from './slow-line.ts';

export const ROUND_TRIP_MS = 150;
export const JITTER_MS = 50;
/** Those who play. One more watches, under a made-up name. */
const NAMES = ['Ada', '<i>Bo</i>', 'Cy', 'Di'];
const DROPPER = 2;
const PATIENCE_MS = 120_000;
/** The ring lasts for minutes, and a hunt is long enough to run off it. */
const RULES = {
  fighters: 4,
  huntSeconds: 5,
  wheelSeconds: 1,
  betweenSeconds: 1,
  shrink: 0.25,
  maxEffects: 0,
  chaosChance: 0,
};
const LEAST_JUMPS = 8;

/** The fighters as the match ended, and its knockouts in order. */
interface View {
  fighters: object[];
  knockouts: unknown[];
  seat: number;
}

export interface Outcome {
  /** By player, the last of whom watched. */
  views: View[];
  /** For each jump that was pressed, how many frames passed until it showed. */
  frames: number[];
  /** What any page's console or `og-error` said, but for the dropped one's failed requests. */
  problems: string[];
}

declare global {
  var ring: MalletRing;
  var framesToShow: number[];
  var lastRound: Round;
}

/** Runs in the page. Five pictures at once are too much for software GL, and pixels aren't the subject here. */
function watchOwnMoves(): void {
  for (const name of ['clear', 'drawElementsInstanced'] as const) WebGL2RenderingContext.prototype[name] = () => {};
  Object.defineProperty(globalThis, 'ring', { get: () => document.querySelector('og-mallet-ring') });
  globalThis.framesToShow = [];
  const height = (): number => ring.round!.fighters[ring.round!.seat]!.y;
  const pressed = (): void => {
    const { stage, timeLeftMs, fighters, seat } = ring.round!;
    const { hunter, alive, y } = fighters[seat]!;
    if (stage !== 'hunt' || timeLeftMs < 500 || hunter || !alive || Math.abs(y) > 0.001) return;
    const look = (frames: number) => () =>
      height() > 0.02 || frames > 60 ? framesToShow.push(frames) : requestAnimationFrame(look(frames + 1));
    // The game asked for its frame before this does, so it runs first.
    requestAnimationFrame(look(1));
  };
  addEventListener('keydown', ({ code }) => code === 'Space' && pressed(), true);
  const note = (): void => {
    if (globalThis.ring?.round?.stage === 'over') globalThis.lastRound = ring.round!;
    requestAnimationFrame(note);
  };
  note();
}

const until = (page: Page, condition: string): Promise<unknown> =>
  page.waitForFunction(condition, undefined, { polling: 50 });

/** A runner hops on the spot, and steps to and fro. */
async function hop(page: Page, beat: number): Promise<void> {
  const runs = await page.evaluate(() => {
    const { fighters, seat, stage, timeLeftMs } = ring.round!;
    return stage === 'hunt' && timeLeftMs > 1000 && fighters[seat]!.alive && !fighters[seat]!.hunter;
  });
  if (runs) await page.keyboard.press('Space');
  if (runs) await page.keyboard.press(beat % 2 ? 'KeyA' : 'KeyD', { delay: 40 });
  await page.waitForTimeout(800);
}

/** `browsers` may be one for each of the five, or fewer to share. */
export async function playParty(origin: string, browsers: Browser[]): Promise<Outcome> {
  const [lines, pages, problems]: [SlowLine[], Page[], string[]] = [[], [], []];

  async function visit(query: string): Promise<Page> {
    const place = pages.length;
    const context = await browsers[place % browsers.length]!.newContext({ viewport: { width: 360, height: 640 } });
    const page = await context.newPage();
    const line = await slowLine(origin, ROUND_TRIP_MS, JITTER_MS);
    pages.push(page);
    lines.push(line);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('console', (message) => /GL Driver|net::ERR/.test(message.text()) || problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(`${error.stack}`));
    await page.addInitScript(`${probeScript(true)}; (${watchOwnMoves})()`);
    await page.goto(`${line.origin}/mallet-ring.html${query}`);
    await until(page, 'ring.phase && ring.phase !== "loading"');
    await page.evaluate(() => void (ring.recording = 'off'));
    if (!query) await page.getByRole('button', { name: 'Online' }).click();
    if (!query) await page.getByRole('button', { name: 'Open a room' }).click();
    if (place === NAMES.length) return page;
    await page.locator('.people .you').waitFor();
    await page.getByRole('button', { name: 'Playing as' }).click();
    await page.getByRole('textbox', { name: 'Your name' }).fill(NAMES[place]!);
    await page.keyboard.press('Enter');
    await page.locator('.people .you', { hasText: NAMES[place] }).waitFor();
    return page;
  }

  try {
    const owner = await visit('');
    const { search, searchParams } = new URL(await owner.getByRole('textbox', { name: 'Link' }).inputValue());
    while (pages.length < NAMES.length) await visit(search);
    const admin = new Client(origin, { authorization: `Bearer ${ADMIN_TOKEN}` });
    const order = (content: object): Promise<unknown> =>
      admin.ask('POST', `admin/rooms/${searchParams.get('room')}/orders`, content);
    await order({ order: 'rules', rules: RULES });
    // The owner is every turn's hunter, and stands still.
    const spareAll = (): Promise<unknown> => order({ order: 'next-turn', hunters: [0] });
    await spareAll();
    await owner.getByText(`Seconds to hunt: ${RULES.huntSeconds}`).waitFor();
    await owner.getByRole('button', { name: 'Start' }).click();
    await Promise.all(pages.map((page) => until(page, 'ring.phase === "playing"')));
    const runners = pages.slice(1);

    let isSettled = false;
    // With no word from the server, a game soon stands still.
    const connected = new Set(runners.filter((page) => page !== pages[DROPPER]));
    async function comeAndGo(): Promise<void> {
      const isPerson = `ring.round.fighters[${DROPPER}].person`;
      lines[DROPPER]!.cut(true);
      await until(owner, `!${isPerson}`);
      lines[DROPPER]!.cut(false);
      await Promise.all([
        until(owner, isPerson),
        visit(search).then((watcher) => until(watcher, 'ring.phase === "watching"')),
      ]);
      connected.add(pages[DROPPER]!);
      await Promise.any(runners.map((page) => until(page, `framesToShow.length >= ${LEAST_JUMPS}`)));
    }
    async function keepPlaying(): Promise<void> {
      for (let beat = 0; !isSettled; beat++)
        await Promise.all([spareAll(), ...[...connected].map((page) => hop(page, beat))]);
    }
    await Promise.all([comeAndGo().finally(() => (isSettled = true)), keepPlaying()]);
    // They run off the edge, each their own way.
    for (const [place, page] of runners.entries())
      await page.keyboard.down(['ArrowRight', 'ArrowUp', 'ArrowLeft'][place]!);
    await Promise.all(pages.map((page) => until(page, 'globalThis.lastRound')));

    const read = (page: Page): Promise<View & { frames: number[]; errors: string[] }> =>
      page.evaluate(() => ({
        fighters: lastRound.fighters.map(({ name, alive }) => ({ name, alive })),
        knockouts: probe.events.flatMap(({ type, detail }) => (type === 'og-knockout' ? detail : [])),
        seat: lastRound.seat,
        frames: framesToShow,
        errors: probe.events.flatMap(({ type, detail }) => (type === 'og-error' ? `${detail.message}` : [])),
      }));
    const views = await Promise.all(pages.map(read));
    return {
      views,
      frames: views.flatMap(({ frames }) => frames),
      problems: [...problems, ...views.flatMap(({ errors }) => errors)],
    };
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    lines.forEach((line) => line.close());
  }
}
