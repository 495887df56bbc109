// Plays the game in a page that has the probe, with real key presses.
import type { Locator, Page } from 'playwright-core';
import type { Phase } from '../../../core/src/contract/types.ts';
import { TAG } from '../paths.ts';
import { type AnyGame, bot, type CommonRound } from './bot.ts';
import { type Brand, dress } from './branding.ts';

const DECISION_MS = 200;
const MOST_CLOCKS = 60;

export class Player<Round extends CommonRound = CommonRound> {
  readonly page: Page;
  readonly element: Locator;
  readonly #selector?: string;
  #held: string[] = [];

  /** A selector stands for its first match. */
  constructor(page: Page, element: Locator | string = TAG) {
    this.page = page;
    if (typeof element === 'string') this.#selector = element;
    this.element = typeof element === 'string' ? page.locator(element).first() : element;
  }

  /** Runs a function of the element in the page. */
  async read<Result, Arg = undefined>(
    reader: (game: AnyGame<Round>, arg: Arg) => Result,
    arg?: Arg,
  ): Promise<Awaited<Result>> {
    // A locator costs several times as much, so it is left for an element that must be waited for or is in a shadow root.
    if (this.#selector) {
      const body = `const found = document.querySelector(selector); return found && [await (${reader})(found, arg)]`;
      const direct = new Function(`return async ([selector, arg]) => { ${body} }`)() as (_: unknown[]) => unknown;
      const answer = (await this.page.evaluate(direct, [this.#selector, arg])) as [Awaited<Result>] | null;
      if (answer) return answer[0];
    }
    return (await this.element.evaluate(reader as never, arg)) as Awaited<Result>;
  }

  phase(): Promise<Phase> {
    return this.read((game) => game.phase);
  }

  round(): Promise<Round> {
    return this.read((game) => game.round!);
  }

  /** Waits for the game to start or fail, and gives it a few frames. */
  async started(): Promise<void> {
    // This puts Playwright's listeners on the window ahead of a round's, or it would take a press of Pause for a miss.
    await this.element.waitFor({ state: 'attached' });
    await this.read(async (game) => {
      for (let waits = 0; (game.phase ?? 'loading') === 'loading'; waits++) {
        if (waits > 12_000) throw Error(game.phase ? 'The game is still loading' : 'The tag has never been defined');
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    });
    await this.settle();
  }

  /** Lets the browser's observers report, and the game act on them. */
  async settle(): Promise<void> {
    await this.read(async () => {
      await probe.settle();
      await probe.advance(30, 10, false);
    });
  }

  advance(ms: number, { frameMs = 100, draw = false } = {}): Promise<void> {
    return this.read((_, [ms, frameMs, draw]) => probe.advance(ms, frameMs, draw), [ms, frameMs, draw] as const);
  }

  /** Gives the message of any refusal. */
  dress(brand: Brand): Promise<string | undefined> {
    return this.read(dress as never, brand);
  }

  /** Holds exactly these keys. */
  async hold(...keys: string[]): Promise<void> {
    for (const key of this.#held) if (!keys.includes(key)) await this.page.keyboard.up(key);
    for (const key of keys) if (!this.#held.includes(key)) await this.page.keyboard.down(key);
    this.#held = keys;
  }

  /** Clicks a button with the mouse. */
  async click(name: string | RegExp): Promise<void> {
    await this.finishAnimations();
    await this.element.getByRole('button', { name, exact: true }).click();
    await this.settle();
  }

  async finishAnimations(): Promise<void> {
    await this.read((game) => {
      for (const animation of game.shadowRoot!.getAnimations())
        if (animation.effect!.getTiming().iterations === 1) animation.finish();
    });
  }

  /** Lets the bot play until the round ends, or until `enough` says so. */
  async play(enough: (round: Round) => boolean = () => false, draw = false, keysFor = bot.keysFor): Promise<Round> {
    let [phase, round] = [await this.phase(), await this.round()];
    while ((phase === 'ready' || phase === 'playing') && !enough(round)) {
      const { hold, tap } = keysFor(round);
      await this.hold(...hold);
      if (tap) await this.page.keyboard.press(tap);
      // Playwright's own copying of a round would cost more than the play.
      const seen = await this.read(
        async (game, [ms, draw]) => (await probe.advance(ms, 100, draw), JSON.stringify([game.phase, game.round])),
        [DECISION_MS, draw] as const,
      );
      [phase, round] = JSON.parse(seen) as [Phase, Round];
    }
    await this.hold();
    return round;
  }

  /** Starts the round's clock, and lets the bot lose it. */
  async lose(): Promise<void> {
    await this.page.keyboard.press(bot.OPENING_KEY);
    await (bot.keysToLose ? this.play(undefined, false, bot.keysToLose) : this.runOutTheClock());
    const phase = await this.phase();
    if (phase !== 'result')
      throw Error(`The round is still ${phase}. If waiting doesn't lose it, give test/bot.ts a keysToLose.`);
  }

  /** Stands still until the time is up. A round that is played in turns has a clock for each. */
  async runOutTheClock(): Promise<void> {
    await this.hold();
    for (let clock = 0; clock < MOST_CLOCKS; clock++) {
      // In one step, since a page may remove the element as its round ends.
      const phase = await this.read(
        async (game, spareMs) => (await probe.advance(game.round!.timeLeftMs + spareMs, 200, false), game.phase),
        clock ? 2000 : 200,
      );
      if (phase !== 'playing') return;
    }
  }
}
