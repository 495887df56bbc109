//! Grants attempts, and with them the day's seed.

use super::contest::Contest;
use crate::arcade::{Shared, now_ms};
use crate::http::Segment;
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use sqlx::AnyExecutor;

/// How many the player has had.
pub async fn used(database: impl AnyExecutor<'_>, player: &str, game: &str, day: i64) -> sqlx::Result<i64> {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM attempts WHERE player = $1 AND game = $2 AND day = $3");
    count.bind(player).bind(game).bind(day).fetch_one(database).await
}

pub async fn grant(State(arcade): State<Shared>, player: Player, Segment(game): Segment) -> Answer<Json<Value>> {
    let (contest, day, allowed) = (Contest::of(&game)?, arcade.settings.today(), i64::from(arcade.settings.attempts));
    let mut transaction = arcade.database.lock(&player.id).await?;
    let number = used(&mut *transaction, &player.id, &game, day).await? + 1;
    if number > allowed {
        return Err(Reason::NoAttemptsLeft.because(format!("All of today's {allowed} attempts are used.")));
    }
    // The day's first attempt draws its seed. Until then there is none to work out.
    sqlx::query("INSERT INTO days VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
        .bind(&game)
        .bind(day)
        .bind(i64::from(random::number()))
        .execute(&mut *transaction)
        .await?;
    let seed = sqlx::query_scalar("SELECT seed FROM days WHERE game = $1 AND day = $2").bind(&game).bind(day);
    let seed: i64 = seed.fetch_one(&mut *transaction).await?;
    let ticket = random::text(26);
    sqlx::query("INSERT INTO attempts VALUES ($1, $2, $3, $4, $5, $6)")
        .bind(&ticket)
        .bind(&player.id)
        .bind(&game)
        .bind(day)
        .bind(number)
        .bind(now_ms())
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok(Json(json!({
        "ticket": ticket,
        "day": day,
        "seed": seed,
        "edition": contest.edition,
        "attemptsLeft": allowed - number,
    })))
}
