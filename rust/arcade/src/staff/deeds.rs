//! Writes the log of who did what.

use super::Staff;
use crate::arcade::Shared;
use crate::database::{self, Parameter, Transaction};
use crate::{log, random};
use jiff::Timestamp;
use std::time::Duration;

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
        // The id keeps two deeds of one millisecond in their order.
        let now = Timestamp::now();
        let id = format!("{:016x}{}", now.as_nanosecond(), random::text(4));
        let values: [&dyn Parameter; 8] =
            [&id, &now.as_millisecond(), &self.id, &kind, &player, &subject, &was, &became];
        transaction.run(insert, &values).await
    }

    /// For what is done outside the database. That goes on while the database is away, so this waits only a moment.
    pub async fn record_apart(self, arcade: Shared, deed: Deed) {
        let write = async move {
            let mut transaction = arcade.database.write().await?;
            self.record(&mut transaction, deed).await?;
            transaction.commit().await
        };
        let task = arcade.tasks.spawn(async {
            if let Err(error) = write.await {
                let cause = database::describe(&error);
                log::warn_sparingly(
                    "database",
                    format_args!("The staff's log lacks a line. The database failed: {cause}"),
                );
            }
        });
        let _ = tokio::time::timeout(Duration::from_secs(1), task).await;
    }
}
