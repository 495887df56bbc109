//! How three kinds of player fare against the grand edition's medals.

use crate::balance::median;
use crate::{Style, play_out, search};
use sim::{Command, Rules};
use world::{Input, Kind, World};

/// The search tries again, a little more widely each time, until it has gold or has tried this often.
pub const TRIES: u32 = 40;

pub const PLAYERS: [&str; 3] = ["nearest, claws alone", "nearest, every move", "searching"];

pub struct Day {
    pub block: u32,
    pub plan: usize,
    pub medals: [u32; 3],
    /// Of each of `PLAYERS`.
    pub scores: [u32; 3],
    /// How many the search took.
    pub tries: u32,
}

/// The monsters take the days in turn.
pub fn play_day(block: u32) -> Day {
    let world = World::grand(block, Kind::ALL[(block % 100 + block / 100) as usize % Kind::ALL.len()]);
    let medals = [0, 1, 2].map(|medal| world.city.medal(medal));
    let nearest = |claws_only| score_as_commands(&world, &play_out(world.clone(), Style { claws_only, route: 0 }).1);
    let (mut searched, mut tries) = (0, 0);
    while searched < medals[2] && tries < TRIES {
        let (_, log) = search::best_round(&world, 3 + tries as usize, tries);
        (searched, tries) = (searched.max(score_as_commands(&world, &log)), tries + 1);
    }
    let plan = world.city.grand.expect("the city should be grand").plan;
    Day { block, plan, medals, scores: [nearest(true), nearest(false), searched], tries }
}

/// What a log scores when each tick is made into a command, as a player's is.
pub fn score_as_commands(start: &World, log: &[Input]) -> u32 {
    let (mut world, mut command) = (start.clone(), Command::default());
    for (tick, input) in log.iter().enumerate() {
        command = command.then(input.walk, world.buttons(input, command), tick);
        world.play(command);
    }
    world.score.points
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
