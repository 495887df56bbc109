//! A league's row. Its id is the secret in its link, and whoever has that may look and join.

use crate::database::Transaction;
use crate::refusal::{Answer, Reason, Refusal};
use crate::{naming, random};
use serde::Serialize;
use utoipa::ToSchema;

const ID_LENGTH: usize = 20;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct League {
    /// The secret in its link.
    pub id: String,
    /// Show it as text.
    pub name: String,
    pub members: i64,
    pub is_member: bool,
}

pub fn missing() -> Refusal {
    Reason::NoLeague.because("There is no such league. Its link may be cut short, or its last member may have left.")
}

impl League {
    /// One that has no members yet.
    pub fn new(name: String) -> Self {
        Self { id: random::text(ID_LENGTH), name, members: 0, is_member: false }
    }

    fn shown(id: String, name: &str, members: i64, is_member: bool) -> Self {
        Self { name: naming::shown(&id, name), id, members, is_member }
    }

    /// Nothing is found for an id that a league could have had, and any other is refused.
    pub async fn find(transaction: &mut Transaction, id: &str, player: Option<&str>) -> Answer<Option<Self>> {
        check(id)?;
        let statement = "SELECT name, (SELECT COUNT(*) FROM members WHERE league = $1),
              EXISTS (SELECT 1 FROM members WHERE league = $1 AND player = $2)
            FROM leagues WHERE id = $1";
        let found: Option<(String, _, _)> = transaction.first(statement, &[&id, &player.map(str::to_owned)]).await?;
        Ok(found.map(|(name, members, is_member)| Self::shown(id.to_owned(), &name, members, is_member)))
    }

    /// Nobody else can join it or leave it until the transaction ends. Lock the player first.
    pub async fn lock(transaction: &mut Transaction, id: &str, player: &str) -> Answer<Option<Self>> {
        check(id)?;
        let statement = format!("SELECT id FROM leagues WHERE id = $1 {}", transaction.locking_clause());
        transaction.run(&statement, &[&id]).await?;
        Self::find(transaction, id, Some(player)).await
    }

    /// In the order that they were joined.
    pub async fn all_of(transaction: &mut Transaction, player: &str) -> sqlx::Result<Vec<Self>> {
        let statement = "SELECT id, name, (SELECT COUNT(*) FROM members WHERE league = id)
            FROM members AS own JOIN leagues ON id = own.league WHERE player = $1 ORDER BY joined_ms, id";
        let rows: Vec<(_, String, _)> = transaction.all(statement, &[&player]).await?;
        Ok(rows.into_iter().map(|(id, name, members)| Self::shown(id, &name, members, true)).collect())
    }
}

fn check(id: &str) -> Answer<()> {
    (id.len() == ID_LENGTH && random::could_be(id)).then_some(()).ok_or_else(missing)
}
