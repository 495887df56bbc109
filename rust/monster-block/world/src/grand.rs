//! What a block number means in the grand edition: a street plan, the way it is turned, a look and a twist. What is
//! drawn here, and in what order, must never change.

use crate::Twists;
use crate::plan::PLANS;
use glam::Vec2;
use sim::Rng;

const GRAND_STREAM: u32 = 3;

sim::named! {
    /// The season or the hour. It has no part in the rules.
    pub enum Look { Blossom, Autumn, Snow, Dusk }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grand {
    /// An index of `PLANS`.
    pub plan: usize,
    pub look: Look,
    pub twists: Twists,
    /// Three bits, which mirror the plan across x, across z and across the diagonal.
    mirrors: u32,
    /// Which kind of landmark comes first, 0..3. The others follow in turn.
    pub(crate) first_landmark: u32,
}

impl Grand {
    pub fn new(block: u32) -> Self {
        let (day, mut rng) = (day_count(block) as usize, Rng::new(block, GRAND_STREAM));
        Self {
            plan: day % PLANS.len(),
            // One is skipped every twelfth day, so that each plan meets each look.
            look: <Look as sim::Named>::ALL[(day + day / 12) % 4],
            // One draw in six is no twist.
            twists: Twists(1 << rng.below(Twists::KINDS + 1) >> 1),
            mirrors: rng.below(8),
            first_landmark: rng.below(3),
        }
    }

    /// Where a point of the plan is in the city.
    pub(crate) fn turned(&self, x: f32, z: f32) -> Vec2 {
        let x = if self.mirrors & 1 == 0 { x } else { -x };
        let z = if self.mirrors & 2 == 0 { z } else { -z };
        if self.mirrors & 4 == 0 { Vec2::new(x, z) } else { Vec2::new(z, x) }
    }
}

/// Reads a block as YYYYMMDD. The count rises by one from each day to the next, or by two over a missing 29 February.
fn day_count(block: u32) -> u32 {
    let months_from_march = block / 10_000 * 12 + block / 100 % 100 + 9;
    months_from_march / 12 * 366 + (months_from_march % 12 * 153 + 2) / 5 + block % 100
}
