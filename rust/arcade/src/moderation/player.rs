//! A player as staff see them.

use crate::database::Transaction;
use crate::naming;
use crate::players::{GUEST, Player};
use crate::refusal::{Answer, Reason, Refusal};
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AdminPlayer {
    pub id: String,
    /// Their real one. Show it as text.
    pub name: String,
    /// What everyone else sees: that name, or a made-up one while the rules for names refuse it.
    shown_as: String,
    #[schema(inline)]
    kind: Kind,
    pub is_banned: bool,
    pub is_name_locked: bool,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Guest,
    Account,
}

fn missing() -> Refusal {
    Reason::NotFound.because("There is no such player. They may have been erased.")
}

/// The player whose handle a route names.
pub async fn find(transaction: &mut Transaction, handle: &str) -> Answer<Player> {
    Player::by_handle(transaction, handle).await?.ok_or_else(missing)
}

/// The same, and the transaction then has them to itself.
pub async fn lock(transaction: &mut Transaction, handle: &str) -> Answer<Player> {
    find(transaction, handle).await?.lock_afresh(transaction).await?.ok_or_else(missing)
}

/// A cursor has a handle where its list is in the order of ids. For one who has gone, the list may repeat a row.
pub async fn id_of(transaction: &mut Transaction, handle: &str) -> sqlx::Result<String> {
    let found = transaction.first("SELECT id FROM players WHERE handle = $1", &[&handle]).await?;
    Ok(found.map(|(id,)| id).unwrap_or_default())
}

impl AdminPlayer {
    /// By [`Player::id`].
    pub async fn all(transaction: &mut Transaction, ids: &[String]) -> sqlx::Result<HashMap<String, Self>> {
        let statement = "SELECT id, handle, name, banned_ms IS NOT NULL, name_locked_ms IS NOT NULL FROM players WHERE id IN ($ALL)";
        let rows: Vec<(String, _, _, _, _)> = transaction.all_among(statement, ids).await?;
        let mut shown = Vec::from_iter(rows.iter().map(|(_, _, name, ..)| String::clone(name)));
        naming::show(transaction, rows.iter().map(|(id, ..)| id.as_str()).zip(&mut shown).collect()).await?;
        let players = rows.into_iter().zip(shown).map(|((id, handle, name, is_banned, is_name_locked), shown_as)| {
            let kind = if id.starts_with(GUEST) { Kind::Guest } else { Kind::Account };
            (id, Self { id: handle, name, shown_as, kind, is_banned, is_name_locked })
        });
        Ok(players.collect())
    }

    /// Takes a [`Player::id`].
    pub async fn get(transaction: &mut Transaction, id: &str) -> Answer<Self> {
        Self::all(transaction, &[id.to_owned()]).await?.remove(id).ok_or_else(missing)
    }
}
