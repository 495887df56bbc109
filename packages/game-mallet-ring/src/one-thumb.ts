// What the player's toy does by itself in one-thumb play.
import type { Gauges } from 'og-core';
import { Action, Gauge } from '../generated/names.ts';
import { Role } from './gauges.ts';
import type { Round } from './types.ts';

const LEAP_RANGE = 5;
/** A slam hits from this near and this high, and a dash carries a toy this far. */
const SLAM_RANGE = 2.2;
const SLAM_HEIGHT = 2.5;
const DASH_LENGTH = 4;

export function oneThumb({ fighters, seat, stage, radius }: Round, gauges: Gauges): number {
  const me = fighters[seat];
  if (!me?.alive || stage !== 'hunt') return 0;
  const rivalsWithin = (range: number): typeof fighters =>
    fighters.filter(
      ({ alive, hunter, x, z }) => alive && hunter !== me.hunter && Math.hypot(x - me.x, z - me.z) < range,
    );
  if (me.hunter) {
    const isDue =
      gauges[Gauge.Role] === Role.InTheAir
        ? me.y > SLAM_HEIGHT && rivalsWithin(SLAM_RANGE)[0]
        : rivalsWithin(LEAP_RANGE)[0];
    return isDue ? Action.Leap : 0;
  }
  // A dash goes the way that the toy faces, which mustn't be over the edge.
  const heading = gauges[Gauge.Heading]!;
  const isSafe = Math.hypot(me.x + Math.sin(heading) * DASH_LENGTH, me.z + Math.cos(heading) * DASH_LENGTH) < radius;
  const isUnderMallet = rivalsWithin(SLAM_RANGE).some(({ y }) => y > SLAM_HEIGHT);
  return isUnderMallet && isSafe && !gauges[Gauge.DashLeft] ? Action.Dash : 0;
}
