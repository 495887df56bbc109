//! Compares the index that staff search with the names as they are.

use super::pace::make_way;
use crate::database::Database;
use crate::moderation::name_keys::{catch_up, keys_of};
use std::collections::{BTreeMap, BTreeSet};

/// For the players from `first` to `last`. Gives how many were wrong, which one who waits to be indexed isn't.
pub async fn mend(database: &Database, first: &str, last: &str) -> sqlx::Result<usize> {
    let statement = "SELECT id, name, key FROM players LEFT JOIN name_keys ON player = id AND player BETWEEN $1 AND $2
        WHERE id BETWEEN $1 AND $2 AND unindexed IS NULL";
    let mut indexed = BTreeMap::<(String, String), BTreeSet<String>>::new();
    let rows: Vec<(_, _, Option<String>)> = database.read().await?.all(statement, &[&first, &last]).await?;
    for (id, name, key) in rows {
        indexed.entry((id, name)).or_default().extend(key);
    }
    indexed.retain(|(_, name), keys| *keys != keys_of(name));
    for (id, _) in indexed.keys() {
        let mut transaction = database.write().await?;
        transaction.run("UPDATE players SET unindexed = 2 WHERE id = $1", &[id]).await?;
        transaction.commit().await?;
        catch_up(database).await?;
        make_way().await;
    }
    Ok(indexed.len())
}
