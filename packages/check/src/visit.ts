// One page with the game in it, as a check uses it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { EventType, GameState, Inputs } from './contract.ts';
import type { Driver, Seat } from './driver.ts';
import { KnockOn, messageOf } from './errors.ts';
import type { Heard } from './page/host.ts';
import type { Tab } from './tab.ts';

const STEP_MS = 50;
/** How long a game has for what should follow at once, and so how long to watch for what shouldn't. */
const PROMPT_STEPS = 40;
const QUIET_STEPS = 4;

export class Visit {
  readonly page: Page;
  /** The page's uncaught errors. */
  readonly errors: string[];
  /** The most steps that a save has come after its round. */
  saveSteps = 0;
  /** A round was begun and not seen to its end, so the driver may still be at work. */
  isDriverBusy = false;
  readonly #driver?: Driver;
  readonly #patienceMs: number;
  #tag?: string;

  constructor({ page, errors }: Tab, driver: Driver | undefined, patienceMs: number) {
    this.page = page;
    this.errors = errors;
    this.#driver = driver;
    this.#patienceMs = patienceMs;
  }

  /** The contract's events so far: those of the given types, or all. */
  events(...types: EventType[]): Promise<Heard[]> {
    return this.page.evaluate(
      (types) => ogCheck.host.events.filter(({ type }) => !types.length || types.includes(type)),
      types,
    );
  }

  async tag(): Promise<string | undefined> {
    return (this.#tag ??= await this.page.evaluate(() => ogCheck.host.element?.localName));
  }

  state(): Promise<GameState | null | undefined> {
    return this.page.evaluate(() => ogCheck.host.element.state as GameState);
  }

  async set(inputs: Inputs): Promise<void> {
    await this.page.evaluate(async (inputs) => {
      ogCheck.host.set(inputs);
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
    await this.step();
  }

  /** Puts a new element in the place of the last, and waits for it. */
  async mountAnother(inputs: Inputs): Promise<void> {
    const earlier = (await this.events('og-ready')).length;
    await this.page.evaluate((inputs) => ogCheck.host.mount(ogCheck.host.element.localName, inputs), inputs);
    await this.ready(earlier + 1).catch((error: unknown) => {
      throw new KnockOn('ready', messageOf(error));
    });
  }

  /** Has the driver play a level, and gives that round's events. A save may come up to `saveSteps` after its end. */
  async play(aim: 'win' | 'lose', saveSteps = PROMPT_STEPS): Promise<Heard[]> {
    const earlier = (await this.events()).length;
    const round = async (): Promise<Heard[]> => (await this.events()).slice(earlier);
    const ending = async (): Promise<EventType | undefined> =>
      (await round()).find(({ type }) => type === 'og-level-complete' || type === 'og-level-fail')?.type;
    this.isDriverBusy = true;
    await this.#drive(aim, (seat) => this.#driver![aim](seat));
    await this.#patiently(ending);
    const [got, wanted] = [await ending(), aim === 'win' ? 'og-level-complete' : 'og-level-fail'];
    if (got !== wanted) throw Error(`After the driver's ${aim}() came ${got ?? 'no end of a level'}, not ${wanted}.`);
    const steps = await this.promptly(
      async () => (await round()).some(({ type }) => type === 'og-state-change'),
      saveSteps,
    );
    if (steps < saveSteps) this.saveSteps = Math.max(this.saveSteps, steps);
    await this.step();
    const events = await round();
    this.isDriverBusy = false;
    return events;
  }

  /** Has the driver begin a level, and acts as soon as it has. The driver is left hanging, so the page is of no more use. */
  async interrupt(action: 'remove' | 'type'): Promise<string[]> {
    const watch = await this.page.evaluateHandle((action) => {
      const act = action === 'remove' ? ogCheck.holdings.remove : ogCheck.typeOutside;
      return { found: ogCheck.host.roundStart().then(act) };
    }, action);
    const earlier = (await this.events('og-level-start')).length;
    const found = watch.evaluate(({ found }) => found);
    const afterPlay = Promise.allSettled([this.play('win')]).then(async ([outcome]) => {
      if ((await this.events('og-level-start')).length > earlier) return found;
      throw outcome.status === 'rejected' ? outcome.reason : new KnockOn('order', 'The round had no og-level-start.');
    });
    return Promise.race([found, afterPlay]);
  }

  /** Gives the game a moment to make a condition true, and says how many steps that took. The caller then looks itself. */
  async promptly(condition: () => Promise<unknown>, mostSteps = PROMPT_STEPS): Promise<number> {
    let steps = 0;
    for (; steps < mostSteps && !(await condition()); steps++) await Promise.all([this.step(), sleep(STEP_MS)]);
    return steps;
  }

  /** Gives the game a moment to do what it shouldn't. */
  async linger(moreSteps = 0): Promise<void> {
    await this.promptly(async () => false, QUIET_STEPS + moreSteps);
  }

  async #patiently(condition: () => Promise<unknown>): Promise<boolean> {
    const deadline = Date.now() + this.#patienceMs;
    while (!(await condition())) {
      if (Date.now() > deadline) return false;
      await this.step();
    }
    return true;
  }

  /** A frame of the browser's, and a little time on the driver's clock. */
  async step(): Promise<void> {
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
