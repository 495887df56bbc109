//! Shows that every level can be won, by winning it.

use crate::{Style, play};
use world::{Kind, Setup, Twists};

/// How many routes the planner may try, as a player may retry.
pub const ATTEMPTS: u32 = 8;

/// Every level that a block can be dealt as: each monster with each set of up to two twists. All are at quota 16, and
/// since a round plays alike until its quota falls, a win there passes through a win at every lower quota.
pub fn hardest_levels(block: u32) -> impl Iterator<Item = Setup> {
    let twist_sets = (0..1u32 << Twists::KINDS).filter(|bits| bits.count_ones() <= 2).map(Twists);
    twist_sets.flat_map(move |twists| Kind::ALL.map(|monster| Setup { block, quota: 16, twists, monster }))
}

pub struct Win {
    /// From 1.
    pub attempt: u32,
    pub ticks_left: u32,
}

pub fn win(setup: Setup) -> Option<Win> {
    (0..ATTEMPTS).find_map(|route| {
        let (world, _) = play(setup, Style { claws_only: false, route });
        world.quota_is_down().then_some(Win { attempt: route + 1, ticks_left: world.ticks_left })
    })
}
