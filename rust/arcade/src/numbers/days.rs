//! Reads each day's sums.

use crate::calendar::day_before;
use crate::database::Transaction;
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

/// Ten years.
pub const MOST_DAYS: usize = 3660;

#[derive(Serialize, ToSchema)]
pub struct DayNumbers {
    pub day: i64,
    /// How many had a ranked round, or a match that counts.
    pub players: i64,
    /// Ranked rounds, those that were later hidden or erased included.
    pub rounds: i64,
    /// How many of the players had played on an earlier day.
    pub returned: i64,
}

/// So many days that end with `last`, the oldest first. One on which nobody played is there too.
pub async fn until(transaction: &mut Transaction, last: i64, count: usize) -> sqlx::Result<Vec<DayNumbers>> {
    let days: Vec<_> = std::iter::successors(Some(last), |&day| day_before(day)).take(count).collect();
    let statement = "SELECT day, players, rounds, returned FROM numbers WHERE day BETWEEN $1 AND $2";
    let rows = transaction.all(statement, &[days.last().unwrap_or(&last), &last]).await?.into_iter();
    let sums: HashMap<i64, [i64; 3]> =
        rows.map(|(day, players, rounds, back)| (day, [players, rounds, back])).collect();
    let numbers = days.into_iter().rev().map(|day| {
        let [players, rounds, returned] = sums.get(&day).copied().unwrap_or_default();
        DayNumbers { day, players, rounds, returned }
    });
    Ok(numbers.collect())
}
