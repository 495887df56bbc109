//! Erases the guests who haven't been seen for `ARCADE_FORGET_GUESTS` days.

use super::erasure;
use crate::arcade::Shared;
use crate::calendar::{DAY_MS, now_ms};
use crate::players::Player;

pub async fn sweep(arcade: Shared) -> sqlx::Result<()> {
    let days = i64::from(arcade.settings.forget_guests);
    if days == 0 {
        return Ok(());
    }
    arcade.sightings.write(&arcade.database).await?;
    // A visit within a day of the one that is written down leaves no mark.
    let before_ms = now_ms() - (days + 1) * DAY_MS;
    let (mut last, mut count) = ((i64::MIN, String::new()), 0);
    let next = "SELECT seen_ms, handle FROM players
        WHERE seen_ms < $1 AND (seen_ms, handle) > ($2, $3) ORDER BY seen_ms, handle LIMIT 1";
    loop {
        let found = arcade.database.read().await?.first(next, &[&before_ms, &last.0, &last.1]).await?;
        let Some(found) = found else { break };
        last = found;
        count += u64::from(forget(arcade, &last.1, before_ms).await?);
    }
    if count > 0 {
        arcade.database.scrub().await;
        tracing::info!("ARCADE_FORGET_GUESTS erased {count} who hadn't been seen for {days} days");
    }
    Ok(())
}

/// Says whether it has. They may have come back a moment ago.
async fn forget(arcade: Shared, handle: &str, before_ms: i64) -> sqlx::Result<bool> {
    let mut transaction = arcade.database.write().await?;
    let Some(guest) = Player::by_handle(&mut transaction, handle).await? else { return Ok(false) };
    let Some(guest) = guest.lock_afresh(&mut transaction).await? else { return Ok(false) };
    let is_away = guest.seen_ms.is_some_and(|seen_ms| seen_ms < before_ms) && !arcade.sightings.has(&guest.id);
    // A winner must be reached, so an entrant is kept for as long again after the draw.
    let entered = "SELECT EXISTS (SELECT 1 FROM entries JOIN contests ON id = contest
        WHERE player = $1 AND COALESCE(drawn_ms, deleted_ms, $2) >= $2)";
    let (is_entrant,): (bool,) = transaction.one(entered, &[&guest.id, &before_ms]).await?;
    if !(guest.is_guest() && is_away) || is_entrant {
        return Ok(false);
    }
    erasure::delete(arcade, transaction, &guest).await?;
    Ok(true)
}
