//! Points, the combo and the medals.

use crate::{Clears, Kind, Layout, Spot, Thing};

/// The combo lasts this long after each clear of the worker's own.
pub const COMBO_TICKS: u32 = 1000;
const HIGHEST_COMBO: u32 = 5;
/// A matched crate is worth this for each crate of its match, up to ten.
const MATCH_POINTS: u32 = 10;
/// For anything else that is cleared.
const OTHER_POINTS: u32 = 20;
/// For each drop that the worker has lived to see.
pub(crate) const DROP_POINTS: u32 = 10;

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub points: u32,
    /// How many crates and rows have been cleared.
    pub crates: u32,
    pub rows: u32,
    /// Those that were the worker's own, with the crates by colour. They alone count toward a level's goal.
    pub own_crates: [u32; 4],
    pub own_rows: u32,
    /// The worker's own clears in a row, and the tick when that run ends.
    pub combo: u32,
    pub combo_ends: u32,
    pub best_combo: u32,
    /// The last clear's points, its chain's multiplier, and its highest cell.
    pub gain: u32,
    pub chain: u32,
    pub spot: Spot,
}

impl Score {
    /// What the worker's next clear is multiplied by.
    pub fn multiplier(&self) -> u32 {
        HIGHEST_COMBO.min(self.combo + 1)
    }

    pub(crate) fn count(&mut self, thing: Thing, own: bool) {
        if let (Kind::Crate, Some(colour)) = (thing.kind, thing.colour) {
            self.crates += 1;
            self.own_crates[colour as usize] += u32::from(own);
        }
    }

    /// `count` objects went, after so many `falls`. What the crane clears by luck has no part in the combo.
    pub(crate) fn add(&mut self, &Clears { matched, rows, .. }: &Clears, count: u32, falls: u32, own: bool, now: u32) {
        self.chain = falls + 1;
        self.gain = (matched * matched.min(10) * MATCH_POINTS + (count - matched) * OTHER_POINTS) * self.chain;
        if own {
            self.gain *= self.multiplier();
            self.own_rows += rows;
            (self.combo, self.combo_ends) = (self.combo + 1, now + COMBO_TICKS);
            self.best_combo = self.best_combo.max(self.combo);
        }
        self.points += self.gain;
        self.rows += rows;
    }
}

impl Layout {
    /// The scores for bronze, silver and gold. The planner's `bots` shows how each kind of player fares against them.
    pub fn medals(self) -> [u32; 3] {
        match self {
            Self::Floor => [3000, 15_000, 80_000],
            Self::Lane => [1500, 12_000, 50_000],
        }
    }
}
