//! Works out afresh what a player's runs count for, once those have changed. The transaction must have the player to itself.

mod bests;

use crate::database::Transaction;
use crate::flags;

/// After any change to which of a player's runs count: a hide, a ban, a link, or the undoing of one.
pub async fn recount(transaction: &mut Transaction, player: &str) -> sqlx::Result<()> {
    flags::recount(transaction, player).await?;
    bests::recount(transaction, player).await
}
