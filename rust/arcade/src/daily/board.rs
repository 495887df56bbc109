//! What anyone can read: a day's top ten with their own place, and any run's replay.

use super::attempts;
use super::contest::Contest;
use super::places::{Board, Standing};
use crate::arcade::Shared;
use crate::database::Transaction;
use crate::http::{Params, Segment};
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use crate::{calendar, random};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// As YYYYMMDD. Without it, today. A number that is no date has an empty board.
    #[param(nullable = false, format = Int64, maximum = 4294967295_u32)]
    day: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = Board)]
pub struct Shown {
    day: i64,
    players: i64,
    attempts_left: i64,
    #[schema(max_items = 10)]
    top: Vec<Row>,
    #[schema(required)]
    you: Option<Row>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Row {
    place: i64,
    /// Show it as text.
    name: String,
    score: i64,
    run: String,
    is_you: bool,
}

/// A day's top ten, and the player's own place
#[utoipa::path(get, path = "/daily/{game}", security((), ("guest" = []), ("account" = [])),
    params(("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"), Which),
    responses((status = 200, description = "Equal scores share a place", body = Shown)))]
pub async fn board(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment(game): Segment,
    Params(Which { day }): Params<Which>,
) -> Answer<Json<Shown>> {
    let today = calendar::today(&arcade.settings.zone);
    let board = Board { contest: Contest::of(&game)?, day: day.map_or(today, i64::from) };
    let transaction = &mut arcade.database.read().await?;
    let (top, players) = (top_ten(transaction, board, player.as_ref()).await?, board.players(transaction).await?);
    let (mut you, mut left) = (None, i64::from(arcade.settings.attempts));
    if let Some(Player { id, name, .. }) = player {
        let standing = board.standing(transaction, &id).await?;
        you = standing.map(|Standing { place, score, run, .. }| Row { place, name, score, run, is_you: true });
        (left, _) = attempts::left(arcade, transaction, &id, board).await?;
    }
    Ok(Json(Shown { day: board.day, players, attempts_left: if board.day == today { left } else { 0 }, top, you }))
}

/// Equal scores share a place, and the earlier is listed first.
async fn top_ten(transaction: &mut Transaction, board: Board, reader: Option<&Player>) -> sqlx::Result<Vec<Row>> {
    let statement = "SELECT player, (SELECT name FROM players WHERE id = player), score, run FROM bests
        WHERE game = $1 AND day = $2 ORDER BY score DESC, set_ms LIMIT 10";
    let found: Vec<(String, String, i64, String)> =
        transaction.all(statement, &[&board.contest.game, &board.day]).await?;
    let mut rows = Vec::<Row>::new();
    for (id, name, score, run) in found {
        let place = 1 + rows.iter().filter(|above| above.score > score).count() as i64;
        rows.push(Row { place, name, score, run, is_you: reader.is_some_and(|reader| reader.id == id) });
    }
    Ok(rows)
}

#[derive(Serialize, ToSchema)]
pub struct Run {
    score: i64,
    replay: String,
}

/// A row's replay, for `watch()` or `ghost`
#[utoipa::path(get, path = "/runs/{run}", security(()), params(("run" = String, Path)),
    responses((status = 200, description = "The run", body = Run)))]
pub async fn run(State(arcade): State<Shared>, Segment(id): Segment) -> Answer<Json<Run>> {
    let missing = || Reason::NotFound.because("There is no such run.");
    if !random::could_be(&id) {
        return Err(missing());
    }
    let found = arcade.database.read().await?.first("SELECT score, replay FROM runs WHERE id = $1", &[&id]).await?;
    found.map(|(score, replay)| Json(Run { score, replay })).ok_or_else(missing)
}
