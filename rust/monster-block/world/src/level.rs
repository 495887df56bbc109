//! The run of levels: each one's block, quota and twists, as a pure function of a seed and the number of levels.

use crate::{Kind, Setup, Twists};
use core::ops::Range;
use sim::Rng;

/// The blocks that levels are set in. `npm run prove` has the planner win each with every monster and set of twists.
pub const POOL: Range<u32> = 1001..1129;

/// How often each twist is drawn, in the order of their bits: ice, fortified, dominoes, quake, golden claw.
const WEIGHTS: [u32; Twists::KINDS as usize] = [3, 3, 2, 2, 2];
const TOP_WEIGHT: u32 = 3;
const BLOCK_STREAM: u32 = 10;
const TWIST_STREAM: u32 = 11;

/// Rises in a straight line from 4 to 16, to the nearest building. `level` is 1..=count.
pub fn quota(level: u32, count: u32) -> u32 {
    if count < 2 { 10 } else { 4 + (24 * (level - 1) + count - 1) / (2 * (count - 1)) }
}

/// None for a level that starts in the first quarter of the run, two from five eighths on, and one between.
pub fn twist_count(level: u32, count: u32) -> u32 {
    let eighths = 8 * (level - 1);
    u32::from(eighths >= 2 * count) + u32::from(eighths >= 5 * count)
}

pub fn setup(seed: u32, level: u32, count: u32, monster: Kind) -> Setup {
    // An odd stride visits all 128 blocks before it repeats one.
    let mut blocks = Rng::new(seed, BLOCK_STREAM);
    let place = blocks.bits().wrapping_add((blocks.bits() | 1).wrapping_mul(level));
    let block = POOL.start + place % (POOL.end - POOL.start);

    // No level repeats a twist of the one before, so the draws are replayed from the first.
    let mut rng = Rng::new(seed, TWIST_STREAM);
    let mut twists = 0;
    for earlier in 1..level + 1 {
        let previous = core::mem::take(&mut twists);
        while u32::count_ones(twists) < twist_count(earlier, count) {
            let twist = rng.below(Twists::KINDS);
            if rng.below(TOP_WEIGHT) < WEIGHTS[twist as usize] {
                twists |= 1 << twist & !previous;
            }
        }
    }
    Setup { block, quota: quota(level, count), twists: Twists(twists), monster }
}
