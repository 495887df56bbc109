//! What a monster's body does, as numbers that suit all three.

use Channel::*;
use props::key;
use props::pose::Key;
use sim::Named;
use sim::math::{cos, sin};

sim::named! {
    /// Angles are in radians, lengths in world units, and the rest run from 0 to 1. Moves are written with the +x side
    /// leading; the `Other` channels are the -x side's.
    pub enum Channel {
        /// The whole monster leaves the ground.
        Jump,
        /// Negative stretches.
        Squash,
        /// Forward.
        Lean,
        Nod,
        Jaw,
        /// How far the hands have gone to a held car.
        Carry,
        Twist,
        Roll,
        /// Forward and up, about the shoulder.
        Arm,
        OtherArm,
        /// How far the hand has gone to what it strikes.
        Strike,
        OtherStrike,
        FootLift,
        OtherFootLift,
        FootForward,
        OtherFootForward,
    }
}

impl props::pose::Channel for Channel {
    fn mirrored(self) -> (Self, f32) {
        let twin = match self {
            Arm => OtherArm,
            OtherArm => Arm,
            Strike => OtherStrike,
            OtherStrike => Strike,
            FootLift => OtherFootLift,
            OtherFootLift => FootLift,
            FootForward => OtherFootForward,
            OtherFootForward => FootForward,
            Jump | Squash | Lean | Nod | Jaw | Carry | Twist | Roll => self,
        };
        (twin, if matches!(self, Twist | Roll) { -1.0 } else { 1.0 })
    }

    fn is_kept(self) -> bool {
        matches!(self, Carry | FootLift | OtherFootLift | FootForward | OtherFootForward)
    }
}

const CHANNELS: usize = Channel::ALL.len();
pub type Pose = props::pose::Pose<CHANNELS>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Swipe,
    Lift,
    Throw,
    Stomp,
    Cheer,
}

/// Seconds from the press to the moment that the picture shows the blow. The rules don't wait for it.
pub const SWIPE_LANDS: f32 = 0.05;
pub const STOMP_LANDS: f32 = 0.18;

impl Move {
    pub fn keys(self) -> &'static [Key<CHANNELS>] {
        match self {
            Self::Swipe => SWIPE,
            Self::Lift => LIFT,
            Self::Throw => THROW,
            Self::Stomp => STOMP,
            Self::Cheer => CHEER,
        }
    }
}

const SWIPE: &[Key<CHANNELS>] = &[
    key!(0.14, Strike = 1.0, Arm = 1.2, OtherArm = -0.5, Twist = -0.5, Lean = 0.08, Jaw = 0.4),
    key!(0.26, Arm = 0.7, Twist = -0.3, Squash = 0.06, Jaw = 0.15),
    // The other arm winds up, ready for the next claw.
    key!(0.46, OtherArm = 2.5, Twist = -0.4, Lean = -0.1, Squash = -0.04, Nod = -0.1),
];
const LIFT: &[Key<CHANNELS>] = &[
    key!(0.1, Squash = 0.2, Lean = 0.08, Nod = 0.15, Arm = 0.6, OtherArm = 0.6),
    key!(0.25, Squash = -0.08, Lean = -0.1, Nod = -0.2, Jaw = 0.2),
];
const THROW: &[Key<CHANNELS>] = &[
    key!(0.1, Squash = -0.12, Jump = 0.3, Arm = 2.4, OtherArm = 2.4, Jaw = 0.45, Nod = -0.2),
    key!(0.32, Squash = 0.1, Lean = 0.1, Arm = 1.0, OtherArm = 1.0, Jaw = 0.3),
];
const STOMP: &[Key<CHANNELS>] = &[
    key!(0.13, Jump = 2.6, Squash = -0.18, Arm = 2.7, OtherArm = 2.7, FootLift = 0.6, Nod = -0.25),
    key!(0.4, Squash = 0.28, Arm = 0.4, OtherArm = 0.4, Jaw = 0.5, Nod = -0.2),
];
const CHEER: &[Key<CHANNELS>] = &[
    key!(0.14, Squash = 0.2, Arm = -0.4, OtherArm = -0.4),
    key!(0.34, Jump = 1.0, Squash = -0.1, Arm = 2.6, OtherArm = 2.6, Jaw = 0.5, Nod = -0.3),
    key!(0.9, Squash = 0.04, Arm = 2.5, OtherArm = 0.3, Jaw = 0.4, Nod = -0.3, Roll = 0.05),
];

/// Breathing and looking about at rest; a waddle as `pace` rises to 1. `stride` is the angle of the walk's cycle.
pub fn walking(time: f32, stride: f32, pace: f32, carrying: bool) -> Pose {
    let (swing, step) = (sin(stride) * pace, cos(stride) * pace);
    let breath = sin(time * 2.6) * (1.0 - pace);
    let mut pose = Pose::default();
    pose[Squash] = breath * 0.018 + (swing.abs() - step.abs()) * 0.05;
    pose[Lean] = pace * 0.05;
    pose[Nod] = breath * 0.03 - 0.14;
    pose[Jaw] = 0.06 + breath * 0.03 + pace * 0.1;
    pose[Carry] = u8::from(carrying).into();
    pose[Twist] = swing * 0.2 + sin(time * 0.7) * (1.0 - pace) * 0.12;
    pose[Roll] = step * 0.06;
    pose[Arm] = breath * 0.06 - swing * 0.8;
    pose[OtherArm] = breath * 0.06 + swing * 0.8;
    pose[FootLift] = (step.abs() + step) * 0.35;
    pose[OtherFootLift] = (step.abs() - step) * 0.35;
    pose[FootForward] = swing * 0.6;
    pose[OtherFootForward] = swing * -0.6;
    pose
}
