//! One save for each player and game. The server reads only its label: merging is the page's, which has the game's own code.

use crate::arcade::Shared;
use crate::http::{Payload, Segment};
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

const GAMES: [&str; 3] = ["monster-block", "crate-shift", "mallet-ring"];
const MOST_BYTES: usize = 1 << 20;

/// Version 0 is no save at all.
#[derive(Serialize)]
pub struct Stored {
    version: i64,
    state: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
pub struct Offered {
    /// The one that its writer last saw.
    version: u32,
    state: Box<RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Label {
    game_id: String,
}

fn check_game(game: &str) -> Answer<()> {
    if GAMES.contains(&game) { Ok(()) } else { Err(Reason::NotFound.because("There is no such game.")) }
}

pub async fn read(State(arcade): State<Shared>, player: Player, Segment(game): Segment) -> Answer<Json<Stored>> {
    check_game(&game)?;
    let row: Option<(i64, String)> = sqlx::query_as("SELECT version, state FROM saves WHERE player = $1 AND game = $2")
        .bind(player.id)
        .bind(game)
        .fetch_optional(&arcade.database.reader)
        .await?;
    let Some((version, state)) = row else { return Ok(Json(Stored { version: 0, state: None })) };
    let state = RawValue::from_string(state).map_err(|error| sqlx::Error::Decode(error.into()))?;
    Ok(Json(Stored { version, state: Some(state) }))
}

pub async fn write(
    State(arcade): State<Shared>,
    player: Player,
    Segment(game): Segment,
    Payload(Offered { version, state }): Payload<Offered, MOST_BYTES>,
) -> Answer<Json<Value>> {
    check_game(&game)?;
    let label = serde_json::from_str::<Label>(state.get()).ok().filter(|_| state.get().starts_with('{'));
    if label.is_none_or(|label| label.game_id.strip_prefix("game-") != Some(&game)) {
        return Err(Reason::BadRequest.because("state must be a save of this game, as og-state-change gives it."));
    }
    let statement = match version {
        0 => "INSERT INTO saves VALUES ($1, $2, $3 + 1, $4) ON CONFLICT DO NOTHING",
        _ => "UPDATE saves SET version = $3 + 1, state = $4 WHERE player = $1 AND game = $2 AND version = $3",
    };
    let query = sqlx::query(statement).bind(player.id).bind(game).bind(i64::from(version)).bind(state.get());
    if query.execute(&arcade.database.writer).await?.rows_affected() == 0 {
        return Err(Reason::StaleSave.because("The save has changed. Read it, merge, and write again."));
    }
    Ok(Json(json!({ "version": i64::from(version) + 1 })))
}
