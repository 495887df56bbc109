//! Notices many new guests at one address. Those made there within a day of the first are one crowd, and each counts
//! once they have a run. The address is kept for that day alone, as a keyed hash.

use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::{Database, Transaction};
use crate::limits::Address;
use crate::random;

const GATHERS_MS: i64 = 24 * 3_600_000;
/// For so long, a crowd's later runs are flagged too. It leaves an hour for the sweep.
const KEPT_MS: i64 = 30 * GATHERS_MS - 3_600_000;
const SWEPT_AT_ONCE: usize = 50;

/// In the transaction that makes the guest.
pub async fn note_newcomer(
    arcade: Shared,
    transaction: &mut Transaction,
    player: &str,
    address: Address,
) -> sqlx::Result<()> {
    if arcade.settings.crowd == 0 {
        return Ok(());
    }
    let (hash, now) = (arcade.keys.hash("address", &address.text()), now_ms());
    let close = "UPDATE crowds SET address = NULL WHERE address = $1 AND since_ms <= $2";
    transaction.run(close, &[&hash, &(now - GATHERS_MS)]).await?;
    let upsert = "INSERT INTO crowds (id, address, since_ms, guests) VALUES ($1, $2, $3, 0)
        ON CONFLICT (address) WHERE address IS NOT NULL DO UPDATE SET guests = crowds.guests RETURNING id";
    let (crowd,): (String,) = transaction.one(upsert, &[&random::text(20), &hash, &now]).await?;
    transaction.run("INSERT INTO newcomers (player, crowd, is_counted) VALUES ($1, $2, 0)", &[&player, &crowd]).await
}

/// For a player who has a run: how many are in their crowd, if that is at least `least`. The one who makes it so many
/// has the others' runs examined again.
pub async fn count(transaction: &mut Transaction, player: &str, least: i64) -> sqlx::Result<Option<i64>> {
    let find = "SELECT crowd, is_counted, guests FROM newcomers JOIN crowds ON id = crowd WHERE player = $1";
    let Some((crowd, is_counted, mut guests)) = transaction.first::<(String, i64, i64)>(find, &[&player]).await? else {
        return Ok(None);
    };
    if is_counted == 0 {
        (guests,) =
            transaction.one("UPDATE crowds SET guests = guests + 1 WHERE id = $1 RETURNING guests", &[&crowd]).await?;
        if guests == least {
            let again = "INSERT INTO unexamined (run, at_ms)
                SELECT id, $2 FROM newcomers JOIN attempts USING (player) JOIN runs USING (ticket)
                WHERE crowd = $1 AND is_counted = 1 ON CONFLICT DO NOTHING";
            transaction.run(again, &[&crowd, &now_ms()]).await?;
        }
        transaction.run("UPDATE newcomers SET is_counted = 1 WHERE player = $1", &[&player]).await?;
    }
    Ok((least > 0 && guests >= least).then_some(guests))
}

/// Forgets some of the addresses and crowds whose time is up, and says whether there were any. It writes only if so.
pub async fn sweep(database: &Database) -> sqlx::Result<bool> {
    let due =
        |kind| format!("SELECT id FROM crowds WHERE {kind} since_ms <= $1 ORDER BY since_ms LIMIT {SWEPT_AT_ONCE}");
    let mut transaction = database.read().await?;
    let gathered: Vec<(String,)> =
        transaction.all(&due("address IS NOT NULL AND"), &[&(now_ms() - GATHERS_MS)]).await?;
    let old: Vec<(String,)> = transaction.all(&due(""), &[&(now_ms() - KEPT_MS)]).await?;
    drop(transaction);
    if gathered.is_empty() && old.is_empty() {
        return Ok(false);
    }
    let mut transaction = database.write().await?;
    for (crowd,) in &gathered {
        transaction.run("UPDATE crowds SET address = NULL WHERE id = $1", &[crowd]).await?;
    }
    for (crowd,) in &old {
        let keep_count = "UPDATE flags SET amount = (SELECT guests FROM crowds WHERE id = $1)
            WHERE reason = 'crowd' AND amount < (SELECT guests FROM crowds WHERE id = $1) AND run IN (
              SELECT id FROM newcomers JOIN attempts USING (player) JOIN runs USING (ticket) WHERE crowd = $1)";
        transaction.run(keep_count, &[crowd]).await?;
        transaction.run("DELETE FROM crowds WHERE id = $1", &[crowd]).await?;
    }
    transaction.commit().await?;
    Ok(true)
}
