//! What the pools of connections to both databases share.

use sqlx::pool::PoolOptions;
use std::time::Duration;

/// For a free connection, and for a lock that something else holds.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);
pub const READERS: u32 = 4;

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
}

pub fn pool_of<Kind: sqlx::Database>(size: u32) -> PoolOptions<Kind> {
    PoolOptions::new().max_connections(size).acquire_timeout(LONGEST_WAIT).test_before_acquire(false)
}
