//! The rows that are shown of a board. They are in order of score, then of time, and equal scores share a place.

use super::places::{Ladder, Standing};
use crate::database::Transaction;
use crate::naming;
use crate::players::{self, Player};
use crate::refusal::Answer;
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

/// How many rows are shown on each side of the reader's.
const NEIGHBOURS: usize = 2;

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Row {
    pub place: i64,
    /// Show it as text.
    pub name: String,
    /// Tells this player from another in the same answer whose name looks alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub mark: Option<String>,
    pub score: i64,
    pub run: String,
    pub is_you: bool,
    #[serde(skip)]
    pub player: String,
}

/// A player's id and name, and their score and run.
pub type Best = (String, String, i64, String);

impl Row {
    fn new(place: i64, (player, name, score, run): Best, reader: Option<&Player>) -> Self {
        let is_you = reader.is_some_and(|reader| reader.id == player);
        Self { place, name, mark: None, score, run, is_you, player }
    }

    pub fn of(reader: &Player, standing: &Standing) -> Self {
        let best = (reader.id.clone(), reader.name.clone(), standing.score, standing.run.clone());
        Self::new(standing.place, best, Some(reader))
    }
}

/// The place of a score among scores that begin with the highest.
pub fn place_among(scores: &[i64], score: i64) -> i64 {
    1 + scores.partition_point(|&other| other > score) as i64
}

/// Takes neighbouring rows in order, each as its score and how many share that. No score lies between those of two
/// neighbours, so this gives how many places each score is below the first.
pub(super) fn rows_above(neighbours: impl Iterator<Item = (i64, i64)>) -> HashMap<i64, i64> {
    let (mut above, mut count) = (HashMap::new(), 0);
    for (score, tally) in neighbours {
        above.entry(score).or_insert_with(|| {
            count += tally;
            count - tally
        });
    }
    above
}

/// For bests that are in order, from the first place on.
pub fn placed(bests: Vec<Best>, reader: Option<&Player>) -> Vec<Row> {
    let scores = Vec::from_iter(bests.iter().map(|&(_, _, score, _)| score));
    bests.into_iter().map(|best| Row::new(place_among(&scores, best.2), best, reader)).collect()
}

/// Gives all the rows of one answer the names that are shown, and their marks.
pub async fn name(transaction: &mut Transaction, mut rows: Vec<&mut Row>) -> Answer<()> {
    naming::show(transaction, rows.iter_mut().map(|row| (row.player.as_str(), &mut row.name)).collect()).await?;
    let marks = players::marks(&Vec::from_iter(rows.iter().map(|row| (row.player.as_str(), row.name.as_str()))));
    for (row, mark) in rows.into_iter().zip(marks) {
        row.mark = mark;
    }
    Ok(())
}

pub async fn top(
    transaction: &mut Transaction,
    ladder: Ladder<'_>,
    count: i64,
    reader: Option<&Player>,
) -> sqlx::Result<Vec<Row>> {
    let statement = format!(
        "SELECT player, (SELECT name FROM players WHERE id = player), score, run FROM {}
        WHERE game = $1 AND day = $2 ORDER BY score DESC, set_ms, player LIMIT {count}",
        ladder.rows
    );
    Ok(placed(transaction.all(&statement, &[&ladder.game, &ladder.day]).await?, reader))
}

/// The reader's row, with its neighbours. Each of the statement's parts is one short walk along the board's index,
/// however many players share a score.
pub async fn around(
    transaction: &mut Transaction,
    ladder: Ladder<'_>,
    reader: &Player,
    own: &Standing,
) -> sqlx::Result<Vec<Row>> {
    let walks = [
        ("score > $3 ORDER BY score, set_ms DESC, player DESC", NEIGHBOURS),
        ("score = $3 AND (set_ms, player) < ($4, $5) ORDER BY set_ms DESC, player DESC", NEIGHBOURS),
        ("score = $3 AND (set_ms, player) >= ($4, $5) ORDER BY set_ms, player", 1 + NEIGHBOURS),
        ("score < $3 ORDER BY score DESC, set_ms, player", NEIGHBOURS),
    ];
    let walks = walks.map(|(walk, count)| {
        format!(
            "SELECT * FROM (SELECT * FROM {} WHERE game = $1 AND day = $2 AND {walk} LIMIT {count}) AS walk",
            ladder.rows
        )
    });
    let statement = format!(
        "SELECT player, (SELECT name FROM players WHERE id = player), score, run,
          (SELECT tally FROM bands WHERE game = $1 AND day = $2 AND shift = 0 AND band = score)
        FROM ({}) AS near ORDER BY score DESC, set_ms, player",
        walks.join(" UNION ALL ")
    );
    let found: Vec<(String, String, i64, String, i64)> =
        transaction.all(&statement, &[&ladder.game, &ladder.day, &own.score, &own.set_ms, &reader.id]).await?;
    let Some(at) = found.iter().position(|(player, ..)| *player == reader.id) else { return Ok(Vec::new()) };
    let near = &found[at.saturating_sub(NEIGHBOURS)..found.len().min(at + 1 + NEIGHBOURS)];

    let above = rows_above(near.iter().map(|&(_, _, score, _, tally)| (score, tally)));
    let rows = near.iter().cloned().map(|(player, name, score, run, _)| {
        Row::new(own.place - above[&own.score] + above[&score], (player, name, score, run), Some(reader))
    });
    Ok(rows.collect())
}
