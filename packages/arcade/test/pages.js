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
