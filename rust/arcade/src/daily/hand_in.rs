//! Takes an attempt's replay. A refusal changes nothing, so the ticket can be used again until it is too late.

use super::contest::{Contest, Played};
use super::places::Board;
use crate::arcade::{Shared, now_ms};
use crate::http::{Payload, Segment};
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason};
use crate::settings::Settings;
use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use verifier::Outcome;

/// Room for the longest replay of any game with a board, which is Crate Shift's.
const MOST_BYTES: usize = 270_000;
/// Two people may well score less than this in just the same way, so only the very same text is then a copy.
const TELLING_SCORE: u32 = 2000;

#[derive(serde::Deserialize)]
pub struct HandedIn {
    replay: String,
}

struct Attempt {
    ticket: String,
    board: Board,
    seed: i64,
    issued_ms: i64,
    /// The score and the replay of what has been handed in.
    run: Option<(i64, String)>,
}

pub async fn hand_in(
    State(arcade): State<Shared>,
    player: Player,
    Segment(ticket): Segment,
    Payload(HandedIn { replay }): Payload<HandedIn, MOST_BYTES>,
) -> Answer<Json<Value>> {
    let arrived_ms = now_ms();
    let mut attempt = Attempt::find(arcade, &player, ticket).await?;
    if attempt.run.is_none() {
        let played = attempt.board.contest.play(replay.clone()).await?;
        attempt.judge(&played, arrived_ms, &arcade.settings)?;
        attempt = if attempt.store(arcade, &player, &played, &replay).await? {
            Attempt { run: Some((played.score.into(), replay.clone())), ..attempt }
        } else {
            // Either the ticket was used a moment ago, or the run is known.
            Attempt::find(arcade, &player, attempt.ticket).await?
        };
    }
    let (score, stored) = attempt.run.ok_or_else(|| Reason::Copy.because("This run has been handed in before."))?;
    if stored != replay {
        return Err(Reason::UsedTicket.because("Another replay has been handed in with this ticket."));
    }
    let (best, _) = attempt.board.best_of(&arcade.database.reader, &player.id).await?.unwrap_or_default();
    let (place, players) = attempt.board.place_of(&arcade.database.reader, best).await?;
    Ok(Json(json!({ "score": score, "best": best, "place": place, "players": players })))
}

impl Attempt {
    async fn find(arcade: Shared, player: &Player, ticket: String) -> Answer<Self> {
        let missing = || Reason::NoTicket.because("You have no such ticket.");
        if !random::could_be(&ticket) {
            return Err(missing());
        }
        let (game, day, seed, issued_ms, score, replay): (String, _, _, _, _, String) = sqlx::query_as(
            "SELECT game, day, seed, issued_ms, COALESCE(score, 0), COALESCE(replay, '')
             FROM attempts JOIN days USING (game, day) LEFT JOIN runs USING (ticket)
             WHERE ticket = $1 AND player = $2",
        )
        .bind(&ticket)
        .bind(&player.id)
        .fetch_optional(&arcade.database.reader)
        .await?
        .ok_or_else(missing)?;
        let board = Board { contest: Contest::of(&game)?, day };
        Ok(Self { ticket, board, seed, issued_ms, run: (!replay.is_empty()).then_some((score, replay)) })
    }

    fn judge(&self, played: &Played, arrived_ms: i64, settings: &Settings) -> Answer<()> {
        let (took_ms, play_ms) = (arrived_ms - self.issued_ms, i64::from(played.play_ms));
        let times = format!("It holds {} s of play, and took {} s.", play_ms / 1000, took_ms / 1000);
        let Played { deal, edition, outcome, .. } = played;
        if (i64::from(deal.seed), deal.level, *edition) != (self.seed, 0, self.board.contest.edition) {
            Err(Reason::OtherSetup.because("The replay's seed, mode or edition isn't the ticket's."))
        } else if took_ms < play_ms - i64::from(settings.early) * 1000 {
            Err(Reason::TooFast.because(times))
        } else if took_ms > play_ms + play_ms / 4 + i64::from(settings.late) * 1000 {
            Err(Reason::TooSlow.because(times))
        } else if *outcome != Outcome::Complete {
            Err(Reason::NotComplete.because("The round was left, or it was failed."))
        } else {
            Ok(())
        }
    }

    /// Gives false, and stores nothing, if the ticket or the run is there already.
    async fn store(&self, arcade: Shared, player: &Player, played: &Played, replay: &str) -> Answer<bool> {
        let (run, score) = (random::text(20), i64::from(played.score));
        let fingerprint = match played.score {
            TELLING_SCORE.. => played.fingerprint.clone(),
            _ => format!("{:x}", Sha256::digest(replay)),
        };
        let mut transaction = arcade.database.lock(&player.id).await?;
        let inserted = sqlx::query("INSERT INTO runs VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(&run)
            .bind(&self.ticket)
            .bind(fingerprint)
            .bind(score)
            .bind(replay)
            .execute(&mut *transaction)
            .await?;
        if inserted.rows_affected() == 0 {
            return Ok(false);
        }
        self.board.rank(&mut transaction, &player.id, score, &run).await?;
        transaction.commit().await?;
        Ok(true)
    }
}
