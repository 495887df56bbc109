//! Turns frames of any length into whole ticks, so that a round runs at one speed at every frame rate.

pub const TICK_MS: u32 = 10;

/// A longer frame counts as this long, so that a stall doesn't play the round for the player.
const LONGEST_FRAME_MS: f64 = 250.0;
/// Frames of 1000/60 ms add up to a hair under a whole tick; this keeps that tick in its frame.
const ROUNDING_MS: f64 = 1e-6;

/// How far a round has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    /// Its time waits for the first input.
    #[default]
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// Time that no tick has used yet.
    spare_ms: f64,
}

impl Clock {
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

    /// Uses up a tick if one is due, and says whether it did.
    pub fn take_tick(&mut self) -> bool {
        let due = self.spare_ms + ROUNDING_MS >= TICK_MS.into();
        if due {
            self.spare_ms -= f64::from(TICK_MS);
        }
        due
    }

    /// How far the present is from the last tick toward the next, 0..1.
    pub fn between_ticks(&self) -> f32 {
        self.spare_ms as f32 / TICK_MS as f32
    }
}
