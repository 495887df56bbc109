//! Every entrant of a contest with their address, for staff: first those with a score, in order, and then the rest.

use super::contest::Contest;
use super::winners::Named;
use super::wording;
use crate::calendar;
use crate::daily::Ladder;
use crate::daily::pages::{self, Key, Placed};
use crate::database::Transaction;
use crate::tally::totals::{COUNTS, IS_OF_CONTEST, SCORED, UNSCORED};
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = EntrantRow)]
pub struct Row {
    /// Null for one who has no score.
    #[schema(required)]
    pub place: Option<i64>,
    pub player: Named,
    pub score: i64,
    pub address: String,
    pub has_medal: bool,
    /// A run of theirs that counts is worth a look, and hasn't been dismissed.
    pub is_flagged: bool,
    #[schema(format = DateTime)]
    pub consented_at: String,
    /// The terms that they consented to are the present ones. Their export has the wording.
    pub has_present_terms: bool,
    #[serde(skip)]
    pub position: Position,
}

/// A row's shelf, and its key there.
pub type Position = (i64, Key);

pub const START: Position = (SCORED, Key::START);

/// A player's id and name, and their entry's address, medal, flag, and time and wording of consent.
type Details = (String, String, String, bool, bool, i64, String);

pub async fn after(
    transaction: &mut Transaction,
    contest: &Contest,
    last: &Position,
    count: usize,
) -> sqlx::Result<Vec<Row>> {
    let mut page = Vec::new();
    for day in [SCORED, UNSCORED].into_iter().filter(|&shelf| shelf >= last.0) {
        if page.len() < count {
            let key = if day == last.0 { &last.1 } else { &Key::START };
            let found = pages::after(transaction, Ladder { day, ..contest.ladder() }, key, count).await?;
            page.extend(found.into_iter().map(|placed| (day, placed)));
        }
    }
    page.truncate(count);
    let players = Vec::from_iter(page.iter().map(|(_, placed)| &placed.key.player));
    let mut details = details(transaction, contest, &players).await?;
    let present = wording::hash(&contest.plan.terms);
    let rows = page.into_iter().filter_map(|(shelf, Placed { key, place, handle, .. })| {
        let (_, name, address, has_medal, is_flagged, consented_ms, wording) = details.remove(&key.player)?;
        Some(Row {
            place: (shelf == SCORED).then_some(place),
            player: Named { id: handle, name },
            score: key.score,
            address,
            has_medal,
            is_flagged,
            consented_at: calendar::moment(consented_ms),
            has_present_terms: wording == present,
            position: (shelf, key),
        })
    });
    Ok(rows.collect())
}

async fn details(
    transaction: &mut Transaction,
    contest: &Contest,
    players: &[&String],
) -> sqlx::Result<HashMap<String, Details>> {
    let statement = format!(
        "SELECT player, (SELECT name FROM players WHERE id = player), address,
          COALESCE((SELECT has_medal = 1 FROM totals WHERE player = entries.player AND game || '' = contest), FALSE),
          (SELECT COUNT(*) > 0 FROM contests CROSS JOIN attempts
            WHERE contests.id = contest AND attempts.player = entries.player AND {IS_OF_CONTEST} AND (
              SELECT (SELECT is_open FROM doubts WHERE run = runs.id) FROM runs WHERE ticket = attempts.ticket AND {COUNTS}
            ) = 1),
          consented_ms, wording
        FROM entries WHERE contest || '' = $1 AND player IN ($ALL)"
    );
    let found: Vec<Details> = transaction.all_among_with(&statement, &[&contest.id], players).await?;
    Ok(found.into_iter().map(|details| (details.0.clone(), details)).collect())
}
