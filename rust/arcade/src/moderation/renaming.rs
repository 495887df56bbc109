//! Lets staff give a player a name, and lock it.

use super::player::{self, AdminPlayer};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::Transaction;
use crate::http::{Payload, Segment};
use crate::naming;
use crate::players::{Player, check_name};
use crate::refusal::{Answer, Reason};
use crate::rooms::removal;
use crate::staff::{Deed, Staff};
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Renaming {
    /// Without it they keep theirs, and if it is empty they get a made-up one.
    name: Option<String>,
    /// While it is locked, neither the player nor their account's token can change it.
    is_locked: bool,
}

/// Renames a player, and locks or unlocks their name
///
/// No rule refuses a name that staff give. But one that the player had before is their own again, so undoing a
/// renaming never puts a rude name on a board.
#[utoipa::path(put, path = "/admin/players/{id}/name", operation_id = "rename_player", security(("admin" = [])),
    params(("id" = String, Path)), request_body = Renaming,
    responses((status = 200, description = "The player", body = AdminPlayer)))]
pub async fn rename(
    State(arcade): State<Shared>,
    staff: Staff,
    Segment(handle): Segment,
    Payload(Renaming { name, is_locked }): Payload<Renaming>,
) -> Answer<Json<AdminPlayer>> {
    let mut transaction = arcade.database.write().await?;
    let player = player::lock(&mut transaction, &handle).await?;
    let deed = |kind| Deed { kind, player: Some(player.id.clone()), ..Deed::default() };
    let moment_if = |is_set| if is_set { now_ms() } else { 0 };
    if let Some(wish) = name.filter(|name| *name != player.name) {
        let (name, is_given) = settle(&mut transaction, &player, wish).await?;
        if name != player.name {
            let update = "UPDATE players SET name = $2, name_given_ms = NULLIF(CAST($3 AS BIGINT), 0) WHERE id = $1";
            transaction.run(update, &[&player.id, &name, &moment_if(is_given)]).await?;
            let deed = Deed { was: Some(player.name.clone()), became: Some(name), ..deed("rename") };
            staff.record(&mut transaction, deed).await?;
        }
    }
    if is_locked != player.is_name_locked {
        let update = "UPDATE players SET name_locked_ms = NULLIF(CAST($2 AS BIGINT), 0) WHERE id = $1";
        transaction.run(update, &[&player.id, &moment_if(is_locked)]).await?;
        staff.record(&mut transaction, deed(if is_locked { "lock" } else { "unlock" })).await?;
    }
    let renamed = Player::get(&mut transaction, &player.id).await?;
    let shown = AdminPlayer::get(&mut transaction, &player.id).await?;
    transaction.commit().await?;
    removal::rename(arcade, &renamed).await;
    Ok(Json(shown))
}

/// The name that a wish comes to, and whether it is of the staff's own choosing.
async fn settle(transaction: &mut Transaction, player: &Player, wish: String) -> Answer<(String, bool)> {
    if wish.trim().is_empty() {
        return Ok((naming::stand_in(&player.id, &player.name), false));
    }
    let statement = "SELECT was, became FROM deeds WHERE player = $1 AND kind = 'rename' ORDER BY at_ms, id";
    let earlier: Vec<(String, String)> = transaction.all(statement, &[&player.id]).await?;
    let mut names = earlier.iter().flat_map(|(was, became)| [(was, false), (became, true)]);
    // A name of an old release may break today's rules, and must still come back.
    let name = match check_name(&wish) {
        _ if names.clone().any(|(name, _)| *name == wish) => wish,
        checked => checked.map_err(|why| Reason::BadRequest.because(why).about("name"))?,
    };
    let is_given = names.find(|&(known, _)| *known == name).is_none_or(|(_, is_given)| is_given);
    Ok((name, is_given))
}
