//! What a monster's body does, as numbers that suit all three. A move is a short list of poses, each held for a time;
//! the puppet eases toward whichever is current, so poses blend and none is ever overshot.

use core::ops::Index;
use world::math::{cos, sin};

/// Angles are in radians, lengths in world units, and the rest run from 0 to 1. A channel that comes as a pair is
/// written for the leading side, and the one after it is the other side's.
#[derive(Clone, Copy)]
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
use Channel::*;

const CHANNELS: usize = OtherFootForward as usize + 1;
const STEPS_PER_UNIT: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub struct Pose([f32; CHANNELS]);

impl Index<Channel> for Pose {
    type Output = f32;

    fn index(&self, channel: Channel) -> &f32 {
        &self.0[channel as usize]
    }
}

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

struct Key {
    of: Move,
    until_centiseconds: u8,
    steps: [i8; CHANNELS],
}

const fn key(of: Move, until: f32, values: &[(Channel, f32)]) -> Key {
    let mut steps = [0; CHANNELS];
    let mut next = 0;
    while next < values.len() {
        steps[values[next].0 as usize] = (values[next].1 * STEPS_PER_UNIT) as i8;
        next += 1;
    }
    Key { of, until_centiseconds: (until * 100.0) as u8, steps }
}

static KEYS: [Key; 12] = [
    key(Move::Swipe, 0.14, &[(Strike, 1.0), (Arm, 1.2), (OtherArm, -0.5), (Twist, -0.5), (Lean, 0.08), (Jaw, 0.4)]),
    key(Move::Swipe, 0.26, &[(Arm, 0.7), (Twist, -0.3), (Squash, 0.06), (Jaw, 0.15)]),
    // The other arm winds up, ready for the next claw.
    key(Move::Swipe, 0.46, &[(OtherArm, 2.5), (Twist, -0.4), (Lean, -0.1), (Squash, -0.04), (Nod, -0.1)]),
    key(Move::Lift, 0.1, &[(Squash, 0.2), (Lean, 0.08), (Nod, 0.15), (Arm, 0.6), (OtherArm, 0.6)]),
    key(Move::Lift, 0.25, &[(Squash, -0.08), (Lean, -0.1), (Nod, -0.2), (Jaw, 0.2)]),
    key(Move::Throw, 0.1, &[(Squash, -0.12), (Jump, 0.3), (Arm, 2.4), (OtherArm, 2.4), (Jaw, 0.45), (Nod, -0.2)]),
    key(Move::Throw, 0.32, &[(Squash, 0.1), (Lean, 0.1), (Arm, 1.0), (OtherArm, 1.0), (Jaw, 0.3)]),
    key(Move::Stomp, 0.13, &[(Jump, 2.6), (Squash, -0.18), (Arm, 2.7), (OtherArm, 2.7), (FootLift, 0.6), (Nod, -0.25)]),
    key(Move::Stomp, 0.4, &[(Squash, 0.28), (Arm, 0.4), (OtherArm, 0.4), (Jaw, 0.5), (Nod, -0.2)]),
    key(Move::Cheer, 0.14, &[(Squash, 0.2), (Arm, -0.4), (OtherArm, -0.4)]),
    key(Move::Cheer, 0.34, &[(Jump, 1.0), (Squash, -0.1), (Arm, 2.6), (OtherArm, 2.6), (Jaw, 0.5), (Nod, -0.3)]),
    key(Move::Cheer, 0.9, &[(Squash, 0.04), (Arm, 2.5), (OtherArm, 0.3), (Jaw, 0.4), (Nod, -0.3), (Roll, 0.05)]),
];

impl Pose {
    /// Breathing and looking about at rest; a waddle as `pace` rises to 1. `stride` is the angle of the walk's cycle.
    pub fn walking(time: f32, stride: f32, pace: f32, carrying: bool) -> Self {
        let (swing, step) = (sin(stride) * pace, cos(stride) * pace);
        let breath = sin(time * 2.6) * (1.0 - pace);
        let mut pose = Self::default();
        let mut set = |channel: Channel, value: f32| pose.0[channel as usize] = value;
        set(Squash, breath * 0.018 + (swing.abs() - step.abs()) * 0.05);
        set(Lean, pace * 0.05);
        set(Nod, breath * 0.03 - 0.14);
        set(Jaw, 0.06 + breath * 0.03 + pace * 0.1);
        set(Carry, u8::from(carrying).into());
        set(Twist, swing * 0.2 + sin(time * 0.7) * (1.0 - pace) * 0.12);
        set(Roll, step * 0.06);
        set(Arm, breath * 0.06 - swing * 0.8);
        set(OtherArm, breath * 0.06 + swing * 0.8);
        set(FootLift, (step.abs() + step) * 0.35);
        set(OtherFootLift, (step.abs() - step) * 0.35);
        set(FootForward, swing * 0.6);
        set(OtherFootForward, swing * -0.6);
        pose
    }

    /// Lays a move over the walk. The feet keep walking; the move takes the rest.
    pub fn play(&mut self, of: Move, age: f32, other_side_leads: bool) {
        let Some(key) = KEYS.iter().find(|key| key.of == of && age * 100.0 < key.until_centiseconds.into()) else {
            return;
        };
        for (channel, &steps) in key.steps.iter().enumerate() {
            let paired = channel >= Arm as usize;
            let mirrored = other_side_leads && !paired && channel >= Twist as usize;
            let kept = channel == Carry as usize || channel >= FootLift as usize;
            let value = &mut self.0[channel ^ usize::from(paired && other_side_leads)];
            *value =
                if kept { *value } else { 0.0 } + f32::from(if mirrored { -steps } else { steps }) / STEPS_PER_UNIT;
        }
    }

    /// A paired channel on the +x side (0) or the -x side (1).
    pub fn on_side(&self, channel: Channel, side: usize) -> f32 {
        self.0[channel as usize + side]
    }

    pub fn ease_toward(&mut self, goal: &Self, amount: f32) {
        for (value, goal) in self.0.iter_mut().zip(&goal.0) {
            *value += (goal - *value) * amount;
        }
    }
}
