//! Finds out whether the database takes writes, by making one.

use crate::database::Database;
use crate::random;
use crate::refusal::Answer;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

/// Anyone can ask, so questions that come close together share one write.
const BETWEEN_WRITES: Duration = Duration::from_millis(100);
/// About as much as a long save, so that a disk with room for only a page or two doesn't pass.
const BALLAST: usize = 24 * 1024;

/// When the last write began, and how it went.
#[derive(Default)]
pub struct Pulse(Mutex<Option<(Instant, Answer<()>)>>);

impl Pulse {
    /// How a write went that began after this call.
    pub async fn take(&self, database: &Database) -> Answer<()> {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        match &*last {
            Some((began, outcome)) if *began >= asked => outcome.clone(),
            _ => {
                sleep_until(last.as_ref().map_or(asked, |(began, _)| *began + BETWEEN_WRITES)).await;
                last.insert((Instant::now(), write(database).await)).1.clone()
            }
        }
    }
}

async fn write(database: &Database) -> Answer<()> {
    let mut transaction = database.write().await?;
    let upsert = "INSERT INTO pulse (id, ballast) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET ballast = $1";
    transaction.run(upsert, &[&random::text(BALLAST)]).await?;
    Ok(transaction.commit().await?)
}
