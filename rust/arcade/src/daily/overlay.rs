//! What a contest changes of a day's board: how many attempts it has, and whether its runs are sealed.

use super::game::DailyGame;
use super::places::Board;
use crate::calendar::{self, now_ms};
use crate::database::Transaction;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub struct Overlay {
    /// For each player.
    pub attempts: i64,
    /// Only a run's own player and the staff can fetch it.
    pub is_sealed: bool,
}

impl Overlay {
    /// A contest that staff have closed keeps its days, since it can be opened again.
    pub async fn find(transaction: &mut Transaction, settings: &Settings, board: Board) -> sqlx::Result<Self> {
        let statement = "SELECT
              (SELECT MAX(attempts) FROM contests WHERE game = $1 AND held_to >= $2 AND first_day <= $2 AND deleted_ms IS NULL),
              COALESCE(MAX(kept_attempts), 0), COALESCE(MAX(kept_sealed), 0)
            FROM days WHERE game = $1 AND day = $2";
        let (contests, kept_attempts, kept_sealed): (Option<i64>, i64, i64) =
            transaction.one(statement, &[&board.game.slug, &board.day]).await?;
        Ok(Self {
            attempts: contests.unwrap_or(settings.attempts.into()).max(kept_attempts),
            is_sealed: (contests.is_some() || kept_sealed == 1)
                && now_ms() < calendar::closing_ms(&settings.zone, board.day),
        })
    }
}

/// How the boards that may be open stood before a change to the contests. A page that has read a day deals ranked rounds
/// by its allowance, even offline, and its player plays them believing that they are sealed. So neither is taken back.
pub struct Promises(Vec<(Board, Overlay)>);

impl Promises {
    pub async fn find(transaction: &mut Transaction, settings: &Settings) -> sqlx::Result<Self> {
        let (today, mut promises) = (calendar::today(&settings.zone), Vec::new());
        for day in calendar::day_before(today).into_iter().chain([today]) {
            for game in DailyGame::all() {
                let board = Board { game, day };
                promises.push((board, Overlay::find(transaction, settings, board).await?));
            }
        }
        Ok(Self(promises))
    }

    /// Call after the change. A day that nobody has read has no row, and so keeps nothing.
    pub async fn keep(self, transaction: &mut Transaction, settings: &Settings) -> sqlx::Result<()> {
        for (board, was) in self.0 {
            let (is, slug) = (Overlay::find(transaction, settings, board).await?, board.game.slug);
            if is.attempts < was.attempts {
                let update = "UPDATE days SET kept_attempts = $3 WHERE game = $1 AND day = $2";
                transaction.run(update, &[&slug, &board.day, &was.attempts]).await?;
            }
            if was.is_sealed && !is.is_sealed {
                let update = "UPDATE days SET kept_sealed = 1 WHERE game = $1 AND day = $2";
                transaction.run(update, &[&slug, &board.day]).await?;
            }
        }
        Ok(())
    }
}
