// A tab that loads the host page as often as it is asked to. Every other request is noted and refused.
import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import { messageOf } from './errors.ts';
import { type Files, filesOf, GAME_URL, type Layout, PAGE_URL } from './site.ts';

export const VIEWPORT = { width: 720, height: 640 };

export class Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** The uncaught errors since the game was last loaded. */
  readonly errors: string[] = [];
  readonly #script: Buffer;
  #files: Files = new Map();

  private constructor(page: Page, devtools: CDPSession, script: Buffer) {
    this.page = page;
    this.devtools = devtools;
    this.#script = script;
  }

  static async open(context: BrowserContext, script: Buffer, onRefusal: (url: string) => void): Promise<Tab> {
    // The check's own limit is the only one.
    context.setDefaultTimeout(0);
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page), script);
    page.on('pageerror', (error) => tab.errors.push(messageOf(error)));
    // Each address is served once for a load, so a game that fetches its own page or script is noted too.
    await context.route(/^https?:/, (route) => {
      const url = route.request().url();
      const file = tab.#files.get(url);
      // By now the last page has gone, with whatever it threw as it went.
      if (file && url === GAME_URL) tab.errors.length = 0;
      if (tab.#files.delete(url)) return route.fulfill(file);
      onRefusal(url);
      return route.abort('aborted');
    });
    return tab;
  }

  async load(layout: Layout, width = VIEWPORT.width): Promise<void> {
    const { page } = this;
    this.#files = filesOf(this.#script, layout);
    if (page.viewportSize()!.width !== width) await page.setViewportSize({ ...VIEWPORT, width });
    await page.goto(PAGE_URL, { waitUntil: 'domcontentloaded' });
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
