// Reads the round out of the wasm.
import type { Wasm } from './engine.ts';
import { MONSTERS } from './inputs.ts';
import type { CarState, Round, Twist } from './types.ts';

/** In the order of `reading.rs`. */
export const enum Gauge {
  Block,
  Quota,
  Twists,
  TimeLeftMs,
  Score,
  Destroyed,
  Combo,
  BestCombo,
  Multiplier,
  StompReadyInMs,
  Monster,
  X,
  Z,
  Heading,
  Holding,
  CarInReach,
  /** How much is left of the combo's time, and of the stomp's cooldown: 0 to 1. */
  ComboLeft,
  StompLeft,
  /** How much of the round has been played, and the points for what was left of it. */
  PlayedMs,
  TimeBonus,
  /** Seven numbers for each building, then three for each car. */
  Buildings,
}

const TWISTS: Twist[] = ['ice', 'fortified', 'dominoes', 'quake', 'golden-claw'];
const CAR_STATES: CarState[] = ['parked', 'held', 'flying', 'wrecked'];

export function readRound({ gauge }: Wasm, level: number): Round {
  let index = 0;
  const next = (): number => gauge(index++);
  // Rust's floats have about seven digits, so the rest would be noise.
  const length = (): number => Math.round(next() * 1e4) / 1e4;
  const round = {
    block: next(),
    level,
    quota: next(),
    twists: ((bits) => TWISTS.filter((_, bit) => bits & (1 << bit)))(next()),
    timeLeftMs: next(),
    score: next(),
    destroyed: next(),
    combo: next(),
    bestCombo: next(),
    multiplier: next(),
    stompReadyInMs: next(),
    monster: { id: MONSTERS[next()]!, x: length(), z: length(), heading: length(), holding: !!next() },
  };
  index = Gauge.Buildings;
  return {
    ...round,
    buildings: Array.from({ length: 16 }, () => ({
      x: length(),
      z: length(),
      halfX: length(),
      halfZ: length(),
      height: length(),
      floors: next(),
      health: next(),
    })),
    cars: Array.from({ length: 13 }, () => ({ x: length(), z: length(), state: CAR_STATES[next()]! })),
  };
}
