//! Makes two guests one. A table that holds anything of a player's needs a statement here.

use crate::database::Transaction;
use crate::{numbers, saves, tally};

/// In each, `$1` is the guest who goes, and `$2` the one who stays.
const STATEMENTS: &[&str] = &[
    // Runs follow their attempts.
    "UPDATE attempts SET player = $2, number = number + (
       SELECT COALESCE(MAX(number), 0) FROM attempts AS kept
       WHERE kept.player = $2 AND kept.game = attempts.game AND kept.day = attempts.day
     ) WHERE player = $1",
    // Of two rows on one board the higher stays, or else the earlier.
    "DELETE FROM bests WHERE player IN ($1, $2) AND EXISTS (
       SELECT 1 FROM bests AS other
       WHERE other.player IN ($1, $2) AND other.game = bests.game AND other.day = bests.day
         AND (other.score, -other.set_ms, other.player) > (bests.score, -bests.set_ms, bests.player)
     )",
    "UPDATE bests SET player = $2 WHERE player = $1",
    "INSERT INTO counts (season, player, statistic, amount)
     SELECT season, $2, statistic, amount FROM counts WHERE player = $1
     ON CONFLICT (season, player, statistic) DO UPDATE SET amount = counts.amount + excluded.amount",
    "DELETE FROM counts WHERE player = $1 AND player <> $2",
    // The code of the one who stays has just been used, so there is room for one that the other has made.
    "UPDATE passes SET player = $2 WHERE player = $1",
    "UPDATE tokens SET player = $2 WHERE player = $1",
    "DELETE FROM members WHERE player = $1 AND league IN (SELECT league FROM members WHERE player = $2)",
    "UPDATE members SET player = $2 WHERE player = $1",
    // Both were counted in their crowds. The guest that they become is in the larger.
    "DELETE FROM newcomers WHERE player IN ($1, $2) AND player <> (
       SELECT player FROM newcomers JOIN crowds ON id = crowd WHERE player IN ($1, $2) ORDER BY guests DESC, 1 LIMIT 1
     )",
    "UPDATE newcomers SET player = $2 WHERE player = $1",
    // Linking is no way out of a locked name.
    "UPDATE players SET (name, name_given_ms, name_locked_ms) =
       (SELECT name, name_given_ms, name_locked_ms FROM players WHERE id = $1)
     WHERE id = $2 AND name_locked_ms IS NULL AND (SELECT name_locked_ms FROM players WHERE id = $1) IS NOT NULL",
    "UPDATE leagues SET named_by = $2 WHERE named_by = $1",
    // Of two entries in one contest, that of the guest who stays is kept. Lots that have been drawn all stay theirs.
    "DELETE FROM totals WHERE player = $1 AND player <> $2",
    "DELETE FROM entries WHERE player = $1 AND contest || '' IN (SELECT contest FROM entries WHERE player = $2)",
    "UPDATE entries SET player = $2 WHERE player = $1",
    "DELETE FROM holders WHERE player = $1 AND lot || '' IN (SELECT lot FROM holders WHERE player = $2)",
    "UPDATE holders SET player = $2 WHERE player = $1",
    "UPDATE deeds SET player = $2 WHERE player = $1",
    "UPDATE players SET seen_ms = (SELECT MAX(seen_ms) FROM players WHERE id IN ($1, $2)) WHERE id = $2",
    "UPDATE players SET merged_into = $2 WHERE merged_into = $1",
    "UPDATE players SET merged_into = $2, name = '', seen_ms = NULL WHERE id = $1",
];

/// The transaction must have both to itself.
pub async fn merge(transaction: &mut Transaction, going: &str, staying: &str) -> sqlx::Result<()> {
    tally::hold_places(transaction).await?;
    saves::join(transaction, going, staying).await?;
    for statement in STATEMENTS {
        transaction.run(statement, &[&going, &staying]).await?;
    }
    tally::recount(transaction, staying).await?;
    numbers::join(transaction, going, staying).await
}
