// Opens pages for the checks, and keeps what one check learns for the next.
import type { Browser, BrowserContext } from 'playwright-core';
import { launchOffline } from './chromium.ts';
import type { Inputs } from './contract.ts';
import type { Driver } from './driver.ts';
import { UsageError } from './errors.ts';
import type { Heard } from './page/host.ts';
import { type Layout, type Loading, PAGE_URL } from './site.ts';
import { Tab, VIEWPORT } from './tab.ts';
import { Traces } from './traces.ts';
import { Visit } from './visit.ts';

export interface Game {
  tag: string;
  gameId: string;
  /** A way of loading that works. */
  loading: Loading;
  /** Its first `og-ready`. */
  ready: Heard;
  /** The inputs of an element that was given none. */
  defaults: Inputs;
}

/** The events of a run of two levels, by round. */
export interface Run {
  loss: Heard[];
  firstWin: Heard[];
  lastWin: Heard[];
  /** What `state` read as after each. */
  states: unknown[];
  /** What has become of the saves that it emitted, if they are no longer as they were. */
  changedSaves: string[];
  /** Where sound came from, though it was muted. */
  sounds: string[];
  /** The most steps that a save came after its round. */
  saveSteps: number;
}

export type VisitOptions = Partial<Layout> & { width?: number };

export class Lab {
  readonly script: Buffer;
  readonly driver?: Driver;
  readonly traces = new Traces();
  /** Known once the `start` check has passed. */
  game?: Game;
  /** Known once the `play` check has passed. */
  run?: Run;
  /** A round has been won from a save of the host's, so any write to that is in the traces. */
  hasResumed = false;
  /** The checks that didn't hold, each with the one that has the failure: itself, or one that it rests on. */
  readonly failed = new Map<string, string>();
  /** The uncaught errors of pages that loaded the script once, in the way that works. */
  readonly usualErrors = new Set<string>();
  /** How long a game has to get ready, or to end a level. */
  readonly patienceMs: number;
  readonly #contexts = new Set<BrowserContext>();
  readonly #shared = new Map<unknown, Promise<unknown>>();
  #spare?: Tab;
  #browser?: Browser;
  #isOwnBrowser = false;

  constructor(script: Buffer, driver: Driver | undefined, limitMs: number) {
    this.script = script;
    this.driver = driver;
    this.patienceMs = limitMs / 2;
  }

  get whyNotPlayed(): string | undefined {
    if (!this.driver) return 'there is no --driver to play with';
    return this.run ? undefined : 'the driver could not play the game';
  }

  async launch(browser?: Browser): Promise<void> {
    this.#isOwnBrowser = !browser;
    this.#browser = browser ?? (await launchOffline());
  }

  /** Does once what several checks need, for whichever of them comes first. */
  share<Result>(work: (lab: Lab) => Promise<Result>): Promise<Result> {
    if (!this.#shared.has(work)) this.#shared.set(work, work(this));
    return this.#shared.get(work) as Promise<Result>;
  }

  /** Runs the driver's `initScript` with no game, so that its errors are never taken for the game's. */
  async tryInitScript(): Promise<void> {
    if (!this.driver?.initScript) return;
    const page = await this.#browser!.newPage();
    this.#contexts.add(page.context());
    await page.route(PAGE_URL, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.addInitScript(this.driver.initScript);
    await page.goto(PAGE_URL, { timeout: 0 });
    const [error] = await page.pageErrors();
    if (error) throw new UsageError(`The driver's initScript threw: ${error.message}`);
    await page.close();
  }

  /** Opens a page, and hands it over as soon as it has loaded. */
  async open<Result>(options: VisitOptions, use: (visit: Visit) => Promise<Result>): Promise<Result> {
    const tab = this.#spare ?? (await this.#openTab());
    this.#spare = undefined;
    await tab.load({ loading: this.game?.loading ?? 'classic', tag: this.game?.tag, ...options }, options.width);
    const visit = new Visit(tab, this.driver, this.patienceMs);
    try {
      return await use(visit);
    } finally {
      await this.traces.collect(tab);
      // A new tab costs more than most checks, but nothing of one visit may reach the next.
      if (visit.isDriverBusy || this.traces.storage.size) await tab.close();
      else this.#spare = tab;
    }
  }

  async #openTab(): Promise<Tab> {
    const context = await this.#browser!.newContext({ viewport: VIEWPORT, acceptDownloads: false });
    this.#contexts.add(context);
    if (this.driver?.initScript) await context.addInitScript(this.driver.initScript);
    const tab = await Tab.open(context, this.script, (url) => this.traces.requests.add(url));
    this.traces.listen(tab.page);
    return tab;
  }

  /** The same, once the game is ready. */
  visit<Result>(options: VisitOptions, use: (visit: Visit) => Promise<Result>): Promise<Result> {
    return this.open(options, async (visit) => {
      await visit.ready();
      return use(visit);
    });
  }

  /** Closes the pages of a check that has hung. */
  async closePages(): Promise<void> {
    await Promise.all([...this.#contexts].map((context) => context.close()));
    this.#contexts.clear();
    this.#spare = undefined;
  }

  async close(): Promise<void> {
    await (this.#isOwnBrowser ? this.#browser?.close() : this.closePages());
  }
}
