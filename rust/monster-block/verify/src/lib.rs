//! Checks replays of Monster Block with the world alone. As wasm, it is `game-monster-block/verify`.

use serde::Serialize;
use sim::Named;
pub use verifier::{Mode, Outcome, Reason, Refusal, Verdict, Verified};
use world::{Kind, World};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub monster: String,
    pub destroyed: u32,
    pub best_combo: u32,
}

/// Plays a replay, and says what it gives. No text makes it panic or hang.
pub fn verify(replay: &str) -> Verdict<Summary> {
    verifier::verify(replay, |World { setup, score, .. }| Summary {
        monster: Kind::NAMES[setup.monster.index()].to_lowercase(),
        destroyed: score.destroyed,
        best_combo: score.best_combo,
    })
}

verifier::export!(world::World, verify, "monster: 'munch' | 'bongo' | 'bolt'; destroyed: number; bestCombo: number");
