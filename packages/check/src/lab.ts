// Opens pages for the checks, each in a browser context of its own, and keeps what one check learns for the next.
import type { Browser } from 'playwright-core';
import { launchOffline } from './chromium.ts';
import type { Driver } from './driver.ts';
import { UsageError } from './errors.ts';
import type { Heard } from './page/host.ts';
import { type Layout, type Loading, PAGE_URL, serve } from './site.ts';
import { Traces } from './traces.ts';
import { Visit } from './visit.ts';

const VIEWPORT = { width: 720, height: 640 };

export interface Game {
  tag: string;
  gameId: string;
  /** A way of loading that works. */
  loading: Loading;
}

/** The events of a run of two levels, by round. */
export interface Run {
  loss: Heard[];
  firstWin: Heard[];
  lastWin: Heard[];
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
  readonly #limitMs: number;
  #browser?: Browser;

  constructor(script: Buffer, driver: Driver | undefined, limitMs: number) {
    this.script = script;
    this.driver = driver;
    this.#limitMs = limitMs;
  }

  async launch(): Promise<void> {
    this.#browser = await launchOffline();
  }

  /** Runs the driver's `initScript` with no game, so that its errors are never taken for the game's. */
  async tryInitScript(): Promise<void> {
    if (!this.driver?.initScript) return;
    const page = await this.#browser!.newPage();
    await page.route(PAGE_URL, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.addInitScript(this.driver.initScript);
    await page.goto(PAGE_URL, { timeout: 0 });
    const [error] = await page.pageErrors();
    if (error) throw new UsageError(`The driver's initScript threw: ${error.message}`);
    await page.close();
  }

  /** Opens a page, and hands it over as soon as it has loaded. */
  async open<Result>(options: VisitOptions, use: (visit: Visit) => Promise<Result>): Promise<Result> {
    const context = await this.#browser!.newContext({
      viewport: { ...VIEWPORT, width: options.width ?? VIEWPORT.width },
      acceptDownloads: false,
    });
    // The check's own limit is the only one.
    context.setDefaultTimeout(0);
    const layout = { loading: this.game?.loading ?? 'classic', tag: this.game?.tag, ...options };
    await serve(context, this.script, layout, (url) => this.traces.requests.add(url));
    if (this.driver?.initScript) await context.addInitScript(this.driver.initScript);
    const page = await context.newPage();
    this.traces.listen(page);
    const visit = new Visit(page, this.driver, this.#limitMs / 2);
    await page.goto(PAGE_URL, { waitUntil: 'domcontentloaded' });
    try {
      return await use(visit);
    } finally {
      await this.traces.collect(page);
      await context.close();
    }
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
    await Promise.all(this.#browser?.contexts().map((context) => context.close()) ?? []);
  }

  async close(): Promise<void> {
    await this.#browser?.close();
  }
}
