// What a game leaves behind, gathered from every page that it is run in.
import type { Page } from 'playwright-core';
import { messageOf } from './errors.ts';
import type { Tab } from './tab.ts';

/** Software GL says this whenever the browser composites a canvas, whoever drew it. */
const GL_CHATTER = /GL Driver Message \(OpenGL, Performance.*ReadPixels/;
const PLAYWRIGHTS_OWN = /^__(playwright|pw)/;

export class Traces {
  readonly requests = new Set<string>();
  readonly storage = new Set<string>();
  readonly globals = new Set<string>();
  readonly changes = new Set<string>();
  readonly console = new Set<string>();
  /** Uncaught errors, and those of them that some check has given in its reason. */
  readonly errors = new Set<string>();
  readonly explained = new Set<string>();
  /** What has become of the objects that the host set as `state`, if they are no longer as they were. */
  readonly changedSaves = new Set<string>();

  explain(reason: string): void {
    for (const error of this.errors) if (reason.includes(error)) this.explained.add(error);
  }

  /** Notes what can be heard from outside the page. */
  listen(page: Page): void {
    page.on('console', (message) => {
      if (!GL_CHATTER.test(message.text())) this.console.add(`${message.type()}: ${message.text()}`);
    });
    page.on('pageerror', (error) => this.errors.add(messageOf(error)));
    page.on('websocket', (socket) => this.requests.add(socket.url()));
  }

  /** Notes the rest, when a page is done with. */
  async collect({ page, devtools }: Tab): Promise<void> {
    const [seen, declared, stored] = await Promise.all([
      page.evaluate(() => ({
        ...ogCheck.reach,
        changes: ogCheck.changes(),
        globals: ogCheck.globals(),
        saves: ogCheck.host.changedSaves().given,
      })),
      // A top-level `let`, `const` or `class` is global, yet no property of the window.
      devtools.send('Runtime.globalLexicalScopeNames'),
      // A worker or a frame stores things out of the spy's sight.
      page.context().storageState({ indexedDB: true }),
    ]);
    for (const address of seen.connections) this.requests.add(address);
    for (const save of seen.saves) this.changedSaves.add(save);
    for (const change of seen.changes) this.changes.add(change);
    for (const name of [...seen.globals, ...declared.names]) if (!PLAYWRIGHTS_OWN.test(name)) this.globals.add(name);
    for (const name of seen.storage) this.storage.add(name);
    if (stored.cookies.length) this.storage.add('cookie');
    for (const { localStorage } of stored.origins) this.storage.add(localStorage.length ? 'localStorage' : 'indexedDB');
    if (await page.evaluate(() => sessionStorage.length)) this.storage.add('sessionStorage');
  }
}
