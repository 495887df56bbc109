//! A day's whole board, a page at a time, and the runs that are hidden from it.

use super::cursor::{self, After, PAGE};
use super::player;
use super::run::AdminRun;
use crate::arcade::Shared;
use crate::calendar;
use crate::daily::board::Which;
use crate::daily::pages::{self, Key};
use crate::daily::{Board, DailyGame};
use crate::http::{Params, Segment};
use crate::refusal::Answer;
use crate::staff::Staff;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use std::collections::HashMap;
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
    let last = Key { score, set_ms, player: player::id_of(transaction, &handle).await? };
    let mut bests = pages::after(transaction, board.ladder(), &last, PAGE + 1).await?;
    let next = cursor::cut(&mut bests, |best| (best.key.score, best.key.set_ms, best.handle.clone()));
    let places: HashMap<_, _> = bests.iter().map(|best| (best.key.score, best.place)).collect();
    let runs = AdminRun::all(transaction, &Vec::from_iter(bests.into_iter().map(|best| best.run))).await?;
    let rows = runs.into_iter().filter_map(|run| Some(PlacedRun { place: *places.get(&run.score)?, run })).collect();
    Ok(Json(AdminBoard { day: board.day, players: board.ladder().players(transaction).await?, rows, next }))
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
