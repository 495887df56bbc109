// Tells when the UTC day turns over.
import type { ReactiveController } from 'lit';
import type { Host } from './component.ts';
import { unzoned } from './window.ts';

const DAY_MS = 86_400_000;

export class Calendar implements ReactiveController {
  readonly #turned: () => void;
  #day = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host, turned: () => void) {
    this.#turned = turned;
    host.addController(this);
  }

  hostConnected(): void {
    this.check();
    this.#timer = unzoned(() => setTimeout(() => this.hostConnected(), DAY_MS - (Date.now() % DAY_MS)));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Timers stop while a device sleeps, so frames look too. */
  check(): void {
    if (this.#day !== (this.#day = Math.floor(Date.now() / DAY_MS))) this.#turned();
  }
}
