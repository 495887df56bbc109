//! Freezes a draw's lots, a batch at a time. Nothing of the draw is shown until the last batch, so nobody can steer it
//! meanwhile.

use super::contest::Contest;
use super::wording;
use crate::calendar::{self, now_ms};
use crate::database::{Parameter, Transaction};
use crate::tally::totals::SCORED;
use jiff::tz::TimeZone;
use std::collections::HashMap;

const BATCH: usize = 200;

/// An entry's lot, player, address, mailbox and time, whether it is in the draw, and the lot that its mailbox has already.
type Entry = (String, String, String, String, i64, bool, Option<String>);

/// The transaction must have the contests' turn. A draw that ends with no lots has not been made.
pub async fn step(transaction: &mut Transaction, contest: &Contest, zone: &TimeZone) -> sqlx::Result<()> {
    let id = &contest.id;
    let entries = next_entries(transaction, id, contest.drawn_to.as_deref().unwrap_or_default()).await?;
    let frozen = freeze(transaction, contest, &entries).await?;
    let reached = entries.get(BATCH - 1).map(|(lot, ..)| lot.clone());
    let update = "UPDATE contests SET drawn_to = $2, lots = lots + $3 WHERE id = $1";
    transaction.run(update, &[id, &reached, &frozen]).await?;
    let finish = "UPDATE contests SET drawn_ms = $2, held_to = $3 WHERE id = $1 AND drawn_to IS NULL AND lots > 0";
    transaction.run(finish, &[id, &now_ms(), &contest.plan.last_day.min(calendar::today(zone))]).await
}

async fn next_entries(transaction: &mut Transaction, contest: &str, after: &str) -> sqlx::Result<Vec<Entry>> {
    let batch = format!("FROM entries WHERE contest = $1 AND lot > $2 ORDER BY entries.lot LIMIT {BATCH}");
    let lock = format!(
        "SELECT id FROM players WHERE id IN (SELECT player {batch}) ORDER BY id {}",
        transaction.locking_clause()
    );
    transaction.run(&lock, &[&contest, &after]).await?;
    let statement = format!(
        "SELECT lot, player, address, mailbox, entered_ms,
          COALESCE((SELECT day = {SCORED} AND has_medal = 1 FROM totals WHERE player = entries.player AND game || '' = $1), FALSE),
          (SELECT lot FROM holders WHERE mailbox = entries.mailbox AND contest = $1 LIMIT 1)
        {batch}"
    );
    transaction.all(&statement, &[&contest, &after]).await
}

/// All who gave one address hold one lot: the first of theirs that is met. Gives how many lots are new.
async fn freeze(transaction: &mut Transaction, contest: &Contest, entries: &[Entry]) -> sqlx::Result<i64> {
    let (mut by_mailbox, mut lots, mut holders) = (HashMap::new(), Vec::new(), Vec::<[&dyn Parameter; 6]>::new());
    for (own, player, address, mailbox, entered_ms, _, earlier) in entries.iter().filter(|(.., is_in, _)| *is_in) {
        let lot = *by_mailbox.entry(mailbox).or_insert(earlier.as_ref().unwrap_or(own));
        if lot == own {
            lots.push((wording::hash(&format!("{}:{lot}", contest.seed)), lot));
        }
        holders.push([lot, player, &contest.id, address, mailbox, entered_ms]);
    }
    let rows = Vec::from_iter(lots.iter().map(|(hash, lot)| [&contest.id as &dyn Parameter, hash, *lot]));
    insert(transaction, "lots (contest, hash, lot)", &rows).await?;
    insert(transaction, "holders (lot, player, contest, address, mailbox, entered_ms)", &holders).await?;
    Ok(lots.len() as i64)
}

async fn insert<const WIDTH: usize>(
    transaction: &mut Transaction,
    table: &str,
    rows: &[[&dyn Parameter; WIDTH]],
) -> sqlx::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let places = Vec::from_iter((1..=rows.len() * WIDTH).map(|number| format!("${number}")));
    let values = Vec::from_iter(places.chunks(WIDTH).map(|row| format!("({})", row.join(", "))));
    let insert = format!("INSERT INTO {table} VALUES {} ON CONFLICT DO NOTHING", values.join(", "));
    transaction.run(&insert, rows.as_flattened()).await
}
