// Bakes a mascot's clips into the table that `rig.rs` describes and plays. In it the mascot stands on the origin, faces
// +z and stays there, whatever its clips do.
import { type Figure, MOST_MOTION_FLOATS } from 'og-core';
import type { Body } from './body.ts';
import { type Frame, frameAt, type Model, modelOf, trimStrike } from './frames.ts';
import { isMirror, minus } from './matrix.ts';
import { type Bounds, boundsOf, eachPoint, withShadow } from './points.ts';
import type { Clip } from './skeleton.ts';
import { refuse, type Work } from './work.ts';

/** The table's clips. After these three come the first two again, with its arms out for a car. */
const enum Take {
  Stand,
  Run,
  Strike,
  Holding,
  Count = 5,
}

/** The floats that come before the frames. */
const HEAD = 4 + 4 * Take.Count;
const FRAMES_A_SECOND = 30;
const MOST_FRAMES = 48;
/** A walk must be played faster than a run, to keep up. */
const WALK_HASTE = 1.5;

export interface Baked extends Omit<Figure, 'skins'> {
  motions: Float32Array;
}

/** A take's frames as the table has them, though not yet on the ground. */
interface Reel {
  frames: Float32Array[];
  seconds: number;
  lowest: number;
}

/** The mascot as it begins to stand. */
type Stance = Frame & Bounds;

/** `chosen` are the clips for standing, running and striking, or -1. */
export function* bake(body: Body, chosen: number[], degrees = 0): Work<Baked> {
  const clips = [];
  for (const index of chosen) clips.push(yield* body.skeleton.clip(index));
  const [stand, run, strike] = clips;
  const model = yield* modelOf(body, degrees, stand);
  const first = frameAt(model, stand);
  const stance = { ...first, ...(yield* boundsOf(body, first.matrices)) };
  if (strike) yield* trimStrike(model, strike);

  const reels: Reel[] = [];
  for (let take = 0; take < (model.arms.length ? Take.Count : Take.Holding); take++)
    reels.push(yield* film(model, stance, take, clips[take % Take.Holding], stand));
  if (/walk/i.test(body.clipNames[chosen[Take.Run]!]!)) reels[Take.Run]!.seconds /= WALK_HASTE;
  // A strike may dig into the floor that it shares with another clip. A rest pose may have a floor of its own.
  reels[Take.Strike]!.lowest = reels[stand || !strike ? Take.Stand : run ? Take.Run : Take.Strike]!.lowest;

  const motions = yield* tabulate(model, reels, stance.size);
  const indices = yield* withShadow(body, first.matrices, stance.size);
  return {
    vertices: body.vertices,
    indices,
    shadowIndexCount: indices.length - body.indices.length,
    // A mirrored part's triangles go round the other way.
    isTwoSided: body.isTwoSided || first.matrices.some(isMirror),
    motions,
  };
}

/** A take with no clip has one frame, which is the first of standing. */
function* film(model: Model, stance: Stance, take: Take, clip?: Clip, stand?: Clip): Work<Reel> {
  const stride = 4 + 12 * stance.matrices.length;
  const seconds = clip ? Math.max(clip.to - clip.from, 0.01) : 0;
  const room = Math.floor((MOST_MOTION_FLOATS - HEAD) / stride / Take.Count);
  const count = Math.min(Math.ceil(seconds * FRAMES_A_SECOND) + 1, MOST_FRAMES, room);
  const at = (phase: number): Frame =>
    frameAt(model, clip ?? stand, clip && clip.from + seconds * phase, take >= Take.Holding);
  const drift = minus(at(1).middle, at(0).middle);
  const near = (stance.size * 0.15) ** 2;
  const frames = [];
  let lowest = Infinity;

  for (let frame = 0; frame < count; frame++) {
    yield;
    const phase = frame / (count - 1 || 1);
    const { matrices, middle, shoulders } = at(phase);
    // Standing, it may sway on its feet. In any other clip its middle stays put. A clip that repeats never climbs.
    const moved = take % Take.Holding ? minus(middle, stance.middle) : drift.map((part) => part * phase);
    const climb = take === Take.Strike ? 0 : drift[1]! * phase;
    const numbers = new Float32Array(stride);
    matrices.forEach((matrix, bone) => {
      for (let axis = 0; axis < 3; axis++)
        matrix[4 * axis + 3]! -= axis % 2 ? climb : stance.centre[axis]! + moved[axis]!;
      numbers.set(matrix, 4 + 12 * bone);
    });
    let [furthest, top, back] = [0, -Infinity, -Infinity];
    yield* eachPoint(model, matrices, (x, y, z) => {
      const square = x * x + z * z;
      furthest = Math.max(furthest, square);
      if (y > top) top = y;
      if (y < lowest) lowest = y;
      if (y > back && square < near) back = y;
    });
    numbers.set([Math.sqrt(furthest), top, model.arms.length ? shoulders - climb : back > -Infinity ? back : top]);
    frames.push(numbers);
  }
  return { frames, seconds, lowest };
}

/** Writes the table, with each take's lowest point on the ground. */
function* tabulate({ skeleton, arms }: Model, reels: Reel[], size: number): Work<Float32Array> {
  const motions = new Float32Array(reels.reduce((sum, { frames }) => sum + frames.length * frames[0]!.length, HEAD));
  let [end, reach, height] = [HEAD, size / 99, size / 99];
  for (const [take, { frames, seconds }] of reels.entries()) {
    const { lowest } = reels[take % Take.Holding]!;
    motions.set([end / 4, frames.length, seconds], 4 + 4 * take);
    for (const frame of frames) {
      for (const measure of [1, 2]) frame[measure]! -= lowest;
      for (let at = 11; at < frame.length; at += 12) frame[at]! -= lowest;
      if (!frame.every(Number.isFinite)) refuse();
      if (take < Take.Strike) reach = Math.max(reach, frame[0]!);
      if (!take) height = Math.max(height, frame[1]!);
      motions.set(frame, end);
      end += frame.length;
    }
    yield;
  }
  // With no arms, it carries a car as it stands and runs.
  if (!arms.length) motions.copyWithin(4 + 4 * Take.Holding, 4, 12);
  motions.set([skeleton.bones.length, reach, height, arms.length / 2]);
  return motions;
}
