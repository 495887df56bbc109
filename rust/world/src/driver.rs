//! Plays frames of any length as whole ticks, so that a round runs at one speed at every frame rate.

use crate::rules::TICK_MS;
use crate::{Goal, Input, World};

/// A longer frame counts as this long, so that a stall doesn't play the round for the player.
const LONGEST_FRAME_MS: f64 = 250.0;
/// Frames of 1000/60 ms add up to a hair under a whole tick; this keeps that tick in its frame.
const ROUNDING_MS: f64 = 1e-6;

#[derive(Clone, Copy, Default)]
pub struct Driver {
    /// A press stays here until a tick has used it, even if the next frame is too short to hold one.
    pub input: Input,
    /// Where a pointer is steering to. It takes the place of the input's walk.
    goal: Option<Goal>,
    /// Time that no tick has used yet.
    spare_ms: f64,
}

impl Driver {
    /// Returns the seconds that the frame counts as.
    pub fn add_frame(&mut self, ms: f64) -> f32 {
        let counted = if ms > LONGEST_FRAME_MS {
            LONGEST_FRAME_MS
        } else if ms > 0.0 {
            ms
        } else {
            0.0
        };
        self.spare_ms += counted;
        counted as f32 / 1000.0
    }

    /// Follows a held pointer. A building stays the goal until it falls or the pointer lets go, since the camera slides
    /// the city about under a pointer that is holding still.
    pub fn point_at(&mut self, goal: Option<Goal>, world: &World) {
        let busy = matches!(self.goal, Some(Goal::Building(lot)) if world.city.buildings[lot].stands());
        if !busy || goal.is_none() {
            self.goal = goal;
        }
    }

    /// Steps the world once if a tick is due, and says whether it did.
    pub fn tick(&mut self, world: &mut World) -> bool {
        if self.spare_ms + ROUNDING_MS < TICK_MS.into() {
            return false;
        }
        self.spare_ms -= f64::from(TICK_MS);
        let mut input = self.input;
        if let Some(goal) = self.goal {
            world.steer(goal, &mut input);
        }
        world.step(&input);
        (self.input.claw, self.input.grab, self.input.stomp) = (false, false, false);
        true
    }

    /// How far the present is from the last tick toward the next, 0..1.
    pub fn between_ticks(&self) -> f32 {
        self.spare_ms as f32 / TICK_MS as f32
    }
}
