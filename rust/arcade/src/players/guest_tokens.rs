//! A guest's bearer token, for pages that get no cookie. It is random text, of which the database has only a hash.

use super::player::Player;
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::Transaction;
use crate::random;
use crate::refusal::{Answer, Reason};
use sha2::{Digest, Sha256};

/// No JWT begins like this, and a socket's protocol may.
const PREFIX: &str = "guest-";
/// About what one adds to the database, with its indexes.
pub const STORED_BYTES: usize = 256;

pub fn is_one(token: &str) -> bool {
    token.starts_with(PREFIX)
}

pub fn fresh() -> String {
    format!("{PREFIX}{}", random::text(40))
}

/// Whoever repeats the request that made a guest gets this same token, so one sign-out ends it for them all.
pub fn for_key(id: &str, key: &[u8]) -> String {
    format!("{PREFIX}{:.40x}", Sha256::new_with_prefix(id).chain_update(key).finalize())
}

fn hash(token: &str) -> String {
    format!("{:.40x}", Sha256::digest(token))
}

/// The transaction must have the player to itself.
pub async fn keep(transaction: &mut Transaction, player: &str, token: &str) -> sqlx::Result<()> {
    let insert = "INSERT INTO tokens (hash, player, issued_ms) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    transaction.run(insert, &[&hash(token), &player, &now_ms()]).await
}

pub async fn player(arcade: Shared, token: &str) -> Answer<Player> {
    let refusal =
        || Reason::NoPlayer.because("This guest's token has ended, or was never given. Forget it, and PUT /api/me.");
    let mut transaction = arcade.database.read().await?;
    let find = "SELECT player FROM tokens WHERE hash = $1 AND ended_ms IS NULL";
    let (id,): (String,) = transaction.first(find, &[&hash(token)]).await?.ok_or_else(refusal)?;
    Player::find(&mut transaction, &id).await?.ok_or_else(refusal)
}

/// Whose it is, or was before it ended.
pub async fn holder(transaction: &mut Transaction, token: &str) -> sqlx::Result<Option<String>> {
    let found = transaction.first("SELECT player FROM tokens WHERE hash = $1", &[&hash(token)]).await?;
    Ok(found.map(|(id,)| id))
}

pub async fn end(transaction: &mut Transaction, token: &str) -> sqlx::Result<()> {
    let update = "UPDATE tokens SET ended_ms = $2 WHERE hash = $1 AND ended_ms IS NULL";
    transaction.run(update, &[&hash(token), &now_ms()]).await
}
