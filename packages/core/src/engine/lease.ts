// One element's hold on an engine. It takes one for its first frame, and gives it back when it rests at home.
import type { Wasm } from '../../generated/bridge.ts';
import type { Engines } from './engines.ts';

export interface LeaseClient {
  /** It has a new engine, which knows nothing of its round. */
  taken(wasm: Wasm): void;
  /** None was free, and now one is. */
  available(): void;
  crashed(error: unknown): void;
}

export class Lease {
  wasm?: Wasm;
  readonly engines: Engines;
  readonly #client: LeaseClient;

  constructor(engines: Engines, client: LeaseClient) {
    this.engines = engines;
    this.#client = client;
  }

  /** Gives its own engine, if it has one or one is free. */
  claim(): Wasm | undefined {
    if (this.wasm) return this.wasm;
    this.wasm = this.engines.take(this.#trapped);
    if (this.wasm) this.#client.taken(this.wasm);
    else this.engines.fill().then(this.#client.available, this.#trapped);
    return this.wasm;
  }

  /** Its own, or else one to use until the caller returns. */
  any(): Wasm | undefined {
    return this.wasm ?? this.spare();
  }

  /** One that holds no round, to use until the caller returns. */
  spare(): Wasm | undefined {
    return this.engines.borrow(this.#trapped);
  }

  release(): void {
    // A new size makes the next game's camera cut to its shot.
    this.wasm?.setViewport(0, 0, 0, 0, 0, 0);
    if (this.wasm) this.engines.giveBack(this.wasm);
    this.wasm = undefined;
  }

  readonly #trapped = (error: unknown): void => {
    this.wasm = undefined;
    this.#client.crashed(error);
  };
}
