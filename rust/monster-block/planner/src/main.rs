//! `planner balance`, `planner prove` and `planner medals`, which the npm commands of the same names call.

use monster_block_planner::{Style, balance, days, medals, play_out, proof, search};
use std::process::ExitCode;
use world::level::POOL;
use world::{Kind, Setup, World};

const BLOCKS: u32 = 1000;
const LAST_YEAR: u32 = 2030;

fn main() -> ExitCode {
    let passed = match std::env::args().nth(1).as_deref() {
        Some("balance") => report_balance(),
        Some("prove") => prove_pool(),
        Some("medals") => report_medals(),
        _ => {
            eprintln!("Usage: planner balance | planner prove | planner medals");
            false
        }
    };
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn report_balance() -> bool {
    println!("Blocks 1 to {BLOCKS}\nmonster  cleared  median time  median score  claws alone: cleared  median time");
    let balances = Kind::ALL.map(|monster| {
        let (full, claws) = (balance::measure(monster, false, BLOCKS), balance::measure(monster, true, BLOCKS));
        println!(
            "{:7}  {:6.1}%  {:9.1} s  {:12}  {:19.1}%  {:9.1} s",
            format!("{monster:?}"),
            full.cleared * 100.0,
            full.median_seconds,
            full.median_score,
            claws.cleared * 100.0,
            claws.median_seconds
        );
        full
    });
    let spread = balance::score_spread(&balances);
    report_classic_scores();
    println!("The median scores are within {:.1}% of each other.", spread * 100.0);
    spread <= 0.05 && balances.iter().all(|balance| balance.cleared >= 0.99)
}

/// Where a good score begins: what walking to the nearest building seldom reaches, and a studied route does.
fn report_classic_scores() {
    let report = |player: &str, blocks: u32, play: fn(World) -> World| {
        let score = |block| play(World::new(Setup::score_attack(block, Kind::Munch))).score.points;
        let mut scores: Vec<_> = (1..=blocks).map(score).collect();
        scores.sort_unstable();
        let at = [10, 50, 90, 95, 99].map(|percent| scores[scores.len() * percent / 100]);
        println!("{player}, blocks 1 to {blocks}: scores at the 10th, 50th, 90th, 95th and 99th percentile {at:?}");
    };
    report("Nearest building", BLOCKS, |world| play_out(world, Style::default()).0);
    report("Searching, best of five tries", BLOCKS / 10, |world| {
        let tries = (0..5).map(|number| search::best_round(&world, 6, number).0);
        tries.max_by_key(|end| end.score.points).unwrap()
    });
}

fn report_medals() -> bool {
    let days: Vec<_> = days::until(LAST_YEAR).map(medals::play_day).collect();
    let report = |title: &str, days: Vec<&medals::Day>| {
        let gold = balance::median(days.iter().map(|day| day.medals[2]).collect());
        println!("\n{title}: {} days, median gold {gold}\n{:20}  bronze  silver    gold  median score", days.len(), "");
        let table = medals::table(&days);
        for (player, row) in medals::PLAYERS.iter().zip(&table) {
            let [bronze, silver, gold] = row.shares.map(|share| share * 100.0);
            println!("{player:20}  {bronze:5.1}%  {silver:5.1}%  {gold:5.1}%  {:12}", row.median_score);
        }
        table
    };
    for (plan, name) in world::plan::NAMES.iter().enumerate() {
        report(name, days.iter().filter(|day| day.plan == plan).collect());
    }
    let fair = medals::are_fair(&report(&format!("Every day to the end of {LAST_YEAR}"), days.iter().collect()));
    let first = days.iter().filter(|day| day.tries == 1).count();
    let most = days.iter().map(|day| day.tries).max().unwrap_or(0);
    println!("The search took one try on {first} days, and {most} at most.");
    for day in days.iter().filter(|day| day.scores[0] >= day.medals[2] || day.scores[2] < day.medals[2]) {
        println!("On {}, gold is {} and the scores are {:?}", day.block, day.medals[2], day.scores);
    }
    fair
}

fn prove_pool() -> bool {
    let (mut wins, mut losses) = (Vec::new(), 0);
    for setup in POOL.flat_map(proof::hardest_levels) {
        match proof::win(setup) {
            Some(win) => wins.push(win),
            None => {
                println!("Not won: {setup:?}");
                losses += 1;
            }
        }
    }
    println!(
        "{} levels won, {losses} not; {} at the first attempt. The closest win had {:.2} s left.",
        wins.len(),
        wins.iter().filter(|win| win.attempt == 1).count(),
        f64::from(wins.iter().map(|win| win.ticks_left).min().unwrap_or(0)) / 100.0
    );
    losses == 0
}
