//! `prove` plays every level that can be dealt, `bots <rounds>` shows how each kind of player fares, and `busy` writes
//! the package's `test/busy.json`. `replay` prints the planner's round of a deal, for a fixture.

use crate_shift_planner::{DECENT, DODGER, PLANNER, Player, every_level, for_each, prove};
use sim::{Deal, Named, Rules};
use std::process::ExitCode;
use world::{Layout, Move, STAGES, Setup, VARIANTS, Way, World};

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    match (words.first().map(String::as_str), words.get(1).map(|rounds| rounds.parse())) {
        (Some("prove"), None) => return prove_all(),
        (Some("bots"), Some(Ok(rounds @ 1..))) => bots(rounds, &words[2..]),
        (Some("busy"), None) => busy(),
        (Some("replay"), Some(Ok(seed))) if words.len() == 5 => {
            let [level, level_count, edition] = [2, 3, 4].map(|word| words[word].parse().expect("a whole number"));
            let deal = Deal { seed, level, level_count, variant: 0, edition };
            println!("{}", PLANNER.play(Setup::of(&deal)).replay(&deal));
        }
        _ => {
            eprintln!(
                "Usage: prove | bots <rounds> [player…] | busy | replay <seed> <level> <level count> <layout 0-1>"
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// The least, the median and the most.
fn spread(worlds: &[&World], figure: impl Fn(&World) -> u32) -> String {
    let mut figures: Vec<_> = worlds.iter().map(|world| figure(world)).collect();
    figures.sort_unstable();
    format!("{}/{}/{}", figures[0], figures[figures.len() / 2], figures[figures.len() - 1])
}

fn prove_all() -> ExitCode {
    let ends = for_each(&every_level(), |&setup| {
        (setup, prove(setup), [DECENT, DODGER].map(|player| player.play(setup).world.is_won()))
    });
    for stage in 0..STAGES {
        let of_stage = ends.iter().filter(|(setup, ..)| setup.block / VARIANTS == stage);
        let [decent, dodger] = [0, 1].map(|player| of_stage.clone().filter(|(.., wins)| wins[player]).count());
        let proofs = of_stage.flat_map(|(_, proof, _)| proof);
        let seconds = spread(&Vec::from_iter(proofs.clone().map(|(run, _)| &run.world)), |world| world.ticks / 100);
        let won = proofs.clone().count();
        let retried = proofs.filter(|(_, tries)| *tries > 1).count();
        println!(
            "Stage {stage}: the planner wins {won} of {VARIANTS} in {seconds} s, {retried} of them on a later try. \
             The decent player wins {decent}, and the dodger {dodger}."
        );
    }
    let lost = ends.iter().filter(|(_, proof, _)| proof.is_none());
    if lost.inspect(|(setup, ..)| println!("The planner can't win {setup:?}")).count() == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// For each layout, the dodger's round whose last ten seconds have the fullest depot.
fn busy() {
    const TICKS: usize = 1100;
    let rounds = Layout::ALL.iter().map(|&layout| {
        let loaded = (0..40).map(|seed| {
            let (run, mut world) =
                (DODGER.play(Setup::random(seed, layout)), World::from_setup(Setup::random(seed, layout)));
            let loads = Vec::from_iter(run.commands.iter().map(|&command| {
                world.play(command);
                world.load
            }));
            (loads.iter().rev().take(TICKS).sum::<u32>(), run)
        });
        let run = loaded.max_by_key(|(load, _)| *load).unwrap().1;
        let (name, from_ms) = (World::EDITIONS[layout as usize], (run.commands.len() - TICKS) * 10);
        let deal = Deal { seed: run.world.setup.block, edition: layout as u32, ..Deal::default() };
        format!(r#""a full {name}": {{ "fromMs": {from_ms}, "replay": "{}" }}"#, run.replay(&deal))
    });
    println!("{{ {} }}", Vec::from_iter(rounds).join(", "));
}

/// The rounds are the days from 1 January 2027.
fn bots(rounds: u32, only: &[String]) {
    let days = Vec::from_iter((0..rounds).map(|day| 20_270_101 + day / 336 * 10_000 + day / 28 % 12 * 100 + day % 28));
    let players = [
        ("still", Player::Repeater(None)),
        ("jumping", Player::Repeater(Some(Move::Jump))),
        ("walking", Player::Repeater(Some(Move::Step(Way::Left)))),
        ("careless", Player::Careless),
        ("dodger", DODGER),
        ("decent", DECENT),
        ("planner", PLANNER),
    ];
    for &layout in Layout::ALL {
        println!("{layout:?}: least/median/most");
        for (name, player) in
            players.into_iter().filter(|(name, _)| only.is_empty() || only.iter().any(|word| word == name))
        {
            let ends = for_each(&days, |&day| player.play(Setup::random(day, layout)).world);
            let ends: Vec<_> = ends.iter().collect();
            let medals = layout.medals().map(|needed| ends.iter().filter(|end| end.standing().score >= needed).count());
            println!(
                "  {name:9} score {:22} seconds {:12} crates {:14} full in {}, medals {medals:?}",
                spread(&ends, |end| end.standing().score),
                spread(&ends, |end| end.ticks / 100),
                spread(&ends, |end| end.score.crates),
                ends.iter().filter(|end| end.is_full()).count(),
            );
        }
    }
}
