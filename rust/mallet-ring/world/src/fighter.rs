//! One toy.

use crate::{Bot, Cue, SEATS};
use glam::Vec2;
use sim::{Bits, Command};

sim::named! {
    pub enum Stance {
        Out,
        Free,
        Dash,
        /// A hunter rides a gust, hangs for a moment with the mallet back, and slams down.
        Leap,
        WindUp,
        Slam,
        /// After a miss.
        Open,
        Stunned,
        Thrown,
    }

    /// `Time` takes a hunter who lets a turn run out on the smallest ring.
    pub enum Cause { Mallet, Fall, Lightning, Time }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub knockouts: u32,
    pub times_picked: u32,
    pub turns_survived: u32,
}

#[derive(Clone, Copy)]
pub struct Fighter {
    pub stance: Stance,
    pub cause: Cause,
    pub is_hunter: bool,
    /// Otherwise its bot plays it. This may change between any two ticks.
    pub is_person: bool,
    /// Only in the world on show online, where `is_person` is kept for this screen's own: another person plays it.
    pub is_remote: bool,
    pub at: Vec2,
    pub velocity: Vec2,
    pub y: f32,
    pub rise: f32,
    /// The unit direction of the last walk, which a dash follows.
    pub facing: Vec2,
    /// Ticks until the stance ends, or since the fighter went out.
    pub timer: u32,
    pub dash_wait: u32,
    /// The seat that gets the credit if it goes out now, or [`SEATS`] for nobody.
    pub by: usize,
    /// What the last tick did to it.
    pub cues: Bits<Cue>,
    pub tally: Tally,
    /// How far into the present hunt it has lasted, in ticks.
    pub(crate) lasted: u32,
    /// The height that its slam began from.
    pub(crate) peak: f32,
    /// The count of picks until which the wheel would rather pass it over.
    pub(crate) rests_until: u32,
    /// What it does in the coming tick.
    pub(crate) command: Command,
    pub bot: Bot,
}

impl Fighter {
    pub(crate) const ABSENT: Self = Self {
        stance: Stance::Out,
        cause: Cause::Mallet,
        is_hunter: false,
        is_person: false,
        is_remote: false,
        at: Vec2::ZERO,
        velocity: Vec2::ZERO,
        y: 0.0,
        rise: 0.0,
        facing: Vec2::ZERO,
        timer: 0,
        dash_wait: 0,
        by: 0,
        cues: Bits::NONE,
        tally: Tally { knockouts: 0, times_picked: 0, turns_survived: 0 },
        lasted: 0,
        peak: 0.0,
        rests_until: 0,
        command: Command(0),
        bot: Bot::IDLE,
    };

    pub fn is_in(&self) -> bool {
        self.stance != Stance::Out
    }

    /// From a hunter's launch until the mallet lands.
    pub fn is_attacking(&self) -> bool {
        matches!(self.stance, Stance::Leap | Stance::WindUp | Stance::Slam)
    }

    /// Where it will be, if it keeps on as it is.
    pub fn after(&self, ticks: f32) -> Vec2 {
        self.at + self.velocity * ticks
    }

    pub(crate) fn take(&mut self, stance: Stance, ticks: u32, cue: Cue) {
        (self.stance, self.timer) = (stance, ticks);
        self.cues.add(cue);
    }

    /// Sends it tumbling away from a spot.
    pub(crate) fn throw(&mut self, from: Vec2, speed: f32, by: usize) {
        (self.velocity, self.rise, self.by) = (unit(self.at - from) * speed, 0.06, by);
        self.take(Stance::Thrown, 45, Cue::Thrown);
    }

    pub(crate) fn knock_out(&mut self, cause: Cause) {
        self.cause = cause;
        self.take(Stance::Out, 0, Cue::Out);
    }

    pub(crate) fn blame_nobody(&mut self) {
        self.by = SEATS;
    }
}

/// Its direction, or zero for zero.
pub(crate) fn unit(way: Vec2) -> Vec2 {
    way / (way.length() + 1e-6)
}
