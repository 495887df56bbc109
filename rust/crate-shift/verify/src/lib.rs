//! Checks replays with the world alone. As wasm, it is `game-crate-shift/verify`.

use sim::Rules;
use world::World;

#[derive(Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub layout: &'static str,
    pub cleared: u32,
    pub rows: u32,
    pub moves: u32,
    pub best_combo: u32,
}

pub fn verify(replay: &str) -> verifier::Verdict<Summary> {
    verifier::verify(replay, |World { depot, score, worker, .. }: &World| Summary {
        layout: World::EDITIONS[depot.layout as usize],
        cleared: score.crates,
        rows: score.rows,
        moves: worker.moves,
        best_combo: score.best_combo,
    })
}

verifier::export!(
    World,
    verify,
    "layout: 'floor' | 'lane'; cleared: number; rows: number; moves: number; bestCombo: number"
);
