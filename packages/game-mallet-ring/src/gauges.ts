// What the game's own gauges mean.
import type { Gauges } from 'og-core';
import { EFFECTS, FighterField, Gauge } from '../generated/names.ts';
import type { Key } from './text/en.ts';
import type { Effect } from './types.ts';

/** What `Gauge.Role` and `FighterField.Role` read. */
export const enum Role {
  Runner,
  Hunter,
  InTheAir,
  Out,
}

export const enum Stage {
  Wheel,
  Hunt,
}

export function fieldOf(gauges: Gauges, seat: number, field: FighterField): number {
  return gauges[Gauge.Fighters + seat * FighterField.Count + field]!;
}

/** The seats of the people at this screen. */
export function seatsHere(gauges: Gauges): number[] {
  return Array.from({ length: gauges[Gauge.People]! }, (_, place) => gauges[Gauge.Seat]! + place);
}

export function effectsOf(gauges: Gauges): Effect[] {
  return EFFECTS.filter((_, bit) => gauges[Gauge.Effects]! & (1 << bit));
}

/** The kit has a text of its own called `ghost`. */
export function effectKey(effect: Effect): Key {
  return effect === 'ghost' ? 'ghosts' : effect;
}
