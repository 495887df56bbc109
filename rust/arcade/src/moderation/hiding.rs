//! Gives staff a run to watch, and takes it off its board or puts it back. It is kept either way, so its ticket stays
//! used and a copy of it is still known.

use super::run::{self, AdminRun};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::http::Segment;
use crate::refusal::Answer;
use crate::staff::{Deed, Staff};
use crate::tally;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct RunToWatch {
    #[serde(flatten)]
    run: AdminRun,
    replay: String,
}

/// Any run with its replay, even one that is hidden, sealed or a banned player's
#[utoipa::path(get, path = "/admin/runs/{run}", operation_id = "admin_run", security(("admin" = [])),
    params(("run" = String, Path)), responses((status = 200, description = "The run", body = RunToWatch)))]
pub async fn watch(State(arcade): State<Shared>, _: Staff, Segment(id): Segment) -> Answer<Json<RunToWatch>> {
    let transaction = &mut arcade.database.read().await?;
    let run = AdminRun::get(transaction, &id).await?;
    let (replay,) = transaction.one("SELECT replay FROM runs WHERE id = $1", &[&id]).await?;
    Ok(Json(RunToWatch { run, replay }))
}

/// Hides a run, so that its player's next best takes its place
#[utoipa::path(put, path = "/admin/runs/{run}/hidden", operation_id = "hide_run", security(("admin" = [])),
    params(("run" = String, Path)), responses((status = 200, description = "The run", body = AdminRun)))]
pub async fn hide(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<AdminRun>> {
    set(arcade, staff, id, true).await.map(Json)
}

/// Shows a hidden run again
#[utoipa::path(delete, path = "/admin/runs/{run}/hidden", operation_id = "show_run", security(("admin" = [])),
    params(("run" = String, Path)), responses((status = 200, description = "The run", body = AdminRun)))]
pub async fn show(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<AdminRun>> {
    set(arcade, staff, id, false).await.map(Json)
}

async fn set(arcade: Shared, staff: Staff, id: String, is_hidden: bool) -> Answer<AdminRun> {
    let mut transaction = arcade.database.write().await?;
    let player = run::lock(&mut transaction, &id).await?;
    let before = AdminRun::get(&mut transaction, &id).await?;
    if before.is_hidden == is_hidden {
        return Ok(before);
    }
    tally::hold_places(&mut transaction).await?;
    if is_hidden {
        let update = "UPDATE runs SET hidden_ms = $2, hidden_from = $3 WHERE id = $1";
        transaction.run(update, &[&id, &now_ms(), &format!("{}/{}", before.game, before.day)]).await?;
    } else {
        transaction.run("UPDATE runs SET hidden_ms = NULL, hidden_from = NULL WHERE id = $1", &[&id]).await?;
    }
    tally::recount(&mut transaction, &player).await?;
    let after = AdminRun::get(&mut transaction, &id).await?;
    let (kind, was) = (if is_hidden { "hide" } else { "show" }, Some(before.score.to_string()));
    staff.record(&mut transaction, Deed { kind, player: Some(player), subject: Some(id), was, became: None }).await?;
    transaction.commit().await?;
    Ok(after)
}
