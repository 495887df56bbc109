//! Takes an attempt's replay. A refusal changes nothing, so the ticket can be used again until its board closes.

use super::attempt::Attempt;
use super::game::{DailyGame, Played, aside};
use super::places::{Board, Standing};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::{Parameter, Transaction};
use crate::flags;
use crate::http::{Payload, Segment};
use crate::limits::{Address, Growth};
use crate::metrics::FIGURES;
use crate::players::Player;
use crate::refusal::{Answer, Reason, Refusal};
use crate::tally::totals;
use crate::{numbers, random};
use axum::extract::State;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use signs::is_copy;
use std::slice;
use utoipa::ToSchema;

/// Room for the longest replay of any game with a board, which is Crate Shift's.
const MOST_BYTES: usize = 270_000;
/// What a replay has over this length counts toward an address's storage.
const CHARACTERS: usize = 400;
const CHARACTERS_A_SECOND: usize = 30;

#[derive(Deserialize, ToSchema)]
pub struct HandedIn {
    /// White space in it is ignored.
    #[schema(min_length = 1)]
    replay: String,
}

#[derive(Serialize, ToSchema)]
pub struct Ranking {
    /// What the replay gives.
    score: i64,
    /// The player's best of the day, which the place is for.
    best: i64,
    place: i64,
    players: i64,
}

/// A replay that has been played and judged.
struct HandIn {
    player: Player,
    address: Address,
    attempt: Attempt,
    replay: String,
    played: Played,
    arrived_ms: i64,
}

/// Hands in an attempt's replay
///
/// Sending the same one again is safe, and counts once. After `too-fast` it can be sent again, and is ranked once as
/// much time has passed as it holds. Its board closes an hour after its day ends.
#[utoipa::path(put, path = "/attempts/{ticket}", params(("ticket" = String, Path)), request_body = HandedIn,
    responses((status = 200, description = "The score, and the player's place", body = Ranking)))]
pub async fn hand_in(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    player: Player,
    Segment(ticket): Segment,
    Payload(HandedIn { replay }): Payload<HandedIn, MOST_BYTES>,
) -> Answer<Json<Ranking>> {
    player.refuse_if_banned()?;
    let (arrived_ms, replay) = (now_ms(), verifier::without_white_space(&replay));
    let mut transaction = arcade.database.read().await?;
    let (attempt, is_used) = find(&mut transaction, &player, ticket).await?;
    if is_used {
        return answer_again(&mut transaction, &attempt, &replay).await.map(Json);
    }
    drop(transaction);

    attempt.check_open(arrived_ms, &arcade.settings.zone)?;
    let played = arcade.tries.play(&attempt, address, &replay).await?;
    attempt.judge(&played, arrived_ms, arcade.settings.early)?;
    let hand_in = HandIn { player, address, attempt, replay, played, arrived_ms };
    let ranking = hand_in.rank(arcade).await?;
    arcade.tries.forget(&hand_in.attempt.ticket);
    ranking.map(Json).ok_or_else(|| Reason::Copy.because("This run has been handed in before."))
}

/// Says too whether it has had a run.
async fn find(transaction: &mut Transaction, player: &Player, ticket: String) -> Answer<(Attempt, bool)> {
    let missing = || Reason::NoTicket.because("You have no such ticket.");
    if !random::could_be(&ticket) {
        return Err(missing());
    }
    // The player may have been linked to another guest since this request began.
    let statement = "SELECT game, day, seed, issued_ms, 
          (SELECT ticket FROM runs WHERE ticket = $1 UNION SELECT ticket FROM struck WHERE ticket = $1)
        FROM attempts JOIN days USING (game, day)
        WHERE ticket = $1 AND player = (SELECT COALESCE(merged_into, id) FROM players WHERE id = $2)";
    let (game, day, seed, issued_ms, run): (String, _, _, _, Option<String>) =
        transaction.first(statement, &[&ticket, &player.id]).await?.ok_or_else(missing)?;
    Ok((Attempt { ticket, board: Board { game: DailyGame::of(&game)?, day }, seed, issued_ms }, run.is_some()))
}

async fn answer_again(transaction: &mut Transaction, attempt: &Attempt, replay: &str) -> Answer<Ranking> {
    let statement = "SELECT player, score, replay FROM attempts JOIN runs USING (ticket) WHERE ticket = $1";
    let (player, score, stored): (String, i64, String) =
        transaction.first(statement, &[&attempt.ticket]).await?.ok_or_else(taken_off)?;
    if stored != replay {
        return Err(Reason::UsedTicket.because("Another replay has been handed in with this ticket."));
    }
    ranking(transaction, attempt.board, &player, score).await
}

