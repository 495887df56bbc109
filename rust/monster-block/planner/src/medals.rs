//! How three kinds of player fare against the grand edition's medals.

use crate::balance::median;
use crate::{Style, play_out, search};
use world::{Kind, World};

/// How many rounds the search keeps. It looks again more widely while it has no gold, as a player would try again.
const WIDTHS: [usize; 3] = [4, 16, 64];

pub const PLAYERS: [&str; 3] = ["nearest, claws alone", "nearest, every move", "searching"];

pub struct Day {
    pub block: u32,
    pub plan: usize,
    pub medals: [u32; 3],
    /// Of each of `PLAYERS`.
    pub scores: [u32; 3],
}

/// The monsters take the days in turn.
pub fn play_day(block: u32) -> Day {
    let world = World::grand(block, Kind::ALL[(block % 100 + block / 100) as usize % Kind::ALL.len()]);
    let medals = [0, 1, 2].map(|medal| world.city.medal(medal));
    let nearest = |claws_only| play_out(world.clone(), Style { claws_only, route: 0 }).0.score.points;
    let mut searched = 0;
    for width in WIDTHS {
        if searched < medals[2] {
            searched = searched.max(search::best_round(&world, width).0.score.points);
        }
    }
    let plan = world.city.grand.expect("the city should be grand").plan;
    Day { block, plan, medals, scores: [nearest(true), nearest(false), searched] }
}

/// One player's results.
#[derive(Debug)]
pub struct Row {
    /// The share of days with at least bronze, at least silver, and gold.
    pub shares: [f64; 3],
    pub median_score: u32,
}

pub fn table(days: &[&Day]) -> [Row; 3] {
    [0, 1, 2].map(|player| {
        let won = |medal: usize| days.iter().filter(|day| day.scores[player] >= day.medals[medal]).count();
        Row {
            shares: [0, 1, 2].map(|medal| won(medal) as f64 / days.len() as f64),
            median_score: median(days.iter().map(|day| day.scores[player]).collect()),
        }
    })
}

/// Whether the medals tell the players apart as they should.
pub fn are_fair([claws, nearest, searching]: &[Row; 3]) -> bool {
    claws.shares[0] > 0.5
        && claws.shares[2] == 0.0
        && nearest.shares[2] <= 0.1
        && searching.shares[2] == 1.0
        && f64::from(searching.median_score) >= 1.3 * f64::from(nearest.median_score)
}
