//! A board's rows, and anyone's place among them. Counting the rows above a score would take longer the more there are.
//! So the rows are also counted in bands of 1, 256 and 65,536 points, and a place is the sum of a few hundred of those.
//! The database's own triggers keep the bands, so that they follow a change that is made with SQL too.

use super::game::DailyGame;
use crate::database::Transaction;

#[derive(Clone, Copy)]
pub struct Board {
    pub game: &'static DailyGame,
    pub day: i64,
}

/// Rows that are counted in bands: a board's, or a contest's.
#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    /// What a statement reads them from. It has the columns of `bests`.
    pub rows: &'static str,
    pub game: &'a str,
    pub day: i64,
}

/// A player's row. Equal scores share a place.
pub struct Standing {
    pub score: i64,
    pub set_ms: i64,
    pub run: String,
    pub place: i64,
    /// How many rows the board has.
    pub players: i64,
}

/// Stands for `game = $1` where a player's own rows of `bests` are wanted. It leaves only the index by player to be used.
/// PostgreSQL's statistics seldom know of today, so it would otherwise take today's board for empty and read it all.
pub const IS_OF_GAME: &str = "game || '' = $1";

fn sum_of(bands: &str) -> String {
    format!("CAST((SELECT COALESCE(SUM(tally), 0) FROM bands WHERE game = $1 AND day = $2 AND {bands}) AS BIGINT)")
}

impl Ladder<'_> {
    /// It is one statement, so its numbers are of one moment whatever else is being written.
    pub async fn standing(self, transaction: &mut Transaction, player: &str) -> sqlx::Result<Option<Standing>> {
        let statement = format!(
            "SELECT score, set_ms, run, 1 + {} + {} + {}, {} FROM {} WHERE {IS_OF_GAME} AND day = $2 AND player = $3",
            sum_of("shift = 0 AND band > score AND band <= (score | 255)"),
            sum_of("shift = 8 AND band > (score >> 8) AND band <= ((score >> 8) | 255)"),
            sum_of("shift = 16 AND band > (score >> 16)"),
            sum_of("shift = 16"),
            self.rows,
        );
        let row = transaction.first(&statement, &[&self.game, &self.day, &player]).await?;
        Ok(row.map(|(score, set_ms, run, place, players)| Standing { score, set_ms, run, place, players }))
    }

    pub async fn players(self, transaction: &mut Transaction) -> sqlx::Result<i64> {
        let statement = format!("SELECT {}", sum_of("shift = 16"));
        transaction.one(&statement, &[&self.game, &self.day]).await.map(|(players,)| players)
    }
}

impl Board {
    pub fn ladder(self) -> Ladder<'static> {
        Ladder { rows: "bests", game: self.game.slug, day: self.day }
    }

    /// Makes a run the player's row, if it is their best.
    pub async fn rank(
        self,
        transaction: &mut Transaction,
        player: &str,
        run: &str,
        score: i64,
        set_ms: i64,
    ) -> sqlx::Result<()> {
        let upsert = "INSERT INTO bests (game, day, player, score, set_ms, run) VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (game, day, player) DO UPDATE SET score = $4, set_ms = $5, run = $6 WHERE bests.score < $4";
        transaction.run(upsert, &[&self.game.slug, &self.day, &player, &score, &set_ms, &run]).await
    }
}
