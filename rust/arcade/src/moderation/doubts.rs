//! Lists the runs that are worth a look, and lets staff say that one is fine.

use super::cursor::{self, After, PAGE};
use super::run::{self, AdminRun};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::daily::DailyGame;
use crate::database::Parameter;
use crate::flags;
use crate::http::{Params, Segment};
use crate::refusal::Answer;
use crate::staff::{Deed, Staff};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Among {
    /// `monster-block` or `crate-shift`. Without it, both.
    #[param(nullable = false, example = "monster-block")]
    game: Option<String>,
    /// As YYYYMMDD. Without it, every day.
    #[param(nullable = false, format = Int64, maximum = 4294967295_u32)]
    day: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct FlaggedRuns {
    runs: Vec<AdminRun>,
    #[schema(required)]
    next: Option<String>,
}

/// The flagged runs that are neither dismissed, hidden nor a banned player's
///
/// A flag is a reason to look, and no proof. A run gets its flags a moment after it is handed in.
#[utoipa::path(get, path = "/admin/flags", operation_id = "flagged_runs", security(("admin" = [])), params(Among, After),
    responses((status = 200, description = "The newest day first, and in it the highest score", body = FlaggedRuns)))]
pub async fn list(
    State(arcade): State<Shared>,
    _: Staff,
    Params(Among { game, day }): Params<Among>,
    Params(after): Params<After>,
) -> Answer<Json<FlaggedRuns>> {
    let game = game.filter(|game| !game.is_empty()).map(|game| DailyGame::of(&game)).transpose()?.map(|it| it.slug);
    let (first_day, last_day) = day.map_or((0, i64::MAX), |day| (day.into(), day.into()));
    let start = (last_day, i64::MAX, String::new());
    let (day, score, run) = after.read()?.filter(|after| *after < start).unwrap_or(start);
    let statement = format!(
        "SELECT day, score, run FROM doubts WHERE is_open = 1 AND (day, score, run) < ($1, $2, $3) AND day >= $4 {}
        ORDER BY day DESC, score DESC, run DESC LIMIT {}",
        if game.is_some() { "AND game = $5" } else { "" },
        PAGE + 1
    );
    let mut values: Vec<&dyn Parameter> = vec![&day, &score, &run, &first_day];
    values.extend(game.iter().map(|game| game as &dyn Parameter));
    let transaction = &mut arcade.database.read().await?;
    let mut rows: Vec<(i64, i64, String)> = transaction.all(&statement, &values).await?;
    let next = cursor::cut(&mut rows, Clone::clone);
    let runs = AdminRun::all(transaction, &Vec::from_iter(rows.into_iter().map(|(.., run)| run))).await?;
    Ok(Json(FlaggedRuns { runs, next }))
}

/// Takes a run that looks fine off that list. It keeps its flags, and comes back if it gets one of another kind
#[utoipa::path(put, path = "/admin/runs/{run}/dismissed", operation_id = "dismiss_run", security(("admin" = [])),
    params(("run" = String, Path)), responses((status = 200, description = "The run", body = AdminRun)))]
pub async fn dismiss(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<AdminRun>> {
    set(arcade, staff, id, true).await.map(Json)
}

/// Puts a dismissed run back on that list
#[utoipa::path(delete, path = "/admin/runs/{run}/dismissed", operation_id = "undismiss_run", security(("admin" = [])),
    params(("run" = String, Path)), responses((status = 200, description = "The run", body = AdminRun)))]
pub async fn undismiss(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<AdminRun>> {
    set(arcade, staff, id, false).await.map(Json)
}

async fn set(arcade: Shared, staff: Staff, id: String, is_dismissed: bool) -> Answer<AdminRun> {
    let mut transaction = arcade.database.write().await?;
    let player = run::lock(&mut transaction, &id).await?;
    let update = format!(
        "UPDATE doubts SET dismissed_ms = NULLIF(CAST($2 AS BIGINT), 0) WHERE run = $1 AND dismissed_ms {} RETURNING run",
        if is_dismissed { "IS NULL" } else { "IS NOT NULL" }
    );
    if transaction.first::<(String,)>(&update, &[&id, &if is_dismissed { now_ms() } else { 0 }]).await?.is_some() {
        flags::recount(&mut transaction, &player).await?;
        let kind = if is_dismissed { "dismiss" } else { "undismiss" };
        let deed = Deed { kind, player: Some(player), subject: Some(id.clone()), ..Deed::default() };
        staff.record(&mut transaction, deed).await?;
    }
    let run = AdminRun::get(&mut transaction, &id).await?;
    transaction.commit().await?;
    Ok(run)
}
