//! Counts each board's bands afresh. `daily/places.rs` says what they are.

use super::findings::Findings;
use super::pace::make_way;
use crate::database::{Database, Transaction};
use std::collections::BTreeMap;

const SHIFTS: [i64; 3] = [0, 8, 16];
const AT_ONCE: usize = 100;

pub async fn mend(database: &Database, findings: &Findings) -> sqlx::Result<()> {
    let statement = "SELECT game, day FROM bands UNION SELECT game, day FROM banded";
    let boards: Vec<(String, i64)> = database.read().await?.all(statement, &[]).await?;
    let mut mended = 0;
    for (game, day) in &boards {
        let mut was_wrong = false;
        // Looking again puts right what a second check has done meanwhile.
        while mend_board(database, game, *day).await? {
            was_wrong = true;
        }
        mended += usize::from(was_wrong);
    }
    findings.mended("The places", mended, "board");
    Ok(())
}

/// Says whether anything was wrong. What a band lacks at one moment it still lacks later, whatever has been added.
async fn mend_board(database: &Database, game: &str, day: i64) -> sqlx::Result<bool> {
    let lacks = lacks(&mut database.read().await?, game, day).await?;
    let upsert = "INSERT INTO bands (game, day, shift, band, tally) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = bands.tally + $5";
    for some in lacks.chunks(AT_ONCE) {
        let mut transaction = database.write().await?;
        for ((shift, band), lack) in some {
            transaction.run(upsert, &[&game, &day, shift, band, lack]).await?;
        }
        transaction.commit().await?;
        make_way().await;
    }
    Ok(!lacks.is_empty())
}

/// By shift and band, which is the order in which every writer takes them.
async fn lacks(transaction: &mut Transaction, game: &str, day: i64) -> sqlx::Result<Vec<((i64, i64), i64)>> {
    let statement = "SELECT shift, band, tally FROM bands WHERE game = $1 AND day = $2";
    let bands: Vec<(i64, i64, i64)> = transaction.all(statement, &[&game, &day]).await?;
    let mut lacks: BTreeMap<_, _> = bands.into_iter().map(|(shift, band, tally)| ((shift, band), -tally)).collect();
    let statement = "SELECT score, COUNT(*) FROM banded WHERE game = $1 AND day = $2 GROUP BY score";
    for (score, count) in transaction.all::<(i64, i64)>(statement, &[&game, &day]).await? {
        SHIFTS.iter().for_each(|&shift| *lacks.entry((shift, score >> shift)).or_default() += count);
    }
    Ok(lacks.into_iter().filter(|&(_, lack)| lack != 0).collect())
}
