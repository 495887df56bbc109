//! Works out afresh what a player's runs count for, once those have changed. The transaction must have the player to itself.

mod bests;
pub mod totals;

use crate::database::Transaction;
use crate::flags;

/// Call once the player is locked, and before anything is written that other players' places share. A hand-in takes those
/// rows in one order, but a recount takes them in several goes, so it has them all to itself.
pub async fn hold_places(transaction: &mut Transaction) -> sqlx::Result<()> {
    transaction.lock_name("arcade places").await
}

/// After any change to which of a player's runs count: a hide, a ban, a link, or the undoing of one.
pub async fn recount(transaction: &mut Transaction, player: &str) -> sqlx::Result<()> {
    hold_places(transaction).await?;
    flags::recount(transaction, player).await?;
    bests::recount(transaction, player).await?;
    totals::recount(transaction, &[player]).await
}
