//! All the rows of a ladder, a page at a time.

use super::places::Ladder;
use super::rows::rows_above;
use crate::database::Transaction;

/// What rows are in order of.
#[derive(Clone)]
pub struct Key {
    pub score: i64,
    pub set_ms: i64,
    pub player: String,
}

impl Key {
    /// Before every row.
    pub const START: Self = Self { score: i64::MAX, set_ms: 0, player: String::new() };
}

pub struct Placed {
    pub key: Key,
    pub place: i64,
    /// Its player's public id.
    pub handle: String,
    pub run: String,
}

/// Each of the statement's parts is one short walk along the ladder's index, however many players share a score.
pub async fn after(
    transaction: &mut Transaction,
    ladder: Ladder<'_>,
    last: &Key,
    count: usize,
) -> sqlx::Result<Vec<Placed>> {
    let walks = ["score = $3 AND (set_ms, player) > ($4, $5)", "score < $3"].map(|walk| {
        format!(
            "SELECT * FROM (SELECT * FROM {} WHERE game = $1 AND day = $2 AND {walk}
            ORDER BY score DESC, set_ms, player LIMIT {count}) AS walk",
            ladder.rows
        )
    });
    let statement = format!(
        "SELECT score, set_ms, player, (SELECT handle FROM players WHERE id = player), run,
          (SELECT tally FROM bands WHERE game = $1 AND day = $2 AND shift = 0 AND band = score)
        FROM ({}) AS page ORDER BY score DESC, set_ms, player LIMIT {count}",
        walks.join(" UNION ALL ")
    );
    let rows: Vec<(i64, i64, String, String, String, i64)> =
        transaction.all(&statement, &[&ladder.game, &ladder.day, &last.score, &last.set_ms, &last.player]).await?;
    let Some((_, _, player, ..)) = rows.first() else { return Ok(Vec::new()) };
    let first = ladder.standing(transaction, player).await?.map_or(1, |standing| standing.place);
    let above = rows_above(rows.iter().map(|&(score, .., tally)| (score, tally)));
    let placed = rows.into_iter().map(|(score, set_ms, player, handle, run, _)| Placed {
        key: Key { score, set_ms, player },
        place: first + above[&score],
        handle,
        run,
    });
    Ok(placed.collect())
}
