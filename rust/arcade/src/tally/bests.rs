//! A player's row on each day's board is their best run that counts, and of equal ones the earliest.

use crate::database::Transaction;

/// A row that is right is left as it is, with the time that it was set.
pub async fn recount(transaction: &mut Transaction, player: &str) -> sqlx::Result<()> {
    const COUNTED: &str = "FROM attempts JOIN runs USING (ticket)
        WHERE player = $1 AND hidden_ms IS NULL AND (SELECT banned_ms FROM players WHERE id = $1) IS NULL";
    let delete = format!("DELETE FROM bests WHERE player = $1 AND run NOT IN (SELECT runs.id {COUNTED})");
    transaction.run(&delete, &[&player]).await?;
    let upsert = format!(
        "INSERT INTO bests (game, day, player, score, set_ms, run)
        SELECT game, day, player, score, set_ms, id FROM (
          SELECT game, day, player, score, issued_ms + COALESCE(took_ms, 0) AS set_ms, runs.id, ROW_NUMBER() OVER (
            PARTITION BY game, day ORDER BY score DESC, issued_ms + COALESCE(took_ms, 0), runs.id
          ) AS nth {COUNTED}
        ) AS own WHERE nth = 1
        ON CONFLICT (game, day, player) DO UPDATE SET score = excluded.score, set_ms = excluded.set_ms, run = excluded.run
        WHERE bests.score <> excluded.score OR bests.run <> excluded.run AND excluded.set_ms < bests.set_ms"
    );
    transaction.run(&upsert, &[&player]).await
}
