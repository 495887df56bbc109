//! An entry's total is what its player's runs count for in its contest.

use crate::database::Transaction;

/// The shelves of a contest's totals. Only the first has places, and only the first two are its entrants.
pub const SCORED: i64 = 0;
pub const UNSCORED: i64 = 1;
/// A banned player, or a guest in a contest that has become one for accounts alone.
const SHUT_OUT: i64 = 2;

/// What a row of `runs` needs to count in a row of `contests`, beside its attempt's being [`IS_OF_CONTEST`].
pub const COUNTS: &str = "hidden_ms IS NULL AND (closed_ms IS NULL OR issued_ms + COALESCE(took_ms, 0) <= closed_ms)";
pub const IS_OF_CONTEST: &str = "attempts.game = contests.game AND attempts.day BETWEEN first_day AND last_day";

/// Says whether a new run of the player's calls for a [`recount`]. Most have entered no contest of its day.
pub async fn is_entrant(transaction: &mut Transaction, player: &str, game: &str, day: i64) -> sqlx::Result<bool> {
    let entered = "SELECT EXISTS (SELECT 1 FROM entries WHERE player = $1
        AND (SELECT game = $2 AND $3 BETWEEN first_day AND last_day FROM contests WHERE id = contest))";
    transaction.one(entered, &[&player, &game, &day]).await.map(|(is_entrant,)| is_entrant)
}

/// For every contest that these players have entered. The transaction must have them all to itself.
///
/// A total adds up the best run of each day, or is the best of all. It was set when the last of those came, and of
/// equal runs the earliest is the best. It is one statement, so that it takes its bands in the order that all others do.
pub async fn recount(transaction: &mut Transaction, players: &[&str]) -> sqlx::Result<()> {
    let upsert = format!(
        "INSERT INTO totals (player, game, day, score, set_ms, has_medal, counted)
        SELECT player, contest, MIN(shelf), COALESCE(SUM(score) FILTER (WHERE nth = 1), 0),
          COALESCE(MAX(set_ms) FILTER (WHERE nth = 1), MAX(entered_ms)), MAX(has_medal), MAX(version)
        FROM (
          SELECT entries.player, contest, version, entered_ms, score,
            CASE WHEN score IS NOT NULL THEN issued_ms + COALESCE(took_ms, 0) END AS set_ms,
            CASE WHEN banned_ms IS NOT NULL OR is_accounts_only = 1 AND entries.player LIKE 'guest:%' THEN {SHUT_OUT}
              WHEN score IS NULL THEN {UNSCORED} ELSE {SCORED} END AS shelf,
            CASE WHEN score >= (SELECT bronze FROM days WHERE game = attempts.game AND day = attempts.day)
              THEN 1 ELSE 0 END AS has_medal,
            ROW_NUMBER() OVER (
              PARTITION BY entries.player, contest, CASE scoring WHEN 'sum' THEN attempts.day END
              ORDER BY score DESC NULLS LAST, issued_ms + COALESCE(took_ms, 0)
            ) AS nth
          FROM entries JOIN contests ON contests.id = contest JOIN players ON players.id = entries.player
            LEFT JOIN attempts ON attempts.player = entries.player AND {IS_OF_CONTEST}
            LEFT JOIN runs ON runs.ticket = attempts.ticket AND {COUNTS}
          WHERE entries.player IN ($ALL)
        ) AS own GROUP BY player, contest
        ON CONFLICT (player, game) DO UPDATE SET day = excluded.day, score = excluded.score, set_ms = excluded.set_ms,
          has_medal = excluded.has_medal, counted = excluded.counted"
    );
    transaction.all_among::<()>(&upsert, players).await.map(drop)
}
