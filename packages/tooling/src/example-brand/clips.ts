// Crumb's clips. Each gives a pose for a moment that goes from 0 to 1.
import type { Joint, Triple } from './shape.ts';

/** How each joint differs from rest. A turn is in radians about x, y and z. */
export type Pose = Partial<Record<Joint, { turn?: Triple; move?: Triple; scale?: Triple }>>;

const wave = (moment: number, lag = 0): number => Math.sin(2 * Math.PI * (moment - lag));
/** It is 1 at `peak`, and eases to 0 at `from` and `to`. */
function pulse(moment: number, from: number, peak: number, to: number): number {
  const share = moment < peak ? (moment - from) / (peak - from) : (to - moment) / (to - peak);
  return Math.sin((Math.max(share, 0) * Math.PI) / 2) ** 2;
}
const squash = (by: number): Triple => [1 + by / 2, 1 - by, 1 + by / 2];

export const CLIPS: Record<string, { seconds: number; pose(moment: number): Pose }> = {
  Idle: {
    seconds: 3,
    pose: (moment) => ({
      Bun: { turn: [-0.04, 0, 0.035 * wave(moment)], scale: squash(0.025 * wave(2 * moment)) },
      Eyes: { scale: [1, 1 - 0.9 * pulse(moment, 0.84, 0.875, 0.92), 1] },
      Hat: { turn: [0, 0, 0.06 * wave(moment, 0.12)] },
      Arm_L: { turn: [0, 0, 0.08 * wave(2 * moment, 0.15)] },
      Arm_R: { turn: [0, 0, -0.08 * wave(2 * moment, 0.15)] },
    }),
  },
  Run: {
    seconds: 0.5,
    pose(moment) {
      const stride = wave(moment);
      return {
        Hips: { move: [0, 0.07 * stride ** 2, 0] },
        Bun: { turn: [0.1, 0.14 * stride, 0.06 * stride], scale: squash(0.04 - 0.08 * stride ** 2) },
        Hat: { turn: [-0.12 + 0.1 * wave(2 * moment, 0.1), 0, 0] },
        Arm_L: { turn: [0.9 * stride, 0, 0] },
        Arm_R: { turn: [-0.9 * stride, 0, 0] },
        Hand_L: { turn: [-0.5, 0, 0] },
        Hand_R: { turn: [-0.5, 0, 0] },
        Leg_L: { turn: [-0.85 * stride, 0, 0] },
        Leg_R: { turn: [0.85 * stride, 0, 0] },
      };
    },
  },
  Punch: {
    seconds: 0.5,
    pose(moment) {
      const [windUp, blow] = [pulse(moment, 0, 0.1, 0.25), pulse(moment, 0.1, 0.3, 1)];
      const fist = 1 + 0.6 * blow;
      return {
        Bun: { turn: [0.16 * blow, 0.75 * blow - 0.35 * windUp, 0], scale: squash(0.08 * windUp) },
        Hat: { turn: [-0.3 * pulse(moment, 0.15, 0.45, 1), 0, 0] },
        Arm_R: { turn: [0.6 * windUp - 1.5 * blow, 0, 0], move: [0, 0.05 * blow, 0.14 * blow] },
        Hand_R: { scale: [fist, fist, fist] },
        Arm_L: { turn: [0.7 * blow, 0, 0] },
        Leg_L: { turn: [0.3 * blow, 0, 0] },
      };
    },
  },
};
