// Opens the arcade's pages in a browser.
import { open } from '../../core/test/harness.js';

/** The browser logs each refusal, and each request that a closing server cuts. */
const REFUSALS = /Failed to load resource|WebSocket connection/;

/** `guest` is a client whose cookie the browser is to have. */
export async function visit(t, origin, slug, { guest, query = '', ...options } = {}) {
  const [name, value] = guest?.headers.cookie.split(/=(.*)/) ?? [];
  const cookies = guest ? [{ name, value, domain: '127.0.0.1', path: '/' }] : [];
  const url = `${origin}/${slug === 'monster-block' ? '' : `${slug}.html`}${query}`;
  const storageState = { cookies, origins: [] };
  const game = await open(t, { url, selector: `og-${slug}`, allow: REFUSALS, storageState, ...options });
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
      await page.getByRole('button', { name, exact: true }).click();
    },
    async fill(name, text) {
      await page.getByRole('textbox', { name }).fill(text);
      await page.keyboard.press('Enter');
    },
  });
}

/** Plays a little, in either game, and lets the round run out. Gives what `og-round-end` said. */
export async function playOut(game, slug, toBeat = -1) {
  const bot = await import(`../../game-${slug}/test/bot.ts`);
  if ((await game.phase()) !== 'playing') await game.page.keyboard.press(bot.OPENING_KEY);
  await game.advance(100);
  for (; (await game.phase()) === 'playing'; await game.advance(200)) {
    const round = await game.round();
    if (bot.hasScored(round) && round.score > toBeat) break;
    const { hold, tap } = bot.keysFor(round);
    await game.hold(...hold);
    if (tap) await game.page.keyboard.press(tap);
  }
  await game.hold();
  while ((await game.phase()) !== 'result') await game.advance(5000, { frameMs: 200 });
  await game.advance(2000);
  return (await game.details('og-round-end')).at(-1);
}
