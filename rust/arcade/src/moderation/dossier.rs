//! One player for staff: their runs, their export and their erasure.

use super::cursor::{self, After, PAGE};
use super::player::{self, AdminPlayer};
use super::run::{AT_MS, AdminRun};
use crate::arcade::Shared;
use crate::http::{Done, Params, Segment};
use crate::players::Player;
use crate::privacy::erasure;
use crate::privacy::export::{self, Export};
use crate::refusal::Answer;
use crate::staff::{Deed, Staff};
use axum::Json;
use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Dossier {
    player: AdminPlayer,
    runs: Vec<AdminRun>,
    #[schema(required)]
    next: Option<String>,
}

/// A player, and all their runs
#[utoipa::path(get, path = "/admin/players/{id}", operation_id = "admin_player", security(("admin" = [])),
    params(("id" = String, Path), After),
    responses((status = 200, description = "The newest run comes first", body = Dossier)))]
pub async fn read(
    State(arcade): State<Shared>,
    _: Staff,
    Segment(handle): Segment,
    Params(after): Params<After>,
) -> Answer<Json<Dossier>> {
    let (at_ms, run): (i64, String) = after.read()?.unwrap_or((i64::MAX, String::new()));
    let transaction = &mut arcade.database.read().await?;
    let id = player::find(transaction, &handle).await?.id;
    let statement = format!(
        "SELECT {AT_MS}, id FROM attempts JOIN runs USING (ticket) WHERE player = $1 AND ({AT_MS}, id) < ($2, $3)
        ORDER BY 1 DESC, 2 DESC LIMIT {PAGE} + 1"
    );
    let mut rows: Vec<(i64, String)> = transaction.all(&statement, &[&id, &at_ms, &run]).await?;
    let next = cursor::cut(&mut rows, Clone::clone);
    let runs = AdminRun::all(transaction, &Vec::from_iter(rows.into_iter().map(|(_, run)| run))).await?;
    Ok(Json(Dossier { player: AdminPlayer::get(transaction, &id).await?, runs, next }))
}

/// All that is kept of a player, as the file that they would get themselves
#[utoipa::path(get, path = "/admin/players/{id}/export", operation_id = "export_player", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The file", body = Export)))]
pub async fn export(State(arcade): State<Shared>, _: Staff, Segment(handle): Segment) -> Answer<Response> {
    let player = player::find(&mut arcade.database.read().await?, &handle).await?;
    export::file(arcade, &player).await
}

/// Erases a player, which can't be undone
#[utoipa::path(delete, path = "/admin/players/{id}", operation_id = "erase_player", security(("admin" = [])),
    params(("id" = String, Path)),
    responses((status = 200, description = "No player has this id now, whether or not one had", body = Done)))]
pub async fn erase(State(arcade): State<Shared>, staff: Staff, Segment(handle): Segment) -> Answer<Json<Done>> {
    let mut transaction = arcade.database.write().await?;
    if let Some(player) = Player::by_handle(&mut transaction, &handle).await?
        && let Some(player) = player.lock_afresh(&mut transaction).await?
    {
        staff.record(&mut transaction, Deed { kind: "erase", ..Deed::default() }).await?;
        erasure::erase(arcade, transaction, &player).await?;
    }
    Ok(Json(Done {}))
}
