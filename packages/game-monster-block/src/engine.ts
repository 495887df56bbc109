// The wasm, and the numbers that cross to it.
import { Engines } from 'og-core';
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
  /** The frame was long enough to hold a tick. */
  Ticked = 1 << 14,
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

export const ENGINES = new Engines(DEFLATED_BASE64, instantiate);
