//! A player's row.

use crate::database::Transaction;
use crate::refusal::{Answer, Reason, Refusal};
use crate::{naming, random};

/// What each kind of player's id begins with, so that no `sub` of one kind can be a player of another.
pub const GUEST: &str = "guest:";
pub const ACCOUNT: &str = "account:";
pub const OPENID: &str = "openid:";

#[derive(Clone)]
pub struct Player {
    /// No answer shows it.
    pub id: String,
    /// The id that answers show. It proves nothing.
    pub handle: String,
    /// As it is stored. Anyone but staff is given [`Self::shown_name`].
    pub name: String,
    is_name_given: bool,
    pub is_name_locked: bool,
    /// Those of the guests who have been linked into this one. A room may still know them by one.
    former_ids: Vec<String>,
}

pub fn nobody() -> Refusal {
    Reason::NoPlayer.because("Become a guest first, with PUT /api/me, or send a token.")
}

impl Player {
    #[cfg(test)]
    pub fn named(name: &str) -> Self {
        Self {
            id: format!("{GUEST}{name}"),
            handle: name.into(),
            name: name.into(),
            is_name_given: false,
            is_name_locked: false,
            former_ids: Vec::new(),
        }
    }

    pub fn is_guest(&self) -> bool {
        self.id.starts_with(GUEST)
    }

    /// The name of an HS256 account is whatever its token says. Anyone else's is a nickname.
    pub fn has_nickname(&self) -> bool {
        !self.id.starts_with(ACCOUNT)
    }

    pub fn can_rename(&self) -> bool {
        self.has_nickname() && !self.is_name_locked && !naming::is_made_up_only()
    }

    /// Theirs, or a made-up one while the owner's rules refuse that.
    pub fn shown_name(&self) -> String {
        if self.is_name_given { self.name.clone() } else { naming::shown(&self.id, &self.name) }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id || self.former_ids.contains(&other.id) || other.former_ids.contains(&self.id)
    }

    /// A guest who has been linked to another is found as that one.
    pub async fn find(transaction: &mut Transaction, id: &str) -> sqlx::Result<Option<Self>> {
        let statement = "WITH own AS (SELECT COALESCE(merged_into, id) AS id FROM players WHERE id = $1)
             SELECT id, handle, name, name_given_ms, name_locked_ms, merged_into FROM players WHERE id = (SELECT id FROM own)
             UNION ALL SELECT id, handle, name, name_given_ms, name_locked_ms, merged_into FROM players WHERE merged_into = (SELECT id FROM own)";
        let rows: Vec<(String, String, String, Option<i64>, Option<i64>, Option<String>)> =
            transaction.all(statement, &[&id]).await?;
        let (former, own): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(.., merged_into)| merged_into.is_some());
        let former_ids = former.into_iter().map(|(id, ..)| id).collect();
        Ok(own.into_iter().next().map(|(id, handle, name, given, locked, _)| Self {
            id,
            handle,
            name,
            is_name_given: given.is_some(),
            is_name_locked: locked.is_some(),
            former_ids,
        }))
    }

    /// Takes any text. The handle of a guest who has been linked to another leads to that one.
    pub async fn by_handle(transaction: &mut Transaction, handle: &str) -> sqlx::Result<Option<Self>> {
        if !random::could_be(handle) {
            return Ok(None);
        }
        match transaction.first::<(String,)>("SELECT id FROM players WHERE handle = $1", &[&handle]).await? {
            Some((id,)) => Self::find(transaction, &id).await,
            None => Ok(None),
        }
    }

    /// Gives the transaction a player to itself, among all instances. All that is theirs is written under this lock,
    /// and under the id that it gives, since they may have been linked to another guest a moment ago.
    pub async fn try_lock(transaction: &mut Transaction, id: &str) -> sqlx::Result<Option<String>> {
        let statement = format!("SELECT merged_into FROM players WHERE id = $1 {}", transaction.locking_clause());
        let mut id = id.to_owned();
        loop {
            match transaction.first(&statement, &[&id]).await? {
                Some((Some(merged_into),)) => id = merged_into,
                Some((None,)) => return Ok(Some(id)),
                None => return Ok(None),
            }
        }
    }

    pub async fn lock(&self, transaction: &mut Transaction) -> Answer<String> {
        Self::try_lock(transaction, &self.id).await?.ok_or_else(nobody)
    }

    /// Finds a player whom the transaction has just written or locked.
    pub async fn get(transaction: &mut Transaction, id: &str) -> Answer<Self> {
        Self::find(transaction, id).await?.ok_or_else(nobody)
    }

    /// By their own wish.
    pub async fn rename(&self, transaction: &mut Transaction, name: &str) -> Answer<Self> {
        let id = self.lock(transaction).await?;
        let update = "UPDATE players SET name = $2, name_given_ms = NULL
            WHERE id = $1 AND name_locked_ms IS NULL RETURNING id";
        if transaction.first::<(String,)>(update, &[&id, &name]).await?.is_none() {
            return Err(Reason::NameLocked.because("The arcade's staff have locked this name."));
        }
        Self::get(transaction, &id).await
    }
}
