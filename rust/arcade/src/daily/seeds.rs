//! A day's seed is drawn by the day's first request. Until then there is none to work out.

use super::places::Board;
use crate::arcade::Shared;
use crate::database::Transaction;
use crate::refusal::Refusal;
use crate::{log, random};
use std::time::Duration;

/// How long a reader waits for a database that is locked.
const PATIENCE: Duration = Duration::from_secs(1);
const FIND: &str = "SELECT seed FROM days WHERE game = $1 AND day = $2";

/// A later day has a seed only if the zone or the clock has been set back, and that stays hidden.
pub async fn public(transaction: &mut Transaction, board: Board, today: i64) -> sqlx::Result<Option<i64>> {
    let found = transaction.first(FIND, &[&board.game.slug, &board.day]).await?;
    Ok(found.map(|(seed,)| seed).filter(|_| board.day <= today))
}

/// Gives the seed that the day has already, if it has one.
pub async fn draw(transaction: &mut Transaction, board: Board) -> sqlx::Result<i64> {
    let insert = "INSERT INTO days (game, day, seed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    transaction.run(insert, &[&board.game.slug, &board.day, &i64::from(random::number())]).await?;
    transaction.one(FIND, &[&board.game.slug, &board.day]).await.map(|(seed,)| seed)
}

/// For a reader, who is still shown the board if nothing can be written.
pub async fn try_to_draw(arcade: Shared, board: Board) {
    let write = async move {
        let mut transaction = arcade.database.write().await?;
        draw(&mut transaction, board).await?;
        transaction.commit().await
    };
    let drawing = arcade.tasks.spawn(async move {
        if let Some(cause) = write.await.err().and_then(|error| Refusal::from(error).cause) {
            log::warn_sparingly("database", format_args!("The day's seed can't be drawn. {cause}"));
        }
    });
    let _ = tokio::time::timeout(PATIENCE, drawing).await;
}

pub async fn first_day(transaction: &mut Transaction, game: &str) -> sqlx::Result<Option<i64>> {
    transaction.one("SELECT MIN(day) FROM days WHERE game = $1", &[&game]).await.map(|(day,)| day)
}
