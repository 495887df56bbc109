//! One reason to look at a run.

use crate::database::{Parameter, Transaction};
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Flag {
    /// `slow`: it took far longer than it holds. `repeat`: it has the moves of an earlier run. `program`: its input looks
    /// like a program's. `crowd`: its player is one of many guests who were made at one address within a day.
    #[schema(pattern = "^(slow|repeat|program|crowd)$")]
    reason: String,
    /// With `program`. `beat`: its moves keep to a clock, as a person's don't. `speed`: it presses 30 times a second or
    /// more. `written`: it has commands that the game makes of no key, stick or pointer.
    #[schema(required, pattern = "^(beat|speed|written)$")]
    sign: Option<String>,
    /// With `slow`, the real seconds that it took. With `crowd`, how many of those guests have a run.
    #[schema(required)]
    amount: Option<i64>,
    /// With `repeat`, the earlier run, unless that has been erased.
    #[schema(required)]
    other: Option<String>,
}

impl Flag {
    fn new(reason: &str) -> Self {
        Self { reason: reason.into(), sign: None, amount: None, other: None }
    }

    pub(super) fn slow(seconds: i64) -> Self {
        Self { amount: Some(seconds), ..Self::new("slow") }
    }

    pub(super) fn repeat(other: String) -> Self {
        Self { other: Some(other), ..Self::new("repeat") }
    }

    pub(super) fn program(sign: signs::Sign) -> Self {
        Self { sign: Some(sign.word().into()), ..Self::new("program") }
    }

    pub(super) fn crowd(guests: i64) -> Self {
        Self { amount: Some(guests), ..Self::new("crowd") }
    }

    /// Says whether the run lacked it.
    pub(super) async fn store(&self, transaction: &mut Transaction, run: &str) -> sqlx::Result<bool> {
        let insert = "INSERT INTO flags (run, reason, sign, amount, other)
            VALUES ($1, $2, $3, NULLIF(CAST($4 AS BIGINT), 0), (SELECT id FROM runs WHERE id = $5))
            ON CONFLICT DO NOTHING RETURNING run";
        let values: [&dyn Parameter; 5] = [&run, &self.reason, &self.sign, &self.amount.unwrap_or(0), &self.other];
        Ok(transaction.first::<(String,)>(insert, &values).await?.is_some())
    }
}

/// A run with no flag is left out. A dismissed one keeps its flags.
pub async fn of_runs(
    transaction: &mut Transaction,
    runs: &[impl AsRef<str> + Sync],
) -> sqlx::Result<HashMap<String, Vec<Flag>>> {
    // A crowd may have grown since.
    let statement = "SELECT run, reason, sign, amount, other, CASE WHEN reason = 'crowd' THEN (
          SELECT guests FROM crowds WHERE id = (SELECT crowd FROM newcomers WHERE player = (
            SELECT player FROM attempts WHERE ticket = (SELECT ticket FROM runs WHERE runs.id = run)))
        ) END FROM flags WHERE run IN ($ALL) ORDER BY run, reason";
    let ids = Vec::from_iter(runs.iter().map(AsRef::as_ref));
    let rows: Vec<(_, _, _, Option<i64>, _, Option<i64>)> = transaction.all_among(statement, &ids).await?;
    let mut found = HashMap::<String, Vec<Flag>>::new();
    for (run, reason, sign, amount, other, guests) in rows {
        found.entry(run).or_default().push(Flag { reason, sign, amount: amount.max(guests), other });
    }
    Ok(found)
}
