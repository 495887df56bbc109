//! Counts a contest's totals afresh once its rules have changed, so few at a time that no hand-in waits long. Each total
//! says which rules it was counted by, so what is left to do is known whenever the server stops.

use crate::database::Transaction;
use crate::tally::totals;

const BATCH: usize = 100;

pub async fn step(transaction: &mut Transaction, contest: &str) -> sqlx::Result<()> {
    let statement = format!(
        "SELECT id FROM players WHERE id IN (
          SELECT player FROM totals
          WHERE game = $1 AND counted >= 0 AND counted < (SELECT version FROM contests WHERE id = $1)
          ORDER BY counted LIMIT {BATCH}
        ) ORDER BY id {}",
        transaction.locking_clause()
    );
    let stale: Vec<(String,)> = transaction.all(&statement, &[&contest]).await?;
    totals::recount(transaction, &Vec::from_iter(stale.iter().map(|(player,)| player.as_str()))).await
}
