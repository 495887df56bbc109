//! Puts a player who is banned or erased out of this instance's rooms.

use super::door::Event;
use super::line::Farewell;
use crate::arcade::Shared;
use crate::players::Player;
use std::collections::HashMap;

const BATCH: usize = 128;

/// Whatever is asked of a room afterwards has no trace of them.
pub async fn put_out(arcade: Shared, player: &Player, farewell: Farewell) {
    for room in arcade.rooms.all() {
        // A room that has closed has nobody in it.
        let _ = room.door.inbox.send(Event::PutOut(player.clone(), farewell)).await;
    }
}

/// Asks the database about everyone whom a room knows, since another instance may have banned or erased them.
pub async fn review(arcade: Shared) -> sqlx::Result<()> {
    let mut known = HashMap::new();
    for room in arcade.rooms.all() {
        known.extend(room.door.everyone().await.into_iter().map(|player| (player.handle.clone(), player)));
    }
    if known.is_empty() {
        return Ok(());
    }
    let statement = "SELECT handle,
          (SELECT banned_ms FROM players AS own WHERE own.id = COALESCE(players.merged_into, players.id)) IS NOT NULL
        FROM players WHERE handle IN ($ALL)";
    let handles = Vec::from_iter(known.keys().cloned());
    let mut is_banned = HashMap::<String, bool>::new();
    for batch in handles.chunks(BATCH) {
        is_banned.extend(arcade.database.read().await?.all_among::<(String, bool)>(statement, batch).await?);
    }
    for (handle, player) in known {
        match is_banned.get(&handle) {
            Some(false) => {}
            Some(true) => put_out(arcade, &player, Farewell::Banned).await,
            None => put_out(arcade, &player, Farewell::Erased).await,
        }
    }
    Ok(())
}
