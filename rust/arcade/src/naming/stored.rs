//! Keeps this instance's rules the same as the database's.

use super::current::{self, version};
use super::judge::Judge;
use super::rules::Rules;
use crate::arcade::Shared;
use crate::database::Transaction;
use crate::refusal::{Answer, Refusal};
use std::time::Duration;

/// How soon an instance learns of a change that another has made.
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

/// `clause` may lock them.
pub async fn read(transaction: &mut Transaction, clause: &str) -> Answer<(i64, Rules)> {
    let statement = format!("SELECT version, rules FROM name_rules WHERE id = 1 {clause}");
    let (version, json): (i64, String) = transaction.one(&statement, &[]).await?;
    Ok((version, serde_json::from_str(&json).map_err(Refusal::fault)?))
}

/// Takes up the database's rules, if they have changed.
pub async fn refresh(arcade: Shared) -> Answer<()> {
    // One at a time, so that older rules never follow newer.
    static TURN: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _turn = TURN.lock().await;
    let mut transaction = arcade.database.read().await?;
    if transaction.one::<(i64,)>("SELECT version FROM name_rules WHERE id = 1", &[]).await?.0 != version() {
        let (version, rules) = read(&mut transaction, "").await?;
        drop(transaction);
        let judge = tokio::task::spawn_blocking(move || Judge::new(version, rules)).await?;
        current::replace(judge);
    }
    Ok(())
}

pub async fn start(arcade: Shared) -> anyhow::Result<()> {
    refresh(arcade).await.map_err(|refusal| anyhow::anyhow!(refusal.cause.unwrap_or_default()))?;
    arcade.tasks.spawn(arcade.closing.run_until_cancelled(async move {
        loop {
            tokio::time::sleep(BETWEEN_LOOKS).await;
            if let Err(refusal) = refresh(arcade).await {
                refusal.log_unless_passing("The rules for names can't be read");
            }
        }
    }));
    Ok(())
}
