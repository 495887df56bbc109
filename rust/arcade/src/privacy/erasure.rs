//! Erases a player. The database's own triggers take all that is theirs along with their row.

use crate::arcade::Shared;
use crate::database::Transaction;
use crate::http::Done;
use crate::players::{GuestCookie, Player, remains};
use crate::refusal::Answer;
use crate::rooms::{Farewell, removal};
use crate::tally;
use axum::Json;
use axum::extract::State;
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, HeaderName};

/// Erases the player from every table and room, and ends their cookies and tokens
///
/// It can't be undone. A guest's token then gets `no-player`, and an account's token that was issued before gets
/// `erased`, also if this is sent again. A newer token begins an empty player, who keeps the day's used attempts and any ban.
#[utoipa::path(delete, path = "/me", operation_id = "erase_me",
    responses((status = 200, description = "The player is gone", body = Done)))]
pub async fn own(
    State(arcade): State<Shared>,
    headers: HeaderMap,
    player: Player,
) -> Answer<(Option<[(HeaderName, String); 1]>, Json<Done>)> {
    let mut transaction = arcade.database.write().await?;
    if let Some(player) = player.lock_afresh(&mut transaction).await? {
        erase(arcade, transaction, &player).await?;
    }
    // Beside a token, the cookie may be another guest's.
    let cookie = GuestCookie::read(arcade, &headers).filter(|cookie| player.ids().any(|id| *id == cookie.id));
    Ok((cookie.map(|cookie| [(SET_COOKIE, cookie.removal(arcade))]), Json(Done {})))
}

/// The transaction must have the player to itself. This commits it.
pub async fn erase(arcade: Shared, transaction: Transaction, player: &Player) -> sqlx::Result<()> {
    delete(arcade, transaction, player).await?;
    arcade.database.scrub().await;
    Ok(())
}

/// The same, for one of many. Call `Database::scrub` after the last.
pub async fn delete(arcade: Shared, mut transaction: Transaction, player: &Player) -> sqlx::Result<()> {
    tally::hold_places(&mut transaction).await?;
    remains::leave(arcade, &mut transaction, player).await?;
    transaction.run("DELETE FROM players WHERE id = $1", &[&player.id]).await?;
    transaction.commit().await?;
    for id in player.ids() {
        arcade.limits.storage.forget(id);
        arcade.sightings.forget(id);
    }
    removal::put_out(arcade, player, Farewell::Erased).await;
    Ok(())
}
