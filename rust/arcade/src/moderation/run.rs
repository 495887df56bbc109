//! A run as staff see it.

use super::player::AdminPlayer;
use crate::calendar;
use crate::database::Transaction;
use crate::flags::{self, Flag};
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason, Refusal};
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

/// When a run was handed in, for a statement that joins `attempts` and `runs`.
pub const AT_MS: &str = "issued_ms + COALESCE(took_ms, 0)";

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AdminRun {
    pub id: String,
    pub game: String,
    pub day: i64,
    /// Its replay reaches this score. That doesn't show that a person played it.
    pub score: i64,
    /// When it was handed in.
    #[schema(format = DateTime)]
    at: String,
    /// How long the round lasted on its own clock. The oldest runs don't say.
    #[schema(required)]
    play_ms: Option<i64>,
    /// How long it really took, from the ticket to the hand-in.
    #[schema(required)]
    took_ms: Option<i64>,
    pub is_hidden: bool,
    /// It is its player's row on the day's board.
    is_best: bool,
    pub player: AdminPlayer,
    flags: Vec<Flag>,
    /// Staff have looked at its flags, and found it fine.
    is_dismissed: bool,
}

fn missing() -> Refusal {
    Reason::NotFound.because("There is no such run. Its player may have been erased.")
}

/// Takes any text. The transaction then has the run's player to itself, and this gives their [`Player::id`].
pub async fn lock(transaction: &mut Transaction, run: &str) -> Answer<String> {
    check(run)?;
    let statement = "SELECT player FROM runs JOIN attempts USING (ticket) WHERE runs.id = $1";
    let (player,): (String,) = transaction.first(statement, &[&run]).await?.ok_or_else(missing)?;
    Player::try_lock(transaction, &player).await?.ok_or_else(missing)
}

fn check(run: &str) -> Answer<()> {
    random::could_be(run).then_some(()).ok_or_else(missing)
}

impl AdminRun {
    /// In the order of their ids. One that has gone is left out.
    pub async fn all(transaction: &mut Transaction, ids: &[String]) -> sqlx::Result<Vec<Self>> {
        let statement = format!(
            "SELECT player, runs.id, game, day, score, {AT_MS}, play_ms, took_ms, hidden_ms IS NOT NULL,
              runs.id IN (SELECT run FROM bests WHERE bests.player = attempts.player AND bests.day = attempts.day),
              (SELECT dismissed_ms FROM doubts WHERE run = runs.id) IS NOT NULL
            FROM runs JOIN attempts USING (ticket) WHERE runs.id IN ($ALL)"
        );
        let rows: Vec<(String, String, _, _, _, _, _, _, _, _, _)> = transaction.all_among(&statement, ids).await?;
        let players = AdminPlayer::all(transaction, &Vec::from_iter(rows.iter().map(|row| row.0.clone()))).await?;
        let mut flags = flags::of_runs(transaction, ids).await?;
        let mut runs = HashMap::new();
        for (player, id, game, day, score, at_ms, play_ms, took_ms, is_hidden, is_best, is_dismissed) in rows {
            let Some(player) = players.get(&player).cloned() else { continue };
            let (at, flags) = (calendar::moment(at_ms), flags.remove(&id).unwrap_or_default());
            let run =
                Self { id, game, day, score, at, play_ms, took_ms, is_hidden, is_best, player, flags, is_dismissed };
            runs.insert(run.id.clone(), run);
        }
        Ok(ids.iter().filter_map(|id| runs.remove(id)).collect())
    }

    /// Takes any text.
    pub async fn get(transaction: &mut Transaction, id: &str) -> Answer<Self> {
        check(id)?;
        Self::all(transaction, &[id.to_owned()]).await?.pop().ok_or_else(missing)
    }
}
