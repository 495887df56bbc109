// A mascot at one moment of a clip.
import type { Body } from './body.ts';
import { type Arm, armsOf, fleshOf, type Masses, middleOf, swing, weigh } from './limbs.ts';
import { compose, type Matrix, minus, originOf } from './matrix.ts';
import { boundsOf } from './points.ts';
import type { Clip } from './skeleton.ts';
import type { Work } from './work.ts';

/** A clip of no more seconds than this is a pose, such as the T that Mixamo gives a character. */
const POSE = 0.05;
/** The seconds of a strike that are kept, before its quickest moment and in all. */
const [WIND_UP, STRIKE] = [0.15, 0.6];
/** A long strike is looked at this many times, to find that moment. */
const LOOKS = 48;

export interface Model extends Body {
  /** Makes it face +z. */
  turn: Matrix;
  masses: Masses;
  /** Two, or none. */
  arms: Arm[];
}

export interface Frame {
  matrices: Matrix[];
  /** The middle of its flesh, and the height of its shoulders. */
  middle: number[];
  shoulders: number;
}

export function* modelOf(body: Body, degrees: number, stand?: Clip): Work<Model> {
  const half = (degrees * Math.PI) / 360;
  const turn = compose(undefined, [0, Math.sin(half), 0, Math.cos(half)]);
  const model: Model = { ...body, turn, masses: yield* weigh(body), arms: [] };
  const { matrices, middle } = frameAt(model, stand);
  const { height } = yield* boundsOf(body, matrices);
  const [arms, worlds] = [armsOf(body.skeleton), body.skeleton.pose(turn, stand, stand?.from)];
  const [left, right] = arms.map(({ link }) => minus(originOf(worlds[link]!), middle));
  // Arms that are far in front of its middle are forelegs, and those that turn about one point have no shoulders.
  const isUpright = left && Math.max(Math.abs(left[2]!), Math.abs(right![2]!)) < height * 0.15;
  if (isUpright && Math.abs(left[0]! - right![0]!) > height * 0.02) model.arms = arms;
  return model;
}

/** With no clip it is at rest. */
export function frameAt(
  { skeleton, turn, masses, arms }: Model,
  clip?: Clip,
  time = clip?.from,
  isHolding?: boolean,
): Frame {
  const worlds = skeleton.pose(turn, clip, time);
  const matrices = skeleton.matrices(worlds);
  const middle = middleOf(fleshOf(skeleton), masses, matrices);
  let shoulders = 0;
  for (const arm of arms) {
    const shoulder = originOf(worlds[arm.link]!);
    const along = minus(middleOf(fleshOf(skeleton, arm.bones), masses, matrices), shoulder);
    const side = Math.sign(shoulder[0]! - middle[0]!);
    // A rig at rest holds its arms out, as nobody stands.
    const isOut = (!clip || clip.to - clip.from < POSE) && Math.abs(along[0]!) > 1.5 * Math.abs(along[1]!);
    if (isHolding || isOut)
      swing(arm, worlds[arm.link]!, along, isHolding ? [side * 0.3, -0.2, 1] : [side * 0.7, -1, 0.2], matrices);
    shoulders += shoulder[1]! / 2;
  }
  return { matrices, middle, shoulders };
}

/** Makes a long strike begin just before its quickest moment, since the blow lands at once. */
export function* trimStrike(model: Model, strike: Clip): Work<void> {
  const { from, to } = strike;
  if (to - from <= STRIKE) return;
  let [start, quickest] = [from, 0];
  let last: number[][] | undefined;
  for (let look = 0; look <= LOOKS; look++) {
    const time = from + ((to - from) * look) / LOOKS;
    const { matrices, middle } = frameAt(model, strike, time);
    const spots = matrices.map((_, bone) => minus(middleOf([bone], model.masses, matrices), middle));
    const speed = (last ?? spots).reduce((sum, spot, bone) => sum + Math.hypot(...minus(spots[bone]!, spot)), 0);
    if (speed > quickest) [quickest, start] = [speed, Math.min(Math.max(time - WIND_UP, from), to - STRIKE)];
    last = spots;
    yield;
  }
  [strike.from, strike.to] = [start, start + STRIKE];
}
