//! Points and the combo.

use crate::rules::{COMBO_TICKS, MAX_MULTIPLIER, POINTS_PER_SECOND_LEFT};
use sim::TICK_MS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub points: u32,
    pub destroyed: u32,
    pub combo: u32,
    pub best_combo: u32,
    /// How many more ticks a demolition still goes on with the combo in.
    pub combo_ticks: u32,
    /// The part of the points that came from the time left.
    pub time_bonus: u32,
}

impl Score {
    pub fn multiplier(&self) -> u32 {
        (1 + self.combo / 2).min(MAX_MULTIPLIER)
    }

    /// Adds `base` times the multiplier, and returns what it added.
    pub(crate) fn award(&mut self, base: u32) -> u32 {
        let points = base * self.multiplier();
        self.points += points;
        points
    }

    pub(crate) fn demolition(&mut self, base: u32) -> u32 {
        self.destroyed += 1;
        self.combo += 1;
        self.best_combo = self.best_combo.max(self.combo);
        self.combo_ticks = COMBO_TICKS;
        self.award(base)
    }

    pub(crate) fn add_time_bonus(&mut self, ticks_left: u32) {
        self.time_bonus = ticks_left.div_ceil(1000 / TICK_MS) * POINTS_PER_SECOND_LEFT;
        self.points += self.time_bonus;
    }

    /// Ages the combo by a tick, and says whether that ended it.
    pub(crate) fn age_combo(&mut self) -> bool {
        let lost = self.combo > 0 && self.combo_ticks == 0;
        if lost {
            self.combo = 0;
        }
        self.combo_ticks = self.combo_ticks.saturating_sub(1);
        lost
    }
}
