// One page with the game in it, as a check uses it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { EventType, GameState, Inputs } from './contract.ts';
import type { Driver, Seat } from './driver.ts';
import { messageOf } from './errors.ts';
import type { Heard } from './page/host.ts';

const STEP_MS = 50;
/** How long a game has for what should follow at once, and so how long to watch for what shouldn't. */
const PROMPT_STEPS = 40;
const QUIET_STEPS = 4;

export class Visit {
  readonly page: Page;
  /** The page's uncaught errors. */
  readonly errors: string[] = [];
  readonly #driver?: Driver;
  readonly #patienceMs: number;

  constructor(page: Page, driver: Driver | undefined, patienceMs: number) {
    this.page = page;
    this.#driver = driver;
    this.#patienceMs = patienceMs;
    page.on('pageerror', ({ message }) => this.errors.push(message));
  }

  /** The contract's events so far: those of the given types, or all. */
  async events(...types: EventType[]): Promise<Heard[]> {
    const events = await this.page.evaluate(() => ogCheck.host.events);
    return events.filter(({ type }) => !types.length || types.includes(type));
  }

  tag(): Promise<string | undefined> {
    return this.page.evaluate(() => ogCheck.host.element?.localName);
  }

  state(): Promise<GameState | null | undefined> {
    return this.page.evaluate(() => ogCheck.host.element.state as GameState);
  }

  async set(inputs: Inputs): Promise<void> {
    await this.page.evaluate(async (inputs) => {
      Object.assign(ogCheck.host.element, inputs);
      await ogCheck.host.frame();
    }, inputs);
  }

  /** Waits until `og-ready` has come this many times, and the game has had a frame. */
  async ready(times = 1): Promise<void> {
    const uncaught = (): string => (this.errors.length ? ` Uncaught: ${this.errors[0]}` : '');
    if (!(await this.tag())) throw Error(`The script defines no og- element.${uncaught()}`);
    const again = times > 1 ? ' when the element was mounted again' : '';
    if (!(await this.#patiently(async () => (await this.events('og-ready')).length >= times)))
      throw Error(`No og-ready came${again}.${uncaught()}`);
    await this.#step();
  }

  /** Has the driver play a level, and gives that round's events. */
  async play(aim: 'win' | 'lose'): Promise<Heard[]> {
    const earlier = (await this.events()).length;
    const round = async (): Promise<Heard[]> => (await this.events()).slice(earlier);
    const ending = async (): Promise<EventType | undefined> =>
      (await round()).find(({ type }) => type === 'og-level-complete' || type === 'og-level-fail')?.type;
    await this.#drive(aim, (seat) => this.#driver![aim](seat));
    await this.#patiently(ending);
    const [got, wanted] = [await ending(), aim === 'win' ? 'og-level-complete' : 'og-level-fail'];
    if (got !== wanted) throw Error(`After the driver's ${aim}() came ${got ?? 'no end of a level'}, not ${wanted}.`);
    await this.promptly(async () => (await round()).some(({ type }) => type === 'og-state-change'));
    await this.#step();
    return round();
  }

  /** Gives the game a moment to make a condition true. The caller then looks for itself. */
  async promptly(condition: () => Promise<unknown>, steps = PROMPT_STEPS): Promise<void> {
    for (let step = 0; step < steps && !(await condition()); step++) await Promise.all([this.#step(), sleep(STEP_MS)]);
  }

  /** Gives the game a moment to do what it shouldn't. */
  linger(): Promise<void> {
    return this.promptly(async () => false, QUIET_STEPS);
  }

  async #patiently(condition: () => Promise<unknown>): Promise<boolean> {
    const deadline = Date.now() + this.#patienceMs;
    while (!(await condition())) {
      if (Date.now() > deadline) return false;
      await this.#step();
    }
    return true;
  }

  /** A frame of the browser's, and a little time on the driver's clock. */
  async #step(): Promise<void> {
    await this.page.evaluate(() => ogCheck.host.frame());
    if (this.#driver?.advance) await this.#drive('advance', (seat) => this.#driver!.advance!(seat, STEP_MS));
  }

  async #drive(name: string, call: (seat: Seat) => Promise<void> | void): Promise<void> {
    const element = this.page.locator((await this.tag())!).first();
    try {
      await call({ page: this.page, element });
    } catch (cause) {
      throw Error(`The driver's ${name}() threw: ${messageOf(cause)}`, { cause });
    }
  }
}
