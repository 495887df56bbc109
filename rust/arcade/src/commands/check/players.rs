//! Works out afresh all that is derived for each player, with the code that the server itself uses. Reading finds those
//! for whom that may change anything, and each of them then has a short write to themselves.

use super::findings::Findings;
use super::names;
use super::pace::make_way;
use crate::database::{Database, Transaction};
use crate::players::Player;
use crate::tally;
use std::collections::BTreeSet;

struct Derived {
    what: &'static str,
    /// Of the players from `$1` to `$2`, at least all for whom it is wrong.
    suspects: &'static str,
    /// Player `$1`'s rows, each as one text.
    rows: &'static str,
}

const DERIVED: &[Derived] = &[
    Derived {
        what: "The best runs on the boards",
        suspects: "SELECT player FROM (
              SELECT player, game, day, MAX(score) AS score, 1 AS side
              FROM attempts JOIN runs USING (ticket) JOIN players ON players.id = player
              WHERE player BETWEEN $1 AND $2 AND hidden_ms IS NULL AND banned_ms IS NULL GROUP BY player, game, day
              UNION ALL
              SELECT player, game, day, score, CASE WHEN EXISTS (
                SELECT 1 FROM runs JOIN attempts USING (ticket) WHERE runs.id = run AND hidden_ms IS NULL
                  AND runs.score = bests.score AND attempts.player = bests.player
              ) THEN -1 ELSE -2 END FROM bests WHERE player BETWEEN $1 AND $2
            ) AS sides GROUP BY player, game, day, score HAVING SUM(side) <> 0",
        rows: "SELECT game || ' ' || day || ' ' || score || ' ' || run FROM bests WHERE player = $1",
    },
    Derived {
        what: "Mallet Ring's totals",
        suspects: "SELECT player FROM counts WHERE player BETWEEN $1 AND $2 GROUP BY player, statistic
            HAVING SUM(CASE season WHEN '' THEN -amount ELSE amount END) <> 0",
        rows: "SELECT statistic || ' ' || amount FROM counts WHERE player = $1 AND season = ''",
    },
    Derived {
        what: "The contests' standings",
        suspects: "SELECT player FROM entries WHERE player BETWEEN $1 AND $2",
        rows: "SELECT game || ' ' || day || ' ' || score || ' ' || set_ms || ' ' || has_medal
            FROM totals WHERE player = $1",
    },
    Derived {
        what: "The lists of runs that are worth a look",
        suspects: "SELECT player FROM attempts JOIN runs USING (ticket) JOIN doubts ON run = runs.id
            WHERE player BETWEEN $1 AND $2",
        rows: "SELECT run || ' ' || is_open FROM attempts JOIN runs USING (ticket) JOIN doubts ON run = runs.id
            WHERE player = $1",
    },
];

pub async fn mend(database: &Database, findings: &Findings) -> sqlx::Result<()> {
    let (mut done, mut mended, mut renamed) = (String::new(), [0; DERIVED.len()], 0);
    while let Some((first, last)) = range_after(database, &done).await? {
        for player in suspects(database, &first, &last).await? {
            mend_one(database, &player, &mut mended).await?;
            make_way().await;
        }
        renamed += names::mend(database, &first, &last).await?;
        done = last;
    }
    DERIVED.iter().zip(mended).for_each(|(derived, count)| findings.mended(derived.what, count, "player"));
    findings.mended("The words that a search finds", renamed, "player");
    Ok(())
}

/// The first and the last of the next few hundred players.
async fn range_after(database: &Database, done: &str) -> sqlx::Result<Option<(String, String)>> {
    let statement = "SELECT MIN(id), MAX(id) FROM (SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT 500) AS next";
    let (first, last): (Option<String>, _) = database.read().await?.one(statement, &[&done]).await?;
    Ok(first.zip(last))
}

async fn suspects(database: &Database, first: &str, last: &str) -> sqlx::Result<BTreeSet<String>> {
    let (mut transaction, mut suspects) = (database.read().await?, BTreeSet::new());
    for derived in DERIVED {
        let rows = transaction.all::<(String,)>(derived.suspects, &[&first, &last]).await?;
        suspects.extend(rows.into_iter().map(|(player,)| player));
    }
    Ok(suspects)
}

async fn mend_one(database: &Database, player: &str, mended: &mut [usize]) -> sqlx::Result<()> {
    let mut transaction = database.write().await?;
    let Some(player) = Player::try_lock(&mut transaction, player).await? else { return Ok(()) };
    let before = rows_of(&mut transaction, &player).await?;
    tally::recount(&mut transaction, &player).await?;
    add_up_seasons(&mut transaction, &player).await?;
    let after = rows_of(&mut transaction, &player).await?;
    if before != after {
        transaction.commit().await?;
        (0..DERIVED.len()).for_each(|which| mended[which] += usize::from(before[which] != after[which]));
    }
    Ok(())
}

async fn rows_of(transaction: &mut Transaction, player: &str) -> sqlx::Result<Vec<BTreeSet<(String,)>>> {
    let mut all = Vec::new();
    for derived in DERIVED {
        all.push(transaction.all(derived.rows, &[&player]).await?.into_iter().collect());
    }
    Ok(all)
}

async fn add_up_seasons(transaction: &mut Transaction, player: &str) -> sqlx::Result<()> {
    transaction.run("DELETE FROM counts WHERE player = $1 AND season = ''", &[&player]).await?;
    let insert = "INSERT INTO counts (season, player, statistic, amount)
        SELECT '', player, statistic, SUM(amount) FROM counts WHERE player = $1 GROUP BY player, statistic";
    transaction.run(insert, &[&player]).await
}
