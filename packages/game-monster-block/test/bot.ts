// Decides which keys to hold from `round` alone, as a host's own bot would. Its rules of thumb are the planner's.
import type { Keys } from '../../tooling/src/drive/bot.ts';
import type { Round } from '../src/types.ts';

type Building = Round['buildings'][number];

export interface Intent {
  /** On the screen: -1, 0 or 1 each. */
  right: number;
  down: number;
  claw: boolean;
  grab: boolean;
  stomp: boolean;
  /** The building that it is going for. */
  target?: Building;
}

/** A stomp leaves the monster where it is. */
export const OPENING_KEY = 'KeyR';

const CLAW_REACH = 3.4;
const STOMP_RANGE = 4.5;
const GRAB_REACH = 3.6;

/** From the monster to the nearest point of the building's box. */
function offsetTo({ monster }: Round, { x, z, halfX, halfZ }: Building): [number, number] {
  const gap = (offset: number, half: number): number => Math.sign(offset) * Math.max(0, Math.abs(offset) - half);
  return [gap(x - monster.x, halfX), gap(z - monster.z, halfZ)];
}

export function decide(round: Round): Intent {
  const { monster } = round;
  const distance = (building: Building): number => Math.hypot(...offsetTo(round, building));
  const standing = round.buildings.filter(({ health }) => health).sort((a, b) => distance(a) - distance(b));
  const [target] = standing;
  if (!target) return { right: 0, down: 0, claw: false, grab: false, stomp: false };

  const [x, z] = offsetTo(round, target);
  const arrived = distance(target) < CLAW_REACH;
  const key = (share: number): number => (arrived || Math.abs(share) < 0.54 * distance(target) ? 0 : Math.sign(share));
  const inRange = standing.filter((building) => distance(building) < STOMP_RANGE).length;
  const carNear = round.cars.some(
    (car) => car.state === 'parked' && Math.hypot(car.x - monster.x, car.z - monster.z) < GRAB_REACH,
  );
  return {
    right: key(x - z),
    down: key(x + z),
    claw: arrived,
    grab: monster.holding || carNear,
    stomp: !round.stompReadyInMs && inRange >= Math.min(2, standing.length),
    target,
  };
}

export function keysFor(round: Round): Keys {
  const { right, down, claw, grab, stomp } = decide(round);
  const hold = [['KeyA', '', 'KeyD'][right + 1]!, ['KeyW', '', 'KeyS'][down + 1]!, claw ? 'Space' : ''];
  return { hold: hold.filter(Boolean), tap: stomp ? 'KeyR' : grab ? 'KeyE' : undefined };
}

export function hasScored({ destroyed }: Round): boolean {
  return destroyed > 0;
}