async fn ranking(transaction: &mut Transaction, board: Board, player: &str, score: i64) -> Answer<Ranking> {
    let standing = board.ladder().standing(transaction, player).await?.filter(|standing| standing.score >= score);
    let Standing { score: best, place, players, .. } = standing.ok_or_else(taken_off)?;
    Ok(Ranking { score, best, place, players })
}

fn taken_off() -> Refusal {
    Reason::UsedTicket.because("This ticket's run has been taken off the board.")
}

enum Stored {
    Ranked(Ranking),
    /// Nothing is stored, since another run has the fingerprint.
    Twin {
        run: String,
        replay: String,
    },
}

impl HandIn {
    /// Gives nothing for a copy.
    async fn rank(&self, arcade: Shared) -> Answer<Option<Ranking>> {
        let mut twin = None;
        loop {
            match self.store(arcade, twin).await? {
                Stored::Ranked(ranking) => return Ok(Some(ranking)),
                Stored::Twin { run, replay: theirs } => {
                    let (commands, score, ours) =
                        (self.attempt.board.game.commands, self.played.score, self.replay.clone());
                    if aside(move || is_copy(score, &commands(&ours), &commands(&theirs))).await? {
                        return Ok(None);
                    }
                    twin = Some(run);
                }
            }
        }
    }

    /// `twin` is the run that this one scores just like, by chance.
    async fn store(&self, arcade: Shared, twin: Option<String>) -> Answer<Stored> {
        let Self { attempt: Attempt { ticket, board, issued_ms, .. }, replay, played, arrived_ms, .. } = self;
        let (run, score, play_ms) = (random::text(20), i64::from(played.score), i64::from(played.play_ms));
        let fingerprint = if twin.is_some() { &run } else { &played.fingerprint };
        let mut transaction = arcade.database.write().await?;
        let player = self.player.lock_unless_banned(&mut transaction).await?;
        let insert = "INSERT INTO runs (id, ticket, fingerprint, score, replay, play_ms, took_ms, repeats)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id";
        let took_ms = arrived_ms - issued_ms;
        let values: [&dyn Parameter; 8] = [&run, ticket, fingerprint, &score, replay, &play_ms, &took_ms, &twin];
        if transaction.first::<(String,)>(insert, &values).await?.is_none() {
            return self.explain_conflict(&mut transaction).await;
        }

        let usual = CHARACTERS + played.play_ms as usize / 1000 * CHARACTERS_A_SECOND;
        let padding =
            Growth { player: &player, from_bytes: 0, to_bytes: replay.len().saturating_sub(usual), is_real: false };
        let receipt = arcade.limits.storage.charge(self.address, padding)?;
        flags::examine_later(&mut transaction, &run, *arrived_ms).await?;
        let is_entrant = totals::is_entrant(&mut transaction, &player, board.game.slug, board.day).await?;
        let sums = numbers::visit(&mut transaction, board.day, slice::from_ref(&player), 1).await?;

        // From here to the commit, every other hand-in waits for the rows that all players share.
        board.rank(&mut transaction, &player, &run, score, *arrived_ms).await?;
        if is_entrant {
            totals::recount(&mut transaction, &[&player]).await?;
        }
        let ranking = ranking(&mut transaction, *board, &player, score).await?;
        sums.add(&mut transaction).await?;
        transaction.commit().await?;
        receipt.keep();
        FIGURES.count_hand_in(board.game.slug);
        arcade.new_runs.notify_one();
        Ok(Stored::Ranked(ranking))
    }

    /// Either the ticket was used a moment ago, or the fingerprint is known.
    async fn explain_conflict(&self, transaction: &mut Transaction) -> Answer<Stored> {
        if let (attempt, true) = find(transaction, &self.player, self.attempt.ticket.clone()).await? {
            return answer_again(transaction, &attempt, &self.replay).await.map(Stored::Ranked);
        }
        let statement = "SELECT id, replay FROM runs WHERE fingerprint = $1";
        let (run, replay) = transaction.one(statement, &[&self.played.fingerprint]).await?;
        Ok(Stored::Twin { run, replay })
    }
}
