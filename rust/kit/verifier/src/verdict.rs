//! What a sound replay gives.

use crate::Refusal;
use crate::fingerprint::Fingerprint;
use crate::screening::{claimed_deal, unwritable, without_white_space};
use serde::Serialize;
use sim::replay::Length;
use sim::{Deal, Replay, Rules, Status, TICK_MS};

pub type Verdict<Summary> = Result<Verified<Summary>, Refusal>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Random,
    Levels,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Complete,
    Failed,
    /// The commands ran out before the round did.
    Abandoned,
}

/// `verdict.d.ts` describes it to JavaScript.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verified<Summary> {
    pub game_id: String,
    pub mode: Mode,
    /// 1 in random mode.
    pub level: u32,
    pub block: u32,
    pub edition: &'static str,
    pub score: u32,
    /// What is the game's own.
    #[serde(flatten)]
    pub summary: Summary,
    /// From the first input, on the round's clock, which stops in a pause.
    pub play_ms: u32,
    pub outcome: Outcome,
    /// Equal for rounds on one block that score the same points at the same intervals.
    pub fingerprint: String,
    /// The whole setup, as it was dealt.
    #[serde(skip)]
    pub deal: Deal,
}

/// No replay of this world has more characters.
pub fn longest<World: Rules>() -> usize {
    World::Length::CHARACTERS
}

/// `summarise` reads the world as the replay leaves it. White space in the text is ignored.
pub fn verify<World: Rules, Summary>(text: &str, summarise: impl FnOnce(&World) -> Summary) -> Verdict<Summary> {
    let (text, mut replay) = (without_white_space(text), Replay::<World>::new(&Deal::default()));
    if text.len() > longest::<World>() || !replay.read(text.as_bytes()) {
        return Err(claimed_deal::<World>(&text).err().unwrap_or_else(unwritable));
    }

    let deal = replay.deal;
    let mut world = World::new(&deal);
    world.go_back(replay.age());
    let mut fingerprint = Fingerprint::new(World::GAME, deal.edition, &world.standing());
    for &command in replay.commands() {
        world.play(command);
        fingerprint.follow(&world.standing());
    }

    let standing = world.standing();
    Ok(Verified {
        game_id: format!("game-{}", World::GAME),
        mode: if deal.level == 0 { Mode::Random } else { Mode::Levels },
        level: deal.level.max(1),
        block: standing.block,
        edition: World::EDITIONS[World::edition(&deal)],
        score: standing.score,
        summary: summarise(&world),
        play_ms: standing.ticks_played * TICK_MS,
        outcome: match world.status() {
            Status::Over if standing.is_complete(&deal) => Outcome::Complete,
            Status::Over => Outcome::Failed,
            Status::Waiting | Status::Playing => Outcome::Abandoned,
        },
        fingerprint: fingerprint.finish(),
        deal,
    })
}
