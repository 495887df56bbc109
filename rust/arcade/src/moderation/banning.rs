//! Bans a player, or lifts their ban. Nothing of theirs is deleted, so it all counts again afterwards.

use super::player::{self, AdminPlayer};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::http::Segment;
use crate::refusal::Answer;
use crate::rooms::{Farewell, removal};
use crate::staff::{Deed, Staff};
use crate::tally;
use axum::Json;
use axum::extract::State;

/// Bans a player: takes them off every board, and puts them out of every room
#[utoipa::path(put, path = "/admin/players/{id}/ban", operation_id = "ban_player", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The player", body = AdminPlayer)))]
pub async fn ban(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<AdminPlayer>> {
    set(arcade, staff, &id, true).await.map(Json)
}

/// Lifts a ban, which puts the player's runs back
#[utoipa::path(delete, path = "/admin/players/{id}/ban", operation_id = "unban_player", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The player", body = AdminPlayer)))]
pub async fn unban(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<AdminPlayer>> {
    set(arcade, staff, &id, false).await.map(Json)
}

async fn set(arcade: Shared, staff: Staff, handle: &str, is_banned: bool) -> Answer<AdminPlayer> {
    let mut transaction = arcade.database.write().await?;
    let player = player::lock(&mut transaction, handle).await?;
    if player.is_banned != is_banned {
        tally::hold_places(&mut transaction).await?;
        let update = "UPDATE players SET banned_ms = NULLIF($2, 0) WHERE id = $1";
        transaction.run(update, &[&player.id, &if is_banned { now_ms() } else { 0 }]).await?;
        tally::recount(&mut transaction, &player.id).await?;
        let kind = if is_banned { "ban" } else { "unban" };
        staff.record(&mut transaction, Deed { kind, player: Some(player.id.clone()), ..Deed::default() }).await?;
    }
    let shown = AdminPlayer::get(&mut transaction, &player.id).await?;
    transaction.commit().await?;
    if is_banned {
        removal::put_out(arcade, &player, Farewell::Banned).await;
    }
    Ok(shown)
}
