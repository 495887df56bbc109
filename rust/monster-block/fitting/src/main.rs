//! `fitting footprints` and `fitting sweep`, which `npm run footprints` and `npm run sweep` call.

use monster_block_fitting::{footprints, sweep};
use std::process::ExitCode;
use world::Kind;

const BLOCKS: u32 = 1000;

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
        _ => {
            eprintln!("Usage: fitting footprints | fitting sweep");
            ExitCode::FAILURE
        }
    }
}

fn sweep_blocks(monster: Kind) -> bool {
    let mut findings = sweep::Findings::default();
    (1..=BLOCKS).for_each(|block| sweep::play(block, monster, &mut findings));
    println!("{monster:?}, blocks 1 to {BLOCKS}: {findings:.3?}");
    findings.are_clean()
}
