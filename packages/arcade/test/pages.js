// Opens the arcade's pages, and other sites' pages that have its tag, in a browser.
import { open, origin, publish, Tester } from '../../core/test/harness.js';
import { threeLines } from '../src/shop.ts';

/** The browser logs each refusal, and each request that a closing server cuts. */
export const REFUSALS = /Failed to load resource|WebSocket connection/;
/** The origin of a site that isn't the arcade's. */
export const SHOP = origin.replace('127.0.0.1', 'shop.test');

async function withWays(game, slug) {
  await game.read((game) => void (game.recording = 'off'));
  const { page } = game;
  const until = (condition, arg) =>
    page.waitForFunction(`(${condition})(document.querySelector('og-${slug}'), ${JSON.stringify(arg)})`, undefined, {
      polling: 25,
    });
  return Object.assign(game, {
    /** Waits, in real time, for a test of the element to pass. */
    until,
    enters: (phase) => until((game, phase) => game.phase === phase, phase),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    async press(name) {
      await game.finishAnimations();
      await page.getByRole('button', { name, exact: true }).last().click();
    },
    async fill(name, text) {
      await page.getByRole('textbox', { name }).fill(text);
      await page.keyboard.press('Enter');
    },
    async reload() {
      await page.reload();
      await game.started();
      await game.read((game) => void (game.recording = 'off'));
    },
    async newTab(url = page.url()) {
      const tab = await page.context().newPage();
      await tab.goto(url);
      const other = new Tester(tab, `og-${slug}`);
      await other.started();
      return withWays(other, slug);
    },
  });
}

/** `guest` is a client whose cookie the browser is to have. */
export async function visit(t, origin, slug, { guest, query = '', ...options } = {}) {
  const [name, value] = guest?.headers.cookie.split(/=(.*)/) ?? [];
  const cookies = guest ? [{ name, value, domain: '127.0.0.1', path: '/' }] : [];
  const url = `${origin}/${slug === 'monster-block' ? '' : `${slug}.html`}${query}`;
  const storageState = { cookies, origins: [] };
  return withWays(await open(t, { url, selector: `og-${slug}`, allow: REFUSALS, storageState, ...options }), slug);
}

/** Gives the address of a page of the shop's. `edit` may change its three lines. */
export function shopPage(arcadeOrigin, slug = 'monster-block', edit = (lines) => lines, headers = {}) {
  return publish(threeLines(arcadeOrigin, slug, edit), headers).replace(origin, SHOP);
}

/** The page keeps each `og-ranked` in `ranked`. */
export async function visitShop(t, url, { slug = 'monster-block', before = '', ...options } = {}) {
  const listen = `window.ranked = []; addEventListener('og-ranked', ({ detail }) => ranked.push(detail));`;
  const script = listen + (typeof before === 'function' ? `(${before})()` : before);
  return withWays(await open(t, { url, selector: `og-${slug}`, allow: REFUSALS, before: script, ...options }), slug);
}

let roundsPlayed = 0;

/** Plays a little, in either game, and lets the round run out. Gives what `og-round-end` said. */
export async function playOut(game, slug, toBeat = -1) {
  const bot = await import(`../../game-${slug}/test/bot.ts`);
  if ((await game.phase()) !== 'playing') await game.page.keyboard.press(bot.OPENING_KEY);
  // With the same moves at the same moments, a second round would be a copy of the first.
  await game.advance(100 + 30 * (roundsPlayed++ % 20));
  for (; (await game.phase()) === 'playing'; await game.advance(200)) {
    const round = await game.round();
    if (bot.hasScored(round) && round.score > toBeat) break;
    const { hold, tap } = bot.keysFor(round);
    await game.hold(...hold);
    if (tap) await game.page.keyboard.press(tap);
  }
  await game.hold();
  // Another tab may take the focus, which pauses the round.
  while (await game.read((game) => (game.resume(), game.phase !== 'result')))
    await game.advance(5000, { frameMs: 200 });
  await game.advance(2000);
  return (await game.details('og-round-end')).at(-1);
}

/** Names whatever in the tag's dialog is too small, cut short or out of the window. */
export function findFaults(game) {
  return game.page.locator('section[role=dialog]').evaluate((dialog) =>
    [dialog, ...dialog.querySelectorAll('*')].flatMap((element) => {
      const { width, height, left, right } = element.getBoundingClientRect();
      const faults = {
        'is under 44 px':
          element.matches('a, button, input:not(label > [type=checkbox]), select, .check') &&
          Math.min(width, height) < 43.9,
        'has small text': parseFloat(getComputedStyle(element).fontSize) < 14,
        'is cut short':
          element.localName !== 'input' && element.clientWidth && element.scrollWidth > element.clientWidth + 1,
        'is out of the window': left < 0 || right > innerWidth,
      };
      return Object.keys(faults).flatMap((fault) =>
        width && faults[fault] ? `${element.outerHTML.slice(0, 80)} ${fault}` : [],
      );
    }),
  );
}
