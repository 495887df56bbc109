//! Keeps each day's sums as things happen, so that reading them costs the same however much has been played.
//!
//! Everyone writes to a day's row. So those come last in a transaction that has its players to itself, and it takes the
//! days in order, and then no two transactions can wait for each other.

use crate::database::Transaction;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
struct Change {
    players: i64,
    rounds: i64,
    returned: i64,
}

/// What is yet to be added to the days' rows.
#[must_use]
pub struct Sums(BTreeMap<i64, Change>);

/// The players were there on that day, and so many rounds were ranked. It writes only rows that are theirs.
pub async fn visit(transaction: &mut Transaction, day: i64, players: &[String], rounds: i64) -> sqlx::Result<Sums> {
    let mut changes = BTreeMap::from([(day, Change { rounds, ..Change::default() })]);
    let insert = "INSERT INTO visits (player, day) VALUES ($1, $2) ON CONFLICT DO NOTHING
        RETURNING (SELECT MIN(other.day) FROM visits AS other WHERE other.player = $1 AND other.day <> $2)";
    for player in players {
        let Some((first,)) = transaction.first::<(Option<i64>,)>(insert, &[player, &day]).await? else { continue };
        changes.entry(day).or_default().players += 1;
        // A round of yesterday's may come in after one of today's, which then turns out to be the return.
        if let Some(first) = first {
            changes.entry(day.max(first)).or_default().returned += 1;
        }
    }
    Ok(Sums(changes))
}

/// Two guests who are linked turn out to have been one player all along.
pub async fn join(transaction: &mut Transaction, going: &str, staying: &str) -> sqlx::Result<()> {
    let (theirs, ours) = (days_of(transaction, going).await?, days_of(transaction, staying).await?);
    let mut changes = BTreeMap::<i64, Change>::new();
    for (days, sign) in [(&theirs, -1), (&ours, -1), (&(&theirs | &ours), 1)] {
        for (nth, &day) in days.iter().enumerate() {
            let change = changes.entry(day).or_default();
            change.players += sign;
            change.returned += sign * i64::from(nth > 0);
        }
    }
    let copy = "INSERT INTO visits (player, day) SELECT $2, day FROM visits WHERE player = $1 ON CONFLICT DO NOTHING";
    transaction.run(copy, &[&going, &staying]).await?;
    transaction.run("DELETE FROM visits WHERE player = $1", &[&going]).await?;
    Sums(changes).add(transaction).await
}

async fn days_of(transaction: &mut Transaction, player: &str) -> sqlx::Result<BTreeSet<i64>> {
    let rows = transaction.all("SELECT day FROM visits WHERE player = $1", &[&player]).await?;
    Ok(rows.into_iter().map(|(day,)| day).collect())
}

impl Sums {
    pub async fn add(self, transaction: &mut Transaction) -> sqlx::Result<()> {
        let upsert = "INSERT INTO numbers (day, players, rounds, returned) VALUES ($1, $2, $3, $4) ON CONFLICT (day)
            DO UPDATE SET players = numbers.players + $2, rounds = numbers.rounds + $3, returned = numbers.returned + $4";
        for (day, Change { players, rounds, returned }) in self.0 {
            if [players, rounds, returned] != [0; 3] {
                transaction.run(upsert, &[&day, &players, &rounds, &returned]).await?;
            }
        }
        Ok(())
    }
}
