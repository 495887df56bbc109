//! A day's whole board, a page at a time, and the runs that are hidden from it.

use super::cursor::{self, After, PAGE};
use super::player;
use super::run::AdminRun;
use crate::arcade::Shared;
use crate::calendar;
use crate::daily::board::Which;
use crate::daily::{Board, DailyGame};
use crate::http::{Params, Segment};
use crate::refusal::Answer;
use crate::staff::Staff;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct AdminBoard {
    day: i64,
    players: i64,
    rows: Vec<PlacedRun>,
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct PlacedRun {
    #[serde(flatten)]
    run: AdminRun,
    place: i64,
}

#[derive(Serialize, ToSchema)]
pub struct HiddenRuns {
    runs: Vec<AdminRun>,
    #[schema(required)]
    next: Option<String>,
}

fn board(arcade: Shared, game: &str, Which { day }: Which) -> Answer<Board> {
    Ok(Board { game: DailyGame::of(game)?, day: day.map_or_else(|| calendar::today(&arcade.settings.zone), i64::from) })
}

/// A day's board, from the first place down
#[utoipa::path(get, path = "/admin/boards/{game}", operation_id = "admin_board", security(("admin" = [])),
    params(("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"), Which, After),
    responses((status = 200, description = "Equal scores share a place", body = AdminBoard)))]
pub async fn rows(
    State(arcade): State<Shared>,
    _: Staff,
    Segment(game): Segment,
    Params(which): Params<Which>,
    Params(after): Params<After>,
) -> Answer<Json<AdminBoard>> {
    let board = board(arcade, &game, which)?;
    let (score, set_ms, handle): (i64, i64, String) = after.read()?.unwrap_or((i64::MAX, 0, String::new()));
    let transaction = &mut arcade.database.read().await?;
    let last = player::id_of(transaction, &handle).await?;
    // Each part is one short walk along the board's index, however many players share a score.
    let walks = ["score = $3 AND (set_ms, player) > ($4, $5)", "score < $3"].map(|walk| {
        format!(
            "SELECT * FROM (SELECT * FROM bests WHERE game = $1 AND day = $2 AND {walk}
            ORDER BY score DESC, set_ms, player LIMIT {PAGE} + 1) AS walk"
        )
    });
    let statement = format!(
        "SELECT score, set_ms, (SELECT handle FROM players WHERE id = player), player, run,
          (SELECT tally FROM bands WHERE game = $1 AND day = $2 AND shift = 0 AND band = score)
        FROM ({}) AS page ORDER BY score DESC, set_ms, player",
        walks.join(" UNION ALL ")
    );
    let mut bests: Vec<(i64, i64, String, String, String, i64)> =
        transaction.all(&statement, &[&game, &board.day, &score, &set_ms, &last]).await?;
    let next = cursor::cut(&mut bests, |(score, set_ms, handle, ..)| (*score, *set_ms, handle.clone()));

    let first = match bests.first() {
        Some((.., player, _, _)) => board.standing(transaction, player).await?.map_or(1, |standing| standing.place),
        None => 1,
    };
    // No score lies between those of two neighbours, so their places differ by how many share the higher.
    let mut tallies = Vec::from_iter(bests.iter().map(|&(score, .., tally)| (score, tally)));
    tallies.dedup();
    let above = |score| tallies.iter().filter(|&&(other, _)| other > score).map(|(_, tally)| tally).sum::<i64>();
    let runs = AdminRun::all(transaction, &Vec::from_iter(bests.into_iter().map(|(.., run, _)| run))).await?;
    let rows = runs.into_iter().map(|run| PlacedRun { place: first + above(run.score), run }).collect();
    Ok(Json(AdminBoard { day: board.day, players: board.players(transaction).await?, rows, next }))
}

/// The runs that are hidden from a day's board
#[utoipa::path(get, path = "/admin/boards/{game}/hidden", operation_id = "hidden_runs", security(("admin" = [])),
    params(("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"), Which, After),
    responses((status = 200, description = "The last to be hidden comes first", body = HiddenRuns)))]
pub async fn hidden(
    State(arcade): State<Shared>,
    _: Staff,
    Segment(game): Segment,
    Params(which): Params<Which>,
    Params(after): Params<After>,
) -> Answer<Json<HiddenRuns>> {
    let board = format!("{game}/{}", board(arcade, &game, which)?.day);
    let (hidden_ms, id): (i64, String) = after.read()?.unwrap_or((i64::MAX, String::new()));
    let transaction = &mut arcade.database.read().await?;
    let statement = format!(
        "SELECT hidden_ms, id FROM runs WHERE hidden_from = $1 AND (hidden_ms, id) < ($2, $3)
        ORDER BY hidden_ms DESC, id DESC LIMIT {PAGE} + 1"
    );
    let mut rows: Vec<(i64, String)> = transaction.all(&statement, &[&board, &hidden_ms, &id]).await?;
    let next = cursor::cut(&mut rows, Clone::clone);
    let runs = AdminRun::all(transaction, &Vec::from_iter(rows.into_iter().map(|(_, id)| id))).await?;
    Ok(Json(HiddenRuns { runs, next }))
}
