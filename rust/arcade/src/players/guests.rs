//! Makes a guest, and only one for each `Idempotency-Key`.

use super::guest_tokens;
use super::player::{GUEST, Player, nobody};
use crate::calendar::now_ms;
use crate::database::Transaction;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::http::HeaderMap;
use sha2::{Digest, Sha256};

/// Whoever has the key can be its guest, so it must be as hard to guess as a token.
const SHORTEST_KEY: usize = 32;

pub struct Key<'a>(&'a [u8]);

impl<'a> Key<'a> {
    pub fn read(headers: &'a HeaderMap) -> Answer<Option<Self>> {
        match headers.get("idempotency-key") {
            Some(key) if key.len() < SHORTEST_KEY => Err(Reason::BadRequest.because(format!(
                "This Idempotency-Key leads to its guest, so it needs at least {SHORTEST_KEY} random characters."
            ))),
            key => Ok(key.map(|key| Self(key.as_bytes()))),
        }
    }

    fn hash(&self) -> String {
        format!("{:.40x}", Sha256::digest(self.0))
    }
}

pub struct Arrival {
    pub player: Player,
    /// No earlier request had made them.
    pub is_new: bool,
    /// The token to give them, if they want one.
    pub token: String,
}

/// The transaction then has the guest to itself.
pub async fn make(transaction: &mut Transaction, name: &str, key: Option<Key<'_>>) -> Answer<Arrival> {
    let (fresh, request) = (format!("{GUEST}{}", random::text(26)), key.as_ref().map(Key::hash));
    // A request that has the same key, and isn't yet committed, is waited for.
    let insert = "INSERT INTO players (id, name, request, seen_ms) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    transaction.run(insert, &[&fresh, &name, &request, &now_ms()]).await?;
    let find = "SELECT id FROM players WHERE id = $1 UNION SELECT id FROM players WHERE request = $2";
    let (made,): (String,) = transaction.first(find, &[&fresh, &request]).await?.ok_or_else(nobody)?;
    let id = Player::try_lock(transaction, &made).await?.ok_or_else(nobody)?;
    Ok(Arrival {
        player: Player::get(transaction, &id).await?,
        is_new: made == fresh,
        token: key.map_or_else(guest_tokens::fresh, |key| guest_tokens::for_key(&made, key.0)),
    })
}

/// After this, no key leads to the guest.
pub async fn forget_keys(transaction: &mut Transaction, id: &str) -> sqlx::Result<()> {
    let update = "UPDATE players SET request = NULL WHERE (id = $1 OR merged_into = $1) AND request IS NOT NULL";
    transaction.run(update, &[&id]).await
}
