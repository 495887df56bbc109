//! One tick's input as one small integer. Live play goes through it too, so a recording can't drift.

use crate::math::from_screen;
use glam::Vec2;

const HEADINGS: u32 = 64;
/// From one of the keyboard's eight directions to the next.
const EIGHTH: u32 = HEADINGS / 8;
const FULL_PACE: u32 = 7;
/// A slight turn or change of pace waits for a tick that is a multiple of this, which keeps a stick's replay short.
pub(crate) const SAMPLE_TICKS: usize = 8;

/// From the lowest bit: 6 of heading, 3 of pace, and then the game's buttons. The highest 4 are its lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command(pub u32);

impl Command {
    pub const WALK_BITS: u32 = 9;
    /// The first buttons are presses, which last a tick. Those after them are for what is held.
    pub const PRESSES: u32 = 3;

    /// Lane 0 is the player's, and plays a tick. In a world that [has lanes](crate::Rules::HAS_LANES), the next are other
    /// seats' and then the host's. Those take no time, and may use all the bits below the lane.
    pub const LANE_SHIFT: u32 = 28;

    /// Full pace in one of the keyboard's eight directions, clockwise from the right. With 8, standing still.
    pub fn keyed(direction: u32, buttons: u32) -> Self {
        Self((direction * EIGHTH + FULL_PACE * HEADINGS) % (1 << Self::WALK_BITS) + (buttons << Self::WALK_BITS))
    }

    pub fn lane(self) -> usize {
        (self.0 >> Self::LANE_SHIFT) as usize
    }

    pub fn in_lane(self, lane: usize) -> Self {
        Self((self.0 % (1 << Self::LANE_SHIFT)) | (lane as u32) << Self::LANE_SHIFT)
    }

    /// The way to walk on the ground. Its length, at most 1, is the share of full speed.
    pub fn walk(self) -> Vec2 {
        way(self.0) * (self.pace() as f32 / FULL_PACE as f32)
    }

    pub fn buttons(self) -> u32 {
        self.0 >> Self::WALK_BITS
    }

    pub fn has(self, button: u32) -> bool {
        self.buttons() >> button & 1 != 0
    }

    /// The command that follows this one, on the round's `tick`. Buttons, starts, stops and turns of an eighth or more
    /// are taken at once, and the keyboard's directions exactly.
    pub fn then(self, walk: Vec2, buttons: u32, tick: usize) -> Self {
        let pace = ((walk.length() * FULL_PACE as f32).ceil() as u32).min(FULL_PACE);
        // A stop keeps its heading, since each changed bit lengthens the replay.
        let (mut heading, mut nearest) = (self.0 % HEADINGS, 0.0);
        for each in 0..HEADINGS {
            let along = way(each).dot(walk);
            if along > nearest {
                (heading, nearest) = (each, along);
            }
        }
        let slight = (heading + EIGHTH - 1).wrapping_sub(self.0) % HEADINGS < 2 * EIGHTH - 1;
        let waits = slight && pace * self.pace() != 0 && !tick.is_multiple_of(SAMPLE_TICKS);
        let walk = if waits { self.0 % (1 << Self::WALK_BITS) } else { pace * HEADINGS + heading };
        Self(walk | buttons << Self::WALK_BITS)
    }

    /// What follows if the player changes nothing.
    pub fn carried_on(self) -> Self {
        Self(self.0 & !(((1 << Self::PRESSES) - 1) << Self::WALK_BITS))
    }

    fn pace(self) -> u32 {
        self.0 / HEADINGS % (FULL_PACE + 1)
    }
}

/// Headings go round a square on the screen, clockwise from the right, so that its corners and the middles of its
/// sides are just what keys give.
fn way(heading: u32) -> Vec2 {
    let across = |heading: u32| {
        let from_left = (heading % HEADINGS).abs_diff(HEADINGS / 2);
        from_left.clamp(EIGHTH, 3 * EIGHTH) as f32 / EIGHTH as f32 - 2.0
    };
    from_screen(across(heading), across(heading.wrapping_sub(2 * EIGHTH)))
}
