//! The runs that wait to be examined. They are in the database, so that none is missed after a stop.

use crate::database::Transaction;

pub async fn examine_later(transaction: &mut Transaction, run: &str, at_ms: i64) -> sqlx::Result<()> {
    transaction.run("INSERT INTO unexamined (run, at_ms) VALUES ($1, $2)", &[&run, &at_ms]).await
}

pub async fn newest(transaction: &mut Transaction, count: usize) -> sqlx::Result<Vec<String>> {
    let statement = format!("SELECT run FROM unexamined ORDER BY at_ms DESC LIMIT {count}");
    Ok(transaction.all(&statement, &[]).await?.into_iter().map(|(run,)| run).collect())
}

/// Takes a run off the queue, and gives the transaction its player. It gives nothing if another instance has taken the
/// run, or if someone else has the player: a transaction that locks many players mustn't wait for any.
pub async fn take(transaction: &mut Transaction, run: &str) -> sqlx::Result<Option<String>> {
    let statement = format!(
        "SELECT id FROM players WHERE merged_into IS NULL
          AND id = (SELECT player FROM attempts WHERE ticket = (SELECT ticket FROM runs WHERE runs.id = $1)) {}",
        transaction.skipping_clause()
    );
    let Some((player,)) = transaction.first(&statement, &[&run]).await? else { return Ok(None) };
    let taken = transaction.first::<(String,)>("DELETE FROM unexamined WHERE run = $1 RETURNING run", &[&run]).await?;
    Ok(taken.map(|_| player))
}
