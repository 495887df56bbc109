//! How the planner fares in random mode over many blocks.

use crate::{Style, play};
use sim::TICK_MS;
use world::rules::ROUND_TICKS;
use world::{Kind, Setup};

#[derive(Debug)]
pub struct Balance {
    /// The share of blocks in which all 16 buildings fell.
    pub cleared: f64,
    /// A block that wasn't cleared counts as 45 s.
    pub median_seconds: f64,
    pub median_score: u32,
}

/// Plays blocks 1 to `blocks`, once each.
pub fn measure(monster: Kind, claws_only: bool, blocks: u32) -> Balance {
    let style = Style { claws_only, route: 0 };
    let rounds: Vec<_> = (1..=blocks).map(|block| play(Setup::score_attack(block, monster), style).0).collect();
    let median_ticks = median(rounds.iter().map(|world| ROUND_TICKS - world.ticks_left).collect());
    Balance {
        cleared: rounds.iter().filter(|world| world.quota_is_down()).count() as f64 / f64::from(blocks),
        median_seconds: f64::from(median_ticks * TICK_MS) / 1000.0,
        median_score: median(rounds.iter().map(|world| world.score.points).collect()),
    }
}

/// How far the highest median score is above the lowest, as a share of the lowest.
pub fn score_spread(balances: &[Balance]) -> f64 {
    let scores = || balances.iter().map(|balance| balance.median_score);
    f64::from(scores().max().unwrap()) / f64::from(scores().min().unwrap()) - 1.0
}

pub fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values[values.len() / 2]
}
