//! Keeps the list of flagged runs, whose index holds only those that still want a look.

use crate::database::Transaction;

/// For a run that has a new flag. That is news, so it is back on the list even if it was dismissed.
pub async fn raise(transaction: &mut Transaction, run: &str, player: &str) -> sqlx::Result<()> {
    let upsert = "INSERT INTO doubts (run, game, day, score, is_open)
        SELECT id, game, day, score, 0 FROM runs JOIN attempts USING (ticket) WHERE id = $1
        ON CONFLICT (run) DO UPDATE SET dismissed_ms = NULL";
    transaction.run(upsert, &[&run]).await?;
    recount(transaction, player).await
}

/// After a dismissal, a hide, a ban or the undoing of one. The transaction must have the player to itself.
pub async fn recount(transaction: &mut Transaction, player: &str) -> sqlx::Result<()> {
    const IS_OPEN: &str = "CASE WHEN dismissed_ms IS NULL AND (SELECT hidden_ms FROM runs WHERE id = run) IS NULL
        AND (SELECT banned_ms FROM players WHERE id = $1) IS NULL THEN 1 ELSE 0 END";
    let update = format!(
        "UPDATE doubts SET is_open = {IS_OPEN}
        WHERE run IN (SELECT id FROM attempts JOIN runs USING (ticket) WHERE player = $1) AND is_open <> {IS_OPEN}"
    );
    transaction.run(&update, &[&player]).await
}
