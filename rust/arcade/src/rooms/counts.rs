//! Adds a finished match to each player's counts, for the season and in total.

use crate::arcade::Shared;
use crate::calendar::{self, now_ms};
use crate::players::Player;
use crate::{database, log, numbers, random};
use online::Record;
use std::time::Duration;

pub const STATISTICS: [&str; 5] = ["wins", "knockouts", "timesPicked", "matches", "turnsSurvived"];
/// The season that the totals are kept under.
pub const TOTAL: &str = "";
const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

struct Match {
    id: String,
    season: String,
    day: i64,
    ended_ms: i64,
    /// Each player's handle, since an erased account may come back under its id, and their amount of each statistic.
    players: Vec<(String, [u32; 5])>,
    is_written: bool,
}

/// Nobody will send it again, so this tries until the database has it.
pub async fn add(arcade: Shared, mut records: Vec<(Player, Record)>) {
    let amounts = |it: Record| [it.won.into(), it.knockouts, it.times_picked, 1, it.turns_survived];
    // Two matches can share players, and must not wait for each other.
    records.sort_by(|(one, _), (other, _)| one.id.cmp(&other.id));
    let players = records.into_iter().map(|(player, record)| (player.handle, amounts(record))).collect();
    let (season, day) = (calendar::season(&arcade.settings), calendar::today(&arcade.settings.zone));
    let mut ended = Match { id: random::text(20), season, day, ended_ms: now_ms(), players, is_written: false };
    let mut wait = FIRST_WAIT;
    while let Err(error) = ended.write(arcade).await {
        let cause = database::describe(&error);
        log::warn_sparingly("counts", format_args!("A match's counts wait for the database, which failed: {cause}"));
        tokio::time::sleep(wait).await;
        wait = LONGEST_WAIT.min(2 * wait);
    }
    ended.is_written = true;
}

impl Match {
    async fn write(&self, arcade: Shared) -> sqlx::Result<()> {
        let mut transaction = arcade.database.write().await?;
        // A commit may have got through, though its answer didn't.
        let claim = "INSERT INTO matches (id, ended_ms) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id";
        if transaction.first::<(String,)>(claim, &[&self.id, &self.ended_ms]).await?.is_none() {
            return Ok(());
        }
        let upsert = "INSERT INTO counts (season, player, statistic, amount) VALUES ($1, $3, $4, $5), ($2, $3, $4, $5)
            ON CONFLICT (season, player, statistic) DO UPDATE SET amount = counts.amount + $5";
        let mut present = Vec::new();
        for (handle, amounts) in &self.players {
            let Some(player) = Player::by_handle(&mut transaction, handle).await? else { continue };
            let Some(id) = Player::try_lock(&mut transaction, &player.id).await? else { continue };
            for (statistic, &amount) in STATISTICS.iter().zip(amounts).filter(|(_, amount)| **amount > 0) {
                transaction.run(upsert, &[&TOTAL, &self.season, &id, statistic, &i64::from(amount)]).await?;
            }
            present.push(id);
        }
        numbers::visit(&mut transaction, self.day, &present, 0).await?.add(&mut transaction).await?;
        transaction.commit().await
    }
}

impl Drop for Match {
    fn drop(&mut self) {
        if !self.is_written {
            let Self { season, players, .. } = &*self;
            tracing::error!(
                "The arcade stopped before the database had a match of {season}: {STATISTICS:?} {players:?}"
            );
        }
    }
}
