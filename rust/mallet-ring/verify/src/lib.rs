//! Checks replays with the world alone. As wasm, it is `game-mallet-ring/verify`.

use sim::Named;
use std::collections::BTreeMap;
use world::{Effect, LIMITS, Settings, World};

#[derive(Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub won: bool,
    pub knockouts: u32,
    pub turns_survived: u32,
    /// Each number that differs from the deal's own, `people` among them. A ranked match has just the host's.
    pub rules: BTreeMap<String, f64>,
    pub fixed_turns: u32,
}

pub fn verify(replay: &str) -> verifier::Verdict<Summary> {
    let mut settings = Settings::DEFAULT;
    let mut verified = verifier::verify(replay, |world: &World| {
        let tally = world.fighters[0].tally;
        settings = world.settings;
        Summary {
            won: world.has_won(0),
            knockouts: tally.knockouts,
            turns_survived: tally.turns_survived,
            rules: BTreeMap::new(),
            fixed_turns: world.fixed_turns,
        }
    })?;
    verified.summary.rules =
        differences(&settings, &Settings::of_level(verified.deal.level, verified.deal.level_count));
    Ok(verified)
}

fn differences(played: &Settings, dealt: &Settings) -> BTreeMap<String, f64> {
    let weights = Effect::NAMES.iter().map(|effect| format!("{}.weight", effect.to_lowercase()));
    let names = LIMITS.iter().map(|&(name, _)| name.to_owned()).chain(weights);
    let values = |settings: &Settings| settings.numbers.into_iter().chain(settings.weights);
    let both = names.zip(values(played).zip(values(dealt)));
    both.filter(|(_, (ours, usual))| ours != usual).map(|(name, (ours, _))| (name, f64::from(ours) / 100.0)).collect()
}

verifier::export!(
    World,
    verify,
    "won: boolean; knockouts: number; turnsSurvived: number; rules: Record<string, number>; fixedTurns: number"
);
