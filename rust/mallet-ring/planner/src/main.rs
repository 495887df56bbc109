//! `census <matches>`, `players <matches>` and `prove` print the figures that docs/mallet-ring.md gives.

use mallet_ring_planner::{Census, Person, Style, duels, plan, wins};
use sim::{Deal, Named, Rules};
use std::process::ExitCode;
use world::{CATEGORIES, Cause, Effect, LEVEL_SEEDS, RUNGS, Setting, Settings, Skill};

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let held = match (words.first().map(String::as_str), words.get(1).and_then(|count| count.parse().ok())) {
        (Some("census"), Some(matches @ 1..)) => census(matches),
        (Some("players"), Some(matches @ 1..)) => players(matches),
        (Some("prove"), None) => prove(),
        _ => {
            eprintln!("Usage: mallet-ring-planner census <matches> | players <matches> | prove");
            false
        }
    };
    if held { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn shares(counts: &[u32], whole: u32) -> String {
    Vec::from_iter(counts.iter().map(|&count| format!("{:.1}%", f64::from(count) * 100.0 / f64::from(whole)))).join(" ")
}

fn census(matches: u32) -> bool {
    let census = Census::of(&Settings::DEFAULT, matches);
    let [short, median, long, longest] = [0.1, 0.5, 0.9, 1.0].map(|share| census.seconds(share));
    println!("{matches} matches, {} unfinished, {} turns", census.unfinished, census.turns);
    println!("Seconds: median {median}, 10% under {short}, 10% over {long}, longest {longest}");
    println!("Wins by seat: {}", shares(&census.wins[..6], matches));
    println!("One, two and three hunters: {}", shares(&census.hunters, census.hunters.iter().sum()));
    println!("Chaos: {}", shares(&[census.chaos_turns], census.turns));
    for ends in CATEGORIES.windows(2) {
        let (counts, names) = (&census.effects[ends[0]..ends[1]], &Effect::NAMES[ends[0]..ends[1]]);
        let all = counts.iter().sum();
        println!("{} of turns: {names:?} {}", shares(&[all], census.turns - census.chaos_turns), shares(counts, all));
    }
    println!("Knockouts by {:?}: {}", Cause::NAMES, shares(&census.knockouts, census.knockouts.iter().sum()));
    println!("Slams that hit: {}", shares(&census.knockouts[..1], census.slams));
    for skill in [Skill::Easy, Skill::Hard] {
        let mut settings = Settings::DEFAULT;
        settings.set(Setting::BotSkill as usize, skill as u16 * 100);
        println!("With {skill:?} bots, median seconds: {}", Census::of(&settings, matches.div_ceil(10)).seconds(0.5));
    }
    census.unfinished == 0
}

fn players(matches: u32) -> bool {
    use Skill::{Easy, Hard, Normal};
    let duelled = [[Hard, Easy], [Hard, Normal], [Normal, Easy]].map(|skills| (skills, duels(skills, matches)));
    duelled.iter().for_each(|(skills, share)| println!("{skills:?}: the first wins {:.1}% of duels", share * 100.0));
    for style in
        [Style::Still, Style::CirclesTheRim, Style::Hammers].into_iter().chain([Easy, Normal, Hard].map(Style::Like))
    {
        let results = |level, matches| {
            let deal = |seed| Deal { seed: seed * 100, level, level_count: RUNGS, ..Deal::default() };
            let ends = Vec::from_iter((0..matches).map(|seed| Person::new(style, seed).play(&deal(seed)).standing()));
            let won = ends.iter().filter(|end| end.won()).count() as u32;
            (shares(&[won], matches), ends.iter().map(|end| end.score).sum::<u32>() / matches)
        };
        let ((won, score), [first, last]) =
            (results(0, matches), [1, RUNGS].map(|level| results(level, matches.div_ceil(4)).0));
        println!(
            "{style:?}: wins {won} of default matches, scoring {score}; {first} of the first level, {last} of the last"
        );
    }
    duelled[0].1 >= 0.8
}

/// Every level that can be dealt: each step with each of its seeds.
fn prove() -> bool {
    let deals = (0..LEVEL_SEEDS)
        .flat_map(|seed| (1..=RUNGS).map(move |level| Deal { seed, level, level_count: RUNGS, ..Deal::default() }));
    let lost = Vec::from_iter(deals.filter(|deal| !plan(deal).is_some_and(|commands| wins(deal, &commands))));
    println!("{} levels dealt, and no win found for {}: {lost:?}", LEVEL_SEEDS * RUNGS, lost.len());
    lost.is_empty()
}
