// Uses the game on the host page through WebDriver, with real keys and clicks.
import { PNG } from 'pngjs';
import type { Phase } from '../../../core/src/contract/types.ts';
import type { CommonRound as Round } from '../drive/bot.ts';
import { BOARD } from './host.ts';
import { crop } from './pictures.ts';
import { type Browser, waitFor } from './webdriver.ts';

const FIRST_FRAMES = 5;

/** WebDriver names a key by its character. */
const character = (code: string): string => (code === 'Space' ? ' ' : code.slice(-1).toLowerCase());

export class Visitor {
  readonly browser: Browser;
  #held: string[] = [];

  constructor(browser: Browser) {
    this.browser = browser;
  }

  async mount(state: string | null): Promise<void> {
    await this.browser.evaluate((state) => host.mount(state), state);
    await waitFor('the game to start', () => this.browser.evaluate(() => host.game.phase !== 'loading'));
    await this.browser.evaluate(() => probe.settle());
    // The cast's portraits are drawn once, one to a frame.
    for (let frame = 0; frame < FIRST_FRAMES; frame++) await this.advance(100, true);
  }

  /** Moves the clock on. If `draw`, the last frame is drawn and the browser gets to paint it. */
  advance(ms: number, draw = false): Promise<{ phase: Phase; round: Round }> {
    return this.browser.evaluate(
      async (ms, draw) => {
        await probe.advance(ms, 100, draw);
        if (draw) await probe.settle();
        return { phase: host.game.phase, round: host.game.round! };
      },
      ms,
      draw,
    );
  }

  /** Holds exactly these keys, by their `code`. */
  async hold(keys: string[]): Promise<void> {
    const released = this.#held.filter((key) => !keys.includes(key));
    const pressed = keys.filter((key) => !this.#held.includes(key));
    this.#held = keys;
    await this.browser.keys([
      ...released.map((key) => ({ type: 'keyUp' as const, value: character(key) })),
      ...pressed.map((key) => ({ type: 'keyDown' as const, value: character(key) })),
    ]);
  }

  /** The text of everything with this part. */
  texts(part: string): Promise<string[]> {
    return this.browser.evaluate(
      (part) => [...host.game.shadowRoot!.querySelectorAll(`[part~=${part}]`)].map((node) => node.textContent.trim()),
      part,
    );
  }

  async click(part: string): Promise<void> {
    await this.#finishAnimations();
    const point = await this.browser.evaluate((part) => {
      const { x, y, width, height } = host.game.shadowRoot!.querySelector(`[part~=${part}]`)!.getBoundingClientRect();
      return [x + width / 2, y + height / 2] as const;
    }, part);
    await this.browser.click(...point);
  }

  /** The details of the events of this type so far, as JSON. */
  events<Detail>(type: string): Promise<Detail[]> {
    return this.browser.evaluate(
      (type) => JSON.parse(JSON.stringify(probe.events.filter((event) => event.type === type).map((e) => e.detail))),
      type,
    );
  }

  async screenshot(): Promise<Buffer> {
    await this.#finishAnimations();
    const viewport = PNG.sync.read(await this.browser.screenshot());
    return PNG.sync.write(crop(viewport, 0, 0, BOARD.width, BOARD.height));
  }

  #finishAnimations(): Promise<void> {
    return this.browser.evaluate(() => {
      for (const animation of host.game.shadowRoot!.getAnimations())
        if (animation.effect!.getTiming().iterations === 1) animation.finish();
      return probe.settle();
    });
  }
}
