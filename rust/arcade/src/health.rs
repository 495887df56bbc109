//! `/healthz`, which passes only if a write that began after the question has been committed.

use crate::arcade::Shared;
use crate::random;
use crate::refusal::Answer;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;

/// Anyone can ask, so questions that come close together share one write.
const BETWEEN_WRITES: Duration = Duration::from_millis(100);
/// About as much as a long save, so that a disk with room for only a page or two doesn't pass.
const BALLAST: usize = 24 * 1024;

/// When the last write began, and how it went.
#[derive(Default)]
pub struct Pulse(Mutex<Option<(Instant, Answer<()>)>>);

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always true. Anything else is a refusal.
    ok: bool,
}

/// Whether the server answers, and its database takes writes
#[utoipa::path(get, path = "/healthz", security(()), responses((status = 200, description = "They do", body = Health)))]
pub async fn health(State(arcade): State<Shared>) -> Answer<Json<Health>> {
    let asked = Instant::now();
    let mut last = arcade.pulse.0.lock().await;
    match &*last {
        Some((began, outcome)) if *began >= asked => outcome.clone(),
        _ => {
            sleep_until(last.as_ref().map_or(asked, |(began, _)| *began + BETWEEN_WRITES)).await;
            last.insert((Instant::now(), write(arcade).await)).1.clone()
        }
    }
    .map(|()| Json(Health { ok: true }))
}

async fn write(arcade: Shared) -> Answer<()> {
    let mut transaction = arcade.database.write().await?;
    let upsert = "INSERT INTO pulse (id, ballast) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET ballast = $1";
    transaction.run(upsert, &[&random::text(BALLAST)]).await?;
    Ok(transaction.commit().await?)
}
