// Starts the wasm. It is compiled once for the page, and each element gets an instance of its own.
import { DEFLATED_BASE64, instantiate, type Wasm } from '../generated/wasm.js';

export type { Wasm };

/** The bits that `advance` returns, in the order of `cues.rs`. */
export const enum Cue {
  Started = 1 << 0,
  Walked = 1 << 1,
  Swiped = 1 << 2,
  Stomped = 1 << 3,
  Grabbed = 1 << 4,
  Threw = 1 << 5,
  Landed = 1 << 6,
  Hit = 1 << 7,
  Demolished = 1 << 8,
  ComboLost = 1 << 9,
  StompReady = 1 << 10,
  NoCar = 1 << 11,
  StompCooling = 1 << 12,
  Ended = 1 << 13,
}

/** What `draw` can draw, besides a monster's portrait by its number. */
export const enum Subject {
  Game = -1,
  Platform = -2,
}

export const enum Shot {
  Home,
  Play,
  Result,
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(DEFLATED_BASE64);
  const deflated = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const inflated = new Response(deflated).body!.pipeThrough(new DecompressionStream('deflate-raw'));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/** After a trap the instance can't be trusted: `crashed` is called once, and every export gives undefined. */
export async function startEngine(crashed: (error: unknown) => void): Promise<Wasm> {
  const exports = (await instantiate(await (compiled ??= compile()))) as Record<
    string,
    (...args: unknown[]) => unknown
  >;
  let alive = true;
  for (const [name, call] of Object.entries(exports)) {
    exports[name] = (...args) => {
      try {
        return alive ? call(...args) : undefined;
      } catch (error) {
        alive = false;
        crashed(error);
      }
    };
  }
  return exports as Wasm;
}
