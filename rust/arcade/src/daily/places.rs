//! A board's rows, and anyone's place among them. Counting the rows above a score would take longer the more there are.
//! So the rows are also counted in bands of 1, 256 and 65,536 points, and a place is the sum of a few hundred of those.

use super::contest::Contest;
use crate::arcade::now_ms;
use sqlx::{AnyConnection, AnyExecutor};
use std::collections::BTreeMap;

const SHIFTS: [i64; 3] = [0, 8, 16];

#[derive(Clone, Copy)]
pub struct Board {
    pub contest: &'static Contest,
    pub day: i64,
}

impl Board {
    /// The score, and the run's id.
    pub async fn best_of(&self, database: impl AnyExecutor<'_>, player: &str) -> sqlx::Result<Option<(i64, String)>> {
        let best = sqlx::query_as("SELECT score, run FROM bests WHERE game = $1 AND day = $2 AND player = $3");
        best.bind(self.contest.game).bind(self.day).bind(player).fetch_optional(database).await
    }

    /// The place of a score, which equals share, and how many rows there are.
    pub async fn place_of(&self, database: impl AnyExecutor<'_>, score: i64) -> sqlx::Result<(i64, i64)> {
        let sum =
            |bands| format!("(SELECT COALESCE(SUM(players), 0) FROM bands WHERE game = $1 AND day = $2 AND {bands})");
        let statement = format!(
            "SELECT CAST(1 + {} + {} + {} AS BIGINT), CAST({} AS BIGINT)",
            sum("shift = 0 AND band > $3 AND band <= ($3 | 255)"),
            sum("shift = 8 AND band > ($3 >> 8) AND band <= (($3 >> 8) | 255)"),
            sum("shift = 16 AND band > ($3 >> 16)"),
            sum("shift = 16"),
        );
        sqlx::query_as(&statement).bind(self.contest.game).bind(self.day).bind(score).fetch_one(database).await
    }

    /// Makes a run the player's row, if it is their best. The transaction must have the player to itself.
    pub async fn rank(&self, transaction: &mut AnyConnection, player: &str, score: i64, run: &str) -> sqlx::Result<()> {
        let before = self.best_of(&mut *transaction, player).await?.map(|(score, _)| score);
        if before >= Some(score) {
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO bests VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (game, day, player) DO UPDATE SET score = $4, set_ms = $5, run = $6",
        )
        .bind(self.contest.game)
        .bind(self.day)
        .bind(player)
        .bind(score)
        .bind(now_ms())
        .bind(run)
        .execute(&mut *transaction)
        .await?;

        // Every transaction takes its bands in this one order, so no two can wait for each other.
        let mut changes = BTreeMap::<_, i64>::new();
        for (score, change) in before.map(|score| (score, -1)).into_iter().chain([(score, 1)]) {
            SHIFTS.iter().for_each(|&shift| *changes.entry((shift, score >> shift)).or_default() += change);
        }
        changes.retain(|_, change| *change != 0);
        let rows: Vec<_> = (1..=changes.len())
            .map(|row| format!("($1, $2, ${}, ${}, ${})", 3 * row, 3 * row + 1, 3 * row + 2))
            .collect();
        let statement = format!(
            "INSERT INTO bands VALUES {}
             ON CONFLICT (game, day, shift, band) DO UPDATE SET players = bands.players + excluded.players",
            rows.join(", ")
        );
        let mut upsert = sqlx::query(&statement).bind(self.contest.game).bind(self.day);
        for ((shift, band), change) in changes {
            upsert = upsert.bind(shift).bind(band).bind(change);
        }
        upsert.execute(transaction).await.map(drop)
    }
}
