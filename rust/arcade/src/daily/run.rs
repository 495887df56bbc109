//! A run's replay, which anyone can read unless its day is sealed.

use super::game::DailyGame;
use super::overlay::Overlay;
use super::places::Board;
use crate::arcade::Shared;
use crate::http::Segment;
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use crate::{naming, random};
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Run {
    score: i64,
    replay: String,
    /// Its player's. Show it as text.
    name: String,
    game: String,
    day: i64,
}

/// A row's replay, for `watch()` or `ghost`
///
/// On a contest's day it is `sealed` for all but its own player, until that day's board has closed.
#[utoipa::path(get, path = "/runs/{run}", security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    params(("run" = String, Path)),
    responses((status = 200, description = "The run", body = Run)))]
pub async fn run(
    State(arcade): State<Shared>,
    reader: Answer<Option<Player>>,
    Segment(id): Segment,
) -> Answer<Json<Run>> {
    let missing = || Reason::NotFound.because("There is no such run.");
    if !random::could_be(&id) {
        return Err(missing());
    }
    let statement = "SELECT score, replay, player, name, game, day
        FROM runs JOIN attempts USING (ticket) JOIN players ON players.id = player
        WHERE runs.id = $1 AND hidden_ms IS NULL AND banned_ms IS NULL";
    let transaction = &mut arcade.database.read().await?;
    let (score, replay, player, mut name, game, day): (_, _, String, _, String, _) =
        transaction.first(statement, &[&id]).await?.ok_or_else(missing)?;
    let board = Board { game: DailyGame::of(&game)?, day };
    // Only here does it matter who is asking, or that their token is bad.
    if Overlay::find(transaction, &arcade.settings, board).await?.is_sealed && reader?.is_none_or(|it| it.id != player)
    {
        return Err(Reason::Sealed.because("This run is in a contest. It can be watched an hour after its day ends."));
    }
    naming::show(transaction, vec![(&player, &mut name)]).await?;
    Ok(Json(Run { score, replay, name, game, day }))
}
