// Bakes a mascot's clips into the table that `rig.rs` describes and plays. In it the mascot stands on the origin, faces
// +z and stays there, whatever its clips do.
import { type Figure, MOST_MOTION_FLOATS } from 'og-core';
import type { Body } from './body.ts';
import { armsOf, fleshOf, middleOf, swing, weigh } from './limbs.ts';
import { compose, isMirror, type Matrix, minus, originOf } from './matrix.ts';
import { eachPoint, withShadow } from './points.ts';
import type { Clip } from './skeleton.ts';
import { refuse, type Work } from './work.ts';

const CLIPS = 5;
const FRAMES_A_SECOND = 30;
const MOST_FRAMES = 48;
/** The seconds of a strike that are kept, before its quickest moment and in all. */
const [WIND_UP, STRIKE] = [0.15, 0.6];
/** A walk must be played faster than a run, to keep up. */
const WALK_HASTE = 1.5;

export interface Baked extends Omit<Figure, 'skins'> {
  motions: Float32Array;
}

interface Frame {
  matrices: Matrix[];
  /** The middle of its flesh, and the height of its shoulders. */
  middle: number[];
  shoulders: number;
}

/** `chosen` are the clips for standing, running and striking, or -1. */
export function* bake(body: Body, chosen: number[], degrees = 0): Work<Baked> {
  const { skeleton, vertices, indices } = body;
  const half = (degrees * Math.PI) / 360;
  const outer = compose(undefined, [0, Math.sin(half), 0, Math.cos(half)]);
  const [masses, flesh] = [yield* weigh(body), fleshOf(skeleton)];
  const [stand, run, strike] = chosen.map((index) => skeleton.clip(index));
  let arms = armsOf(skeleton);

  function frameAt(clip?: Clip, time?: number, isHolding?: boolean): Frame {
    const worlds = skeleton.pose(outer, clip, time);
    const matrices = skeleton.matrices(worlds);
    const middle = middleOf(flesh, masses, matrices);
    let shoulders = 0;
    for (const arm of arms) {
      const shoulder = originOf(worlds[arm.link]!);
      const along = minus(middleOf(fleshOf(skeleton, arm.bones), masses, matrices), shoulder);
      const side = Math.sign(shoulder[0]! - middle[0]!);
      // A rig at rest holds its arms out, as nobody stands.
      const isOut = !clip && Math.abs(along[0]!) > 1.5 * Math.abs(along[1]!);
      if (isHolding || isOut)
        swing(arm, worlds[arm.link]!, along, isHolding ? [side * 0.3, -0.2, 1] : [side * 0.7, -1, 0.2], matrices);
      shoulders += shoulder[1]! / 2;
    }
    return { matrices, middle, shoulders };
  }

  const [low, high] = [0, 1].map((end) => Array<number>(3).fill(end ? -Infinity : Infinity)) as [number[], number[]];
  const first = frameAt(stand, stand?.from);
  yield* eachPoint(body, first.matrices, (...point) => {
    for (let axis = 0; axis < 3; axis++)
      [low[axis], high[axis]] = [Math.min(low[axis]!, point[axis]!), Math.max(high[axis]!, point[axis]!)];
  });
  const extent = minus(high, low);
  const size = Math.max(...extent);
  if (!(size > 1e-9 && size < 1e9)) refuse();
  const centre = low.map((least, axis) => least + extent[axis]! / 2);
  // Arms that are far in front of its middle are forelegs.
  const worlds = skeleton.pose(outer, stand, stand?.from);
  if (arms.some(({ link }) => Math.abs(worlds[link]![11]! - first.middle[2]!) > extent[1]! * 0.15)) arms = [];

  if (strike && strike.to - strike.from > STRIKE) {
    // It begins just before its quickest moment, since the blow lands at once.
    const { from, to } = strike;
    let [quickest, last] = [0, frameAt(strike, from)];
    for (let step = 1; step <= MOST_FRAMES; step++) {
      const time = from + ((to - from) * step) / MOST_FRAMES;
      const next = frameAt(strike, time);
      const spot = ({ matrices, middle }: Frame, bone: number): number[] =>
        minus(middleOf([bone], masses, matrices), middle);
      const speed = [...masses.keys()].reduce(
        (sum, bone) => sum + Math.hypot(...minus(spot(next, bone), spot(last, bone))),
        0,
      );
      if (speed > quickest) [quickest, strike.from] = [speed, Math.min(Math.max(time - WIND_UP, from), to - STRIKE)];
      last = next;
      yield;
    }
    strike.to = strike.from + STRIKE;
  }

  const stride = 4 + 12 * skeleton.bones.length;
  let end = 4 + 4 * CLIPS;
  const mostFrames = Math.min(MOST_FRAMES, Math.floor((MOST_MOTION_FLOATS - end) / stride / CLIPS));
  const takes = [stand, run, strike, stand, run].map((clip) => {
    const seconds = clip ? Math.max(clip.to - clip.from, 0.01) : 0;
    return { clip, seconds, count: Math.min(Math.ceil(seconds * FRAMES_A_SECOND) + 1, mostFrames) };
  });
  const motions = new Float32Array(takes.reduce((sum, { count }) => sum + count * stride, end));
  let [reach, height, floor] = [0, 0, low[1]!];

  for (const [take, { clip, seconds, count }] of takes.entries()) {
    const [isHolding, isStanding] = [take > 2, take % 3 === 0];
    const haste = take % 3 === 1 && /walk/i.test(body.clipNames[chosen[1]!]!) ? WALK_HASTE : 1;
    if (isHolding ? !arms.length : !clip && take) {
      // It has the frames of another.
      motions.copyWithin(4 + 4 * take, isHolding ? 4 * take - 8 : 4, isHolding ? 4 * take - 4 : 6);
      continue;
    }
    motions.set([end / 4, count, seconds / haste], 4 + 4 * take);
    const source = clip ?? stand;
    const timeOf = (frame: number): number | undefined => source && source.from + (seconds * frame) / (count - 1 || 1);
    const drift = minus(frameAt(source, timeOf(count - 1)).middle, first.middle);
    const start = end;
    let lowest = Infinity;
    for (let frame = 0; frame < count; frame++, end += stride) {
      const { matrices, middle, shoulders } = frameAt(source, timeOf(frame), isHolding);
      // Standing, it may sway on its feet. In any other clip its middle stays put.
      const moved = isStanding ? drift.map((part) => (part * frame) / (count - 1 || 1)) : minus(middle, first.middle);
      for (const matrix of matrices) for (const axis of [0, 2]) matrix[4 * axis + 3]! -= centre[axis]! + moved[axis]!;
      let [furthest, top, back] = [0, -Infinity, -Infinity];
      const near = (size * 0.15) ** 2;
      yield* eachPoint(body, matrices, (x, y, z) => {
        const square = x * x + z * z;
        furthest = Math.max(furthest, square);
        if (y > top) top = y;
        if (y < lowest) lowest = y;
        if (y > back && square < near) back = y;
      });
      motions.set([Math.sqrt(furthest), top, arms.length ? shoulders : back > -Infinity ? back : top], end);
      matrices.forEach((matrix, bone) => motions.set(matrix, end + 4 + 12 * bone));
      if (take < 2) reach = Math.max(reach, Math.sqrt(furthest));
      if (!take) height = Math.max(height, top - low[1]!);
    }
    // A model's clips share a floor, but its rest pose may have another.
    if (take === 1 && !stand) floor = lowest;
    const ground = clip && !stand ? (take === 2 && !run ? lowest : floor) : low[1]!;
    for (let at = start; at < end; at += stride) {
      for (const measure of [1, 2]) motions[at + measure]! -= ground;
      for (let row = at + 11; row < at + stride; row += 12) motions[row]! -= ground;
    }
    yield;
  }
  motions.set([skeleton.bones.length, Math.max(reach, size / 99), Math.max(height, size / 99), arms.length]);
  if (!motions.every(Number.isFinite)) refuse();

  const all = yield* withShadow(body, first.matrices, size);
  return {
    vertices,
    indices: all,
    shadowIndexCount: all.length - indices.length,
    // A mirrored part's triangles go round the other way.
    isTwoSided: body.isTwoSided || first.matrices.some(isMirror),
    motions: motions.subarray(0, end),
  };
}
