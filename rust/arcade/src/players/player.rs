//! A player's row.

use crate::database::Transaction;
use crate::refusal::{Answer, Reason, Refusal};

pub const GUEST: &str = "guest:";

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub name: String,
    /// Those of the guests who have been linked into this one. A room may still know them by one.
    former_ids: Vec<String>,
}

pub fn nobody() -> Refusal {
    Reason::NoPlayer.because("Pick a name first, or send a token.")
}

impl Player {
    pub fn new(id: String, name: String) -> Self {
        Self { id, name, former_ids: Vec::new() }
    }

    pub fn is_guest(&self) -> bool {
        self.id.starts_with(GUEST)
    }

    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id || self.former_ids.contains(&other.id) || other.former_ids.contains(&self.id)
    }

    /// A guest who has been linked to another is found as that one.
    pub async fn find(transaction: &mut Transaction, id: &str) -> sqlx::Result<Option<Self>> {
        let statement = "WITH own AS (SELECT COALESCE(merged_into, id) AS id FROM players WHERE id = $1)
             SELECT id, name, merged_into FROM players WHERE id = (SELECT id FROM own)
             UNION ALL SELECT id, name, merged_into FROM players WHERE merged_into = (SELECT id FROM own)";
        let rows: Vec<(String, String, Option<String>)> = transaction.all(statement, &[&id]).await?;
        let (former, own): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(.., merged_into)| merged_into.is_some());
        let former_ids = former.into_iter().map(|(id, ..)| id).collect();
        Ok(own.into_iter().next().map(|(id, name, _)| Self { id, name, former_ids }))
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

    /// Adds the player, or gives them their new name.
    pub async fn store(&self, transaction: &mut Transaction) -> sqlx::Result<()> {
        let id = Self::try_lock(transaction, &self.id).await?.unwrap_or_else(|| self.id.clone());
        let upsert = "INSERT INTO players (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = $2";
        transaction.run(upsert, &[&id, &self.name]).await
    }
}
