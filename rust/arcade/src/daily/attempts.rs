//! Grants attempts, and with them the day's seed.

use super::contest::Contest;
use super::places::Board;
use crate::arcade::Shared;
use crate::calendar::{self, now_ms};
use crate::database::Transaction;
use crate::http::Segment;
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ticket {
    ticket: String,
    day: i64,
    seed: i64,
    /// In Crate Shift, the `layout`.
    edition: &'static str,
    attempts_left: i64,
}

/// How many the player has left on a board, and the number that the next would have.
pub async fn left(
    arcade: Shared,
    transaction: &mut Transaction,
    player: &str,
    board: Board,
) -> sqlx::Result<(i64, i64)> {
    let count = "SELECT COUNT(*), COALESCE(MAX(number), 0) FROM attempts WHERE player = $1 AND game = $2 AND day = $3";
    let (used, last): (i64, i64) = transaction.one(count, &[&player, &board.contest.game, &board.day]).await?;
    Ok(((i64::from(arcade.settings.attempts) - used).max(0), last + 1))
}

/// Uses one of today's attempts
#[utoipa::path(post, path = "/daily/{game}/attempts", operation_id = "take_attempt",
    params(
        ("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"),
        ("Idempotency-Key" = Option<String>, Header, nullable = false, description = "Any text that is new for each \
            attempt. Asking again with it gives the same ticket and uses nothing, until that ticket's board closes"),
    ),
    responses((status = 200, description = "The round to deal, in random mode", body = Ticket)))]
pub async fn grant(
    State(arcade): State<Shared>,
    player: Player,
    Segment(game): Segment,
    headers: HeaderMap,
) -> Answer<Json<Ticket>> {
    let (contest, zone) = (Contest::of(&game)?, &arcade.settings.zone);
    let key = headers.get("idempotency-key").filter(|key| !key.is_empty());
    let request = key.map(|key| format!("{:.24x}", Sha256::digest(key.as_bytes())));
    let mut transaction = arcade.database.write().await?;
    let (id, today) = (player.lock(&mut transaction).await?, calendar::today(zone));
    let (attempts_left, number) = left(arcade, &mut transaction, &id, Board { contest, day: today }).await?;

    let find = "SELECT ticket, day, seed FROM attempts JOIN days USING (game, day)
        WHERE player = $1 AND game = $2 AND request = $3 ORDER BY day DESC LIMIT 1";
    if request.is_some()
        && let Some((ticket, day, seed)) = transaction.first(find, &[&id, &game, &request]).await?
        && now_ms() < calendar::closing_ms(zone, day)
    {
        return Ok(Json(Ticket { ticket, day, seed, edition: contest.edition, attempts_left }));
    }
    if attempts_left == 0 {
        return Err(
            Reason::NoAttemptsLeft.because(format!("All of today's {} attempts are used.", arcade.settings.attempts))
        );
    }

    // The day's first attempt draws its seed. Until then there is none to work out.
    let draw = "INSERT INTO days (game, day, seed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    transaction.run(draw, &[&game, &today, &i64::from(random::number())]).await?;
    let (seed,) = transaction.one("SELECT seed FROM days WHERE game = $1 AND day = $2", &[&game, &today]).await?;
    let ticket = random::text(26);
    let insert = "INSERT INTO attempts (ticket, player, game, day, number, issued_ms, request)
        VALUES ($1, $2, $3, $4, $5, $6, $7)";
    transaction.run(insert, &[&ticket, &id, &game, &today, &number, &now_ms(), &request]).await?;
    transaction.commit().await?;
    Ok(Json(Ticket { ticket, day: today, seed, edition: contest.edition, attempts_left: attempts_left - 1 }))
}
