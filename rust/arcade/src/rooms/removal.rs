//! Puts a player who is banned or erased out of this instance's rooms, and tells them of a new name.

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

pub async fn rename(arcade: Shared, player: &Player) {
    for room in arcade.rooms.all() {
        let _ = room.door.inbox.send(Event::Renamed(player.clone())).await;
    }
}

/// Asks the database about everyone whom a room knows, since another instance may have banned, erased or renamed them.
pub async fn review(arcade: Shared) -> sqlx::Result<()> {
    let mut known = HashMap::new();
    for room in arcade.rooms.all() {
        known.extend(room.door.everyone().await.into_iter().map(|player| (player.handle.clone(), player)));
    }
    if known.is_empty() {
        return Ok(());
    }
    let statement = "SELECT known.handle, own.banned_ms IS NOT NULL, own.name, own.name_given_ms IS NOT NULL
        FROM players AS known JOIN players AS own ON own.id = COALESCE(known.merged_into, known.id)
        WHERE known.handle IN ($ALL)";
    let handles = Vec::from_iter(known.keys().cloned());
    let mut stored = HashMap::new();
    for batch in handles.chunks(BATCH) {
        let rows: Vec<(String, bool, String, bool)> = arcade.database.read().await?.all_among(statement, batch).await?;
        stored
            .extend(rows.into_iter().map(|(handle, is_banned, name, is_given)| (handle, (is_banned, name, is_given))));
    }
    for (handle, player) in known {
        match stored.get(&handle) {
            Some((true, ..)) => put_out(arcade, &player, Farewell::Banned).await,
            Some((false, name, is_given)) if player.is_named(name, *is_given) => {}
            Some(_) => {
                let renamed = Player::by_handle(&mut arcade.database.read().await?, &handle).await?;
                if let Some(renamed) = renamed {
                    rename(arcade, &renamed).await;
                }
            }
            None => put_out(arcade, &player, Farewell::Erased).await,
        }
    }
    Ok(())
}
