//! Notes when a guest was last seen, and how long an account's tokens last. A request only leaves a note in memory, so no
//! read waits for a write or fails with one.

use super::jwt::Dates;
use super::player::Player;
use crate::calendar::{DAY_MS, now_ms};
use crate::database::Database;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Other writers wait for one batch.
const BATCH: usize = 100;

/// By player, what waits to be written: a guest's `seen_ms`, or an account's `token_expires_ms`.
#[derive(Default)]
pub struct Sightings(Mutex<BTreeMap<String, (Player, i64)>>);

impl Sightings {
    /// It costs a write a day at most, but for an account whose tokens have no `iat`: one for each newer token.
    pub fn note(&self, player: &Player) {
        let (stored, now, slack) = match player.token {
            None => (player.seen_ms, now_ms(), DAY_MS),
            Some(Dates { issued_ms, expires_ms }) => {
                (player.token_expires_ms, expires_ms, issued_ms.map_or(0, |_| DAY_MS))
            }
        };
        if stored.is_none_or(|stored| now - slack > stored) {
            let mut notes = self.0.lock().unwrap();
            let (_, noted) = notes.entry(player.id.clone()).or_insert_with(|| (player.clone(), now));
            *noted = now.max(*noted);
        }
    }

    pub fn waiting(&self, id: &str) -> Option<i64> {
        self.0.lock().unwrap().get(id).map(|&(_, noted)| noted)
    }

    pub fn has(&self, id: &str) -> bool {
        self.waiting(id).is_some()
    }

    pub fn forget(&self, id: &str) {
        self.0.lock().unwrap().remove(id);
    }

    /// What can't be written now stays for the next time.
    pub async fn write(&self, database: &Database) -> sqlx::Result<()> {
        // They are in the order in which whoever locks several players takes them.
        let notes = Vec::from_iter(self.0.lock().unwrap().values().cloned());
        for batch in notes.chunks(BATCH) {
            let mut transaction = database.write().await?;
            for (player, noted) in batch {
                let column = if player.is_guest() { "seen_ms" } else { "token_expires_ms" };
                let update = format!(
                    "UPDATE players SET {column} = $2
                    WHERE handle = $1 AND merged_into IS NULL AND COALESCE({column}, 0) < $2"
                );
                transaction.run(&update, &[&player.handle, noted]).await?;
            }
            transaction.commit().await?;
            let mut notes = self.0.lock().unwrap();
            for (player, written) in batch {
                if notes.get(&player.id).is_some_and(|(_, noted)| noted == written) {
                    notes.remove(&player.id);
                }
            }
        }
        Ok(())
    }
}
