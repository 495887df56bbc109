//! Finishes the recounts and draws that are too long for one transaction, those that a stop cut short included.

use super::contest::{Contest, IS_STALE};
use super::{lots, recount};
use crate::arcade::Shared;
use tokio::time::{Instant, sleep};

/// Leaves the database to others for as long as a step has had it.
pub(super) async fn rest(began: Instant) {
    sleep(began.elapsed()).await;
}

pub async fn finish(arcade: Shared) -> sqlx::Result<()> {
    let statement = format!("SELECT id, drawn_to IS NOT NULL FROM contests WHERE drawn_to IS NOT NULL OR {IS_STALE}");
    loop {
        let unfinished: Vec<(String, bool)> = arcade.database.read().await?.all(&statement, &[]).await?;
        if unfinished.is_empty() {
            return Ok(());
        }
        for (id, is_drawing) in unfinished {
            let began = Instant::now();
            step(arcade, &id, is_drawing).await?;
            rest(began).await;
        }
    }
}

async fn step(arcade: Shared, id: &str, is_drawing: bool) -> sqlx::Result<()> {
    let mut transaction = arcade.database.write().await?;
    if is_drawing {
        Contest::take_turn(&mut transaction).await?;
        for contest in Contest::all(&mut transaction, "WHERE id = $1 AND drawn_to IS NOT NULL", &[&id]).await? {
            lots::step(&mut transaction, &contest, &arcade.settings.zone).await?;
        }
    } else {
        recount::step(&mut transaction, id).await?;
    }
    transaction.commit().await
}
