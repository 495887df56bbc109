// What the monster does by itself in one-thumb play.
import type { Gauges } from 'og-core';
import { Action, Gauge } from '../generated/names.ts';
import type { Round } from './types.ts';

/** Just within the claw's reach, and within a throw's. */
const CLAW_REACH = 3.4;
const THROW_REACH = 10;

export function oneThumb({ monster, buildings, stompReadyInMs }: Round, gauges: Gauges): number {
  const gaps = buildings
    .filter(({ health }) => health)
    .map(({ x, z, halfX, halfZ }) =>
      Math.hypot(Math.max(0, Math.abs(x - monster.x) - halfX), Math.max(0, Math.abs(z - monster.z) - halfZ)),
    );
  const nearest = Math.min(...gaps);
  if (!stompReadyInMs && gauges[Gauge.InStompRange]! >= Math.min(2, gaps.length)) return Action.Stomp;
  if (monster.holding) return nearest < THROW_REACH ? Action.Grab : 0;
  if (gauges[Gauge.CarInReach]) return Action.Grab;
  return nearest < CLAW_REACH ? Action.Claw : 0;
}
