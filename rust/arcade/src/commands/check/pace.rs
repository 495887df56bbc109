//! SQLite keeps no queue of writers. One that finds it locked tries again later, so the server needs gaps.

use std::time::Duration;

/// After each write.
pub async fn make_way() {
    tokio::time::sleep(Duration::from_millis(2)).await;
}
