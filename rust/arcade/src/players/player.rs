//! A player's row.

use super::jwt::Dates;
use crate::database::Transaction;
use crate::refusal::{Answer, Reason, Refusal};
use crate::{naming, random};

/// What each kind of player's id begins with, so that no `sub` of one kind can be a player of another.
pub const GUEST: &str = "guest:";
pub const ACCOUNT: &str = "account:";
pub const OPENID: &str = "openid:";

#[derive(Clone, Default)]
pub struct Player {
    /// No answer shows it.
    pub id: String,
    /// The id that answers show. It proves nothing.
    pub handle: String,
    /// As it is stored. Anyone but staff is given [`Self::shown_name`].
    pub name: String,
    is_name_given: bool,
    pub is_name_locked: bool,
    pub is_banned: bool,
    /// When a guest was last seen, to within a day.
    pub seen_ms: Option<i64>,
    /// The greatest `exp` that is known of an account's tokens.
    pub(super) token_expires_ms: Option<i64>,
    /// Those of the token that an account has come with.
    pub(super) token: Option<Dates>,
    /// Those of the guests who have been linked into this one. A room may still know them by one.
    former_ids: Vec<String>,
}

pub fn nobody() -> Refusal {
    Reason::NoPlayer.because("Become a guest first, with PUT /api/me, or send a token.")
}

fn banned() -> Refusal {
    Reason::Banned.because("The arcade's staff have banned this player.")
}

impl Player {
    #[cfg(test)]
    pub fn named(name: &str) -> Self {
        Self { id: format!("{GUEST}{name}"), handle: name.into(), name: name.into(), ..Self::default() }
    }

    /// Keeps the seat of one who has been put out of a room.
    pub fn nameless() -> Self {
        Self { name: "?".into(), is_name_given: true, ..Self::default() }
    }

    /// Their own, and those of the guests who have been linked into them.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.former_ids.iter().chain([&self.id])
    }

    pub fn refuse_if_banned(&self) -> Answer<()> {
        if self.is_banned { Err(banned()) } else { Ok(()) }
    }

    pub fn is_guest(&self) -> bool {
        self.id.starts_with(GUEST)
    }

    /// The name of an HS256 account is whatever its token says. Anyone else's is a nickname.
    pub fn has_nickname(&self) -> bool {
        !self.id.starts_with(ACCOUNT)
    }

    pub fn can_rename(&self) -> bool {
        self.has_nickname() && !self.is_name_locked && !self.is_banned && !naming::is_made_up_only()
    }

    /// Theirs, or a made-up one while the owner's rules refuse that.
    pub fn shown_name(&self) -> String {
        if self.is_name_given { self.name.clone() } else { naming::shown(&self.id, &self.name) }
    }

    /// For a copy that a room holds. Says whether that changed it.
    pub fn take_name_of(&mut self, newer: &Self) -> bool {
        let is_news = !self.is_named(&newer.name, newer.is_name_given);
        (self.name, self.is_name_given) = (newer.name.clone(), newer.is_name_given);
        is_news
    }

    pub fn is_named(&self, name: &str, is_given: bool) -> bool {
        self.name == name && self.is_name_given == is_given
    }

    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id || self.former_ids.contains(&other.id) || other.former_ids.contains(&self.id)
    }

    /// A guest who has been linked to another is found as that one.
    pub async fn find(transaction: &mut Transaction, id: &str) -> sqlx::Result<Option<Self>> {
        const COLUMNS: &str = "merged_into, id, handle, name, name_given_ms IS NOT NULL, name_locked_ms IS NOT NULL,
            banned_ms IS NOT NULL, seen_ms, token_expires_ms";
        let statement = format!(
            "WITH own AS (SELECT COALESCE(merged_into, id) AS id FROM players WHERE id = $1)
            SELECT {COLUMNS} FROM players WHERE id = (SELECT id FROM own)
            UNION ALL SELECT {COLUMNS} FROM players WHERE merged_into = (SELECT id FROM own)"
        );
        let rows: Vec<(Option<String>, _, _, _, _, _, _, _, _)> = transaction.all(&statement, &[&id]).await?;
        let (former, own): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(merged_into, ..)| merged_into.is_some());
        let Some(row) = own.into_iter().next() else { return Ok(None) };
        let (_, id, handle, name, is_name_given, is_name_locked, is_banned, seen_ms, token_expires_ms) = row;
        let former_ids = former.into_iter().map(|(_, id, ..)| id).collect();
        Ok(Some(Self {
            id,
            handle,
            name,
            is_name_given,
            is_name_locked,
            is_banned,
            seen_ms,
            token_expires_ms,
            token: None,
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
        Ok(Self::lock_row(transaction, id).await?.map(|(id, _)| id))
    }

    /// Says too whether they are banned.
    async fn lock_row(transaction: &mut Transaction, id: &str) -> sqlx::Result<Option<(String, bool)>> {
        let locking = transaction.locking_clause();
        let statement = format!("SELECT merged_into, banned_ms IS NOT NULL FROM players WHERE id = $1 {locking}");
        let mut id = id.to_owned();
        loop {
            match transaction.first(&statement, &[&id]).await? {
                Some((Some(merged_into), _)) => id = merged_into,
                Some((None, is_banned)) => return Ok(Some((id, is_banned))),
                None => return Ok(None),
            }
        }
    }

    pub async fn lock(&self, transaction: &mut Transaction) -> Answer<String> {
        Self::try_lock(transaction, &self.id).await?.ok_or_else(nobody)
    }

    /// For what a banned player may not do. They may have been banned since the request began.
    pub async fn lock_unless_banned(&self, transaction: &mut Transaction) -> Answer<String> {
        let (id, is_banned) = Self::lock_row(transaction, &self.id).await?.ok_or_else(nobody)?;
        if is_banned { Err(banned()) } else { Ok(id) }
    }

    /// Locks them, and gives them as they are now, unless they have been erased.
    pub async fn lock_afresh(&self, transaction: &mut Transaction) -> sqlx::Result<Option<Self>> {
        let Some(id) = Self::try_lock(transaction, &self.id).await? else { return Ok(None) };
        Ok(Self::find(transaction, &id).await?.map(|player| Self { token: self.token, ..player }))
    }

    /// Finds a player whom the transaction has just written or locked.
    pub async fn get(transaction: &mut Transaction, id: &str) -> Answer<Self> {
        Self::find(transaction, id).await?.ok_or_else(nobody)
    }

    /// By their own wish.
    pub async fn rename(&self, transaction: &mut Transaction, name: &str) -> Answer<Self> {
        let id = self.lock_unless_banned(transaction).await?;
        let update = "UPDATE players SET name = $2, name_given_ms = NULL
            WHERE id = $1 AND name_locked_ms IS NULL RETURNING id";
        if transaction.first::<(String,)>(update, &[&id, &name]).await?.is_none() {
            return Err(Reason::NameLocked.because("The arcade's staff have locked this name."));
        }
        Self::get(transaction, &id).await
    }
}
