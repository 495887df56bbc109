// What the worker does by themselves in one-thumb play.
import type { Gauges } from 'og-core';
import { Action, Gauge } from '../generated/names.ts';
import type { Round } from './types.ts';

/** Jumps to smash what is about to land on them. */
export function oneThumb({ worker, objects }: Round, gauges: Gauges): number {
  const isOverhead = objects.some(({ x, y, z }) => x === worker.x && z === worker.z && y === worker.y + 1);
  return isOverhead && gauges[Gauge.Threatened] ? Action.Jump : 0;
}
