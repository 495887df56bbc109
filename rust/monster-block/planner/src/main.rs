//! `planner balance` and `planner prove`, which `npm run balance` and `npm run prove` call.

use monster_block_planner::{balance, proof};
use std::process::ExitCode;
use world::Kind;
use world::level::POOL;

const BLOCKS: u32 = 1000;

fn main() -> ExitCode {
    let passed = match std::env::args().nth(1).as_deref() {
        Some("balance") => report_balance(),
        Some("prove") => prove_pool(),
        _ => {
            eprintln!("Usage: planner balance | planner prove");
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
    println!("The median scores are within {:.1}% of each other.", spread * 100.0);
    spread <= 0.05 && balances.iter().all(|balance| balance.cleared >= 0.99)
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
