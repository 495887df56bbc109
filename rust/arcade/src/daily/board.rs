//! What anyone can read: a day's top ten with their own place, and any run's replay.

use super::attempts;
use super::contest::Contest;
use super::places::Board;
use crate::arcade::Shared;
use crate::http::{Params, Segment};
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Which {
    day: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    place: i64,
    name: String,
    score: i64,
    run: String,
    is_you: bool,
}

pub async fn board(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment(game): Segment,
    Params(Which { day }): Params<Which>,
) -> Answer<Json<Value>> {
    let (database, today) = (&arcade.database.reader, arcade.settings.today());
    let board = Board { contest: Contest::of(&game)?, day: day.map_or(today, i64::from) };
    let top = top_ten(arcade, &board, player.as_ref()).await?;
    let (mut best, mut used) = (None, 0);
    if let Some(player) = &player {
        best = board.best_of(database, &player.id).await?;
        used = attempts::used(database, &player.id, &game, board.day).await?;
    }
    let (place, players) = board.place_of(database, best.as_ref().map_or(0, |(score, _)| *score)).await?;
    let you = player.zip(best).map(|(Player { name, .. }, (score, run))| Row { place, name, score, run, is_you: true });
    let left = if board.day == today { (i64::from(arcade.settings.attempts) - used).max(0) } else { 0 };
    Ok(Json(json!({ "day": board.day, "players": players, "attemptsLeft": left, "top": top, "you": you })))
}

/// Equal scores share a place, and the earlier is listed first.
async fn top_ten(arcade: Shared, board: &Board, reader: Option<&Player>) -> sqlx::Result<Vec<Row>> {
    let found: Vec<(String, String, i64, String)> = sqlx::query_as(
        "SELECT player, (SELECT name FROM players WHERE id = player), score, run FROM bests
         WHERE game = $1 AND day = $2 ORDER BY score DESC, set_ms LIMIT 10",
    )
    .bind(board.contest.game)
    .bind(board.day)
    .fetch_all(&arcade.database.reader)
    .await?;
    let mut rows = Vec::<Row>::new();
    for (id, name, score, run) in found {
        let place = 1 + rows.iter().filter(|above| above.score > score).count() as i64;
        rows.push(Row { place, name, score, run, is_you: reader.is_some_and(|reader| reader.id == id) });
    }
    Ok(rows)
}

pub async fn run(State(arcade): State<Shared>, Segment(id): Segment) -> Answer<Json<Value>> {
    let missing = || Reason::NotFound.because("There is no such run.");
    if !random::could_be(&id) {
        return Err(missing());
    }
    let found = sqlx::query_as("SELECT score, replay FROM runs WHERE id = $1").bind(id);
    let (score, replay): (i64, String) = found.fetch_optional(&arcade.database.reader).await?.ok_or_else(missing)?;
    Ok(Json(json!({ "score": score, "replay": replay })))
}
