// Tells of each new minute, since a day can turn over at any in some time zone, and a countdown shows them.
import type { ReactiveController } from 'lit';
import type { Owner } from './component.ts';
import { unzoned } from './window.ts';

export const MINUTE_MS = 60_000;

export class Calendar implements ReactiveController {
  readonly #turned: () => void;
  #minute = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(element: Owner, turned: () => void) {
    this.#turned = turned;
    element.addController(this);
  }

  hostConnected(): void {
    this.check();
    this.#timer = unzoned(() => setTimeout(() => this.hostConnected(), MINUTE_MS - (Date.now() % MINUTE_MS)));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Timers stop while a device sleeps, so frames look too. */
  check(): void {
    if (this.#minute !== (this.#minute = Math.floor(Date.now() / MINUTE_MS))) this.#turned();
  }
}
