//! Checks replays with the world alone. As wasm, it is `game-ornek/verify`.

#[derive(Debug, serde::Serialize)]
pub struct Summary {
    pub gathered: u32,
}

pub fn verify(replay: &str) -> verifier::Verdict<Summary> {
    verifier::verify(replay, |world: &world::World| Summary { gathered: world.gathered })
}

verifier::export!(world::World, verify, "gathered: number");
