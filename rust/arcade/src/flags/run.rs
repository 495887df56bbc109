//! What a run shows by itself, and beside the runs before it.

use super::flag::Flag;
use crate::daily::DailyGame;
use crate::database::{Parameter, Transaction};
use crate::refusal::Answer;
use signs::{is_repeat, sign_of_program};
use sim::TICK_MS;

/// Honest people pause, and lose their line. So only a run that is this high on its board can be slow, and only such a
/// run is worth comparing with others.
const LEADERS: usize = 20;
/// A slow run took so many times its length, and so much longer.
const SLOW_TIMES: i64 = 3;
const SLOW_BY_MS: i64 = 120_000;

/// When it was handed in.
const ARRIVED: &str = "issued_ms + COALESCE(took_ms, 0)";

pub struct Run {
    game: &'static DailyGame,
    score: i64,
    replay: String,
    is_leader: bool,
    took_ms: i64,
    backdated_ms: i64,
    /// The id of the earlier run that scored just alike.
    twin: Option<String>,
    /// The ids and replays of earlier runs that it may repeat.
    earlier: Vec<(String, String)>,
}

/// What a ticket was dated back by, the round spent offline, where no clock of the arcade's saw it.
fn is_slow(play_ms: i64, took_ms: i64, backdated_ms: i64) -> bool {
    took_ms - backdated_ms >= (play_ms * SLOW_TIMES).max(play_ms + SLOW_BY_MS)
}

impl Run {
    pub async fn find(transaction: &mut Transaction, id: &str) -> Answer<Option<Self>> {
        let statement = format!(
            "SELECT game, day, player, score, replay, repeats, {ARRIVED},
              COALESCE(took_ms, 0), COALESCE(backdated_ms, 0), (
                SELECT COUNT(*) FROM (
                  SELECT 1 FROM bests WHERE bests.game = attempts.game AND bests.day = attempts.day
                    AND bests.score >= runs.score AND bests.player <> attempts.player ORDER BY bests.score LIMIT {LEADERS}
                ) AS above
              )
            FROM runs JOIN attempts USING (ticket) WHERE id = $1"
        );
        type Row = (String, i64, String, i64, String, Option<String>, i64, i64, i64, i64);
        let found = transaction.first::<Row>(&statement, &[&id]).await?;
        let Some((slug, day, player, score, replay, twin, arrived_ms, took_ms, backdated_ms, above)) = found else {
            return Ok(None);
        };
        let Ok(game) = DailyGame::of(&slug) else { return Ok(None) };
        let (is_leader, mut earlier) = (above < LEADERS as i64, Vec::new());
        if is_leader {
            let statement = format!(
                "SELECT id, replay FROM runs JOIN attempts USING (ticket) WHERE id IN (
                  SELECT run FROM (
                    SELECT run FROM bests WHERE game = $1 AND day = $2 ORDER BY score DESC, set_ms LIMIT {LEADERS}
                  ) AS top UNION SELECT id FROM (
                    SELECT id FROM attempts JOIN runs USING (ticket) WHERE player = $3 AND game = $1 AND day = $2
                    ORDER BY score DESC LIMIT {LEADERS}
                  ) AS own UNION SELECT $4
                ) AND {ARRIVED} < $5 ORDER BY {ARRIVED}"
            );
            let values: [&dyn Parameter; 5] = [&slug, &day, &player, &twin, &arrived_ms];
            earlier = transaction.all(&statement, &values).await?;
        }
        Ok(Some(Self { game, score, replay, is_leader, took_ms, backdated_ms, twin, earlier }))
    }

    /// It reads replays, so it belongs [`aside`](crate::daily::aside).
    pub fn flags(self) -> Vec<Flag> {
        let commands = (self.game.commands)(&self.replay);
        let repeated = self.earlier.into_iter().find(|(id, replay)| {
            let alike = (self.twin.as_ref() == Some(id)).then_some(self.score as u32);
            is_repeat(alike, &commands, &(self.game.commands)(replay))
        });
        // The first release didn't store a round's length.
        let play_ms = commands.len() as i64 * i64::from(TICK_MS);
        let is_slow = self.is_leader && !commands.is_empty() && is_slow(play_ms, self.took_ms, self.backdated_ms);
        let flags = [
            is_slow.then(|| Flag::slow(self.took_ms / 1000)),
            repeated.map(|(id, _)| Flag::repeat(id)),
            sign_of_program(&commands, self.game.steering).map(Flag::program),
        ];
        flags.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_pause_and_a_wait_offline_are_not_slow() {
        for (play_s, took_s, backdated_s, expected) in [
            (45, 164, 0, false),
            (45, 165, 0, true),
            (600, 1799, 0, false),
            (600, 1800, 0, true),
            (45, 7201, 7200, false),
            (45, 7200, 1, true),
            (0, 0, 0, false),
        ] {
            assert_eq!(is_slow(play_s * 1000, took_s * 1000, backdated_s * 1000), expected, "{play_s} in {took_s}");
        }
    }
}
