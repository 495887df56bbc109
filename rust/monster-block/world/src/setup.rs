//! What a round starts from.

use crate::city::LOTS;
use crate::rules::{QUAKE_STOMP_TICKS, STOMP_TICKS};
use crate::{Kind, Twists};

/// All that decides a round, apart from the player and the edition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub block: u32,
    /// How many buildings end the round, from 1 to all of them.
    pub quota: u32,
    pub twists: Twists,
    pub monster: Kind,
}

impl Setup {
    /// A random-mode round.
    pub fn score_attack(block: u32, monster: Kind) -> Self {
        Self { block, quota: LOTS as u32, twists: Twists::default(), monster }
    }

    pub fn stomp_ticks(&self) -> u32 {
        if self.twists.has(Twists::QUAKE) { QUAKE_STOMP_TICKS } else { STOMP_TICKS }
    }
}
