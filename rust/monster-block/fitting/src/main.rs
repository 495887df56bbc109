//! `fitting footprints`, `fitting sweep` and `fitting days`, which `npm run footprints`, `sweep` and `sweep-days` call.

use monster_block_fitting::{footprints, reach, sweep};
use std::process::ExitCode;
use world::{Kind, World};

const BLOCKS: u32 = 1000;
const LAST_YEAR: u32 = 2036;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("footprints") => {
            let source = footprints::source();
            print!("{source}");
            std::fs::write(footprints::PATH, source).expect("footprints.rs should be writable");
            ExitCode::SUCCESS
        }
        Some("sweep") => {
            let sweeps = Kind::ALL.map(|monster| std::thread::spawn(move || sweep_blocks(monster)));
            let clean = sweeps.map(|thread| thread.join().unwrap());
            if clean.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
        }
        Some("days") => sweep_days(),
        _ => {
            eprintln!("Usage: fitting footprints | fitting sweep | fitting days");
            ExitCode::FAILURE
        }
    }
}

/// Every monster explores every day's city, and they take turns to play it badly.
fn sweep_days() -> ExitCode {
    let (mut reached, mut drawn) = (reach::Findings::default(), sweep::Findings::default());
    let days: Vec<_> = planner::days::until(LAST_YEAR).collect();
    for (&day, &monster) in days.iter().zip(Kind::ALL.iter().cycle()) {
        reach::explore_day(day, &mut reached);
        sweep::play_out(World::grand(day, monster), &mut drawn);
    }
    println!("{} days, to the end of {LAST_YEAR}\nSteering: {reached:?}\nWild play: {drawn:.3?}", days.len());
    if reached.are_clean() && drawn.are_clean() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn sweep_blocks(monster: Kind) -> bool {
    let mut findings = sweep::Findings::default();
    (1..=BLOCKS).for_each(|block| sweep::play(block, monster, &mut findings));
    println!("{monster:?}, blocks 1 to {BLOCKS}: {findings:.3?}");
    findings.are_clean()
}
