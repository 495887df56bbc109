// Lends out wasm instances. A game in play has one to itself, so that its trap can't stop another. A page can have only
// about 120, so a game that is at rest gives its own back, and one that nobody can see never takes one.
import type { Wasm } from '../../generated/bridge.ts';

type Exports = Record<string, (...args: never[]) => unknown>;

export class Engines {
  readonly #unpack: () => Promise<BufferSource>;
  readonly #instantiate: (module: WebAssembly.Module) => Promise<Wasm>;
  /** Once there are any, the last is never lent, so that any game can deal a round at once. */
  #free: Wasm[] = [];
  /** Whom to tell of each one's trap. One that has trapped has nobody, and every export of it gives undefined. */
  readonly #onTrap = new WeakMap<Wasm, (error: unknown) => void>();
  #module?: Promise<WebAssembly.Module>;
  #adding?: Promise<void>;

  constructor(unpack: () => Promise<BufferSource>, instantiate: (module: WebAssembly.Module) => Promise<Wasm>) {
    this.#unpack = unpack;
    this.#instantiate = instantiate;
  }

  /** Resolves once there is one to take. Another game may be quicker to it. */
  async fill(): Promise<void> {
    while (this.#free.length < 2) await (this.#adding ??= this.#add().finally(() => (this.#adding = undefined)));
  }

  take(onTrap: (error: unknown) => void): Wasm | undefined {
    const wasm = this.#free.length > 1 ? this.#free.shift() : undefined;
    if (wasm) this.#onTrap.set(wasm, onTrap);
    return wasm;
  }

  /** One to use until the caller returns. */
  borrow(onTrap: (error: unknown) => void): Wasm | undefined {
    const wasm = this.#free.at(-1);
    if (wasm) this.#onTrap.set(wasm, onTrap);
    return wasm;
  }

  giveBack(wasm: Wasm): void {
    if (this.#onTrap.has(wasm)) this.#free.unshift(wasm);
  }

  async #add(): Promise<void> {
    const wasm = await this.#instantiate(await (this.#module ??= this.#unpack().then(WebAssembly.compile)));
    const exports = /* any names */ wasm as unknown as Exports;
    for (const [name, call] of Object.entries(exports)) {
      exports[name] = (...args) => {
        const onTrap = this.#onTrap.get(wasm);
        try {
          return onTrap && call(...args);
        } catch (error) {
          this.#onTrap.delete(wasm);
          this.#free = this.#free.filter((other) => other !== wasm);
          onTrap!(error);
        }
      };
    }
    this.#free.push(wasm);
  }
}
