//! A day's seed is drawn by the day's first request. Until then there is none to work out.

use super::game::DailyGame;
use super::places::Board;
use crate::arcade::Shared;
use crate::database::Transaction;
use crate::refusal::{Answer, Refusal};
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
    if let Some((seed,)) = transaction.first(FIND, &[&board.game.slug, &board.day]).await? {
        return Ok(seed);
    }
    let seed = random::number();
    let (seed, bronze) = (i64::from(seed), i64::from((board.game.bronze)(seed)));
    let insert = "INSERT INTO days (game, day, seed, bronze) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    transaction.run(insert, &[&board.game.slug, &board.day, &seed, &bronze]).await?;
    transaction.one(FIND, &[&board.game.slug, &board.day]).await.map(|(seed,)| seed)
}

/// For the days from `first` to `last` whose seeds an earlier release drew.
pub async fn fill_bronzes(
    transaction: &mut Transaction,
    game: &'static DailyGame,
    first: i64,
    last: i64,
) -> Answer<()> {
    let statement = "SELECT day, seed FROM days WHERE game = $1 AND day BETWEEN $2 AND $3 AND bronze IS NULL";
    for (day, seed) in transaction.all::<(i64, i64)>(statement, &[&game.slug, &first, &last]).await? {
        let bronze = i64::from(tokio::task::spawn_blocking(move || (game.bronze)(seed as u32)).await?);
        transaction
            .run("UPDATE days SET bronze = $3 WHERE game = $1 AND day = $2", &[&game.slug, &day, &bronze])
            .await?;
    }
    Ok(())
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
