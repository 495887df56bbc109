//! Writes the log of who did what.

use super::Staff;
use crate::calendar::now_ms;
use crate::database::{Parameter, Transaction};
use crate::random;

#[derive(Default)]
pub struct Deed {
    pub kind: &'static str,
    /// The id of the player to whom it was done. All that may tell of a player needs this, so that it goes with them.
    pub player: Option<String>,
    /// The id of a run, a contest or a member of staff.
    pub subject: Option<String>,
    pub was: Option<String>,
    pub became: Option<String>,
}

impl Staff {
    /// In the transaction that does it, so that neither is kept without the other.
    pub async fn record(&self, transaction: &mut Transaction, deed: Deed) -> sqlx::Result<()> {
        let Deed { kind, player, subject, was, became } = deed;
        let insert = "INSERT INTO deeds (id, at_ms, staff, kind, player, subject, was, became)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let values: [&dyn Parameter; 8] =
            [&random::text(20), &now_ms(), &self.id, &kind, &player, &subject, &was, &became];
        transaction.run(insert, &values).await
    }
}
