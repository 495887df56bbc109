//! Connections to a SQLite file.

use super::migrations::{Dialect, explain};
use super::pool::{Access, LONGEST_WAIT, READERS, pool_of};
use anyhow::Context;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Executor, Row, Sqlite, SqlitePool};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

/// Writers wait while a scrub waits for readers, of which a backup may take minutes.
const SCRUB_WAIT_MS: u32 = 50;

pub struct Pools {
    readers: SqlitePool,
    /// SQLite takes one writer at a time, so writes queue for one connection.
    writer: SqlitePool,
    pub(super) path: PathBuf,
    identity: Option<u64>,
    needs_scrub: AtomicBool,
}

pub(super) fn begin(access: Access) -> &'static str {
    match access {
        Access::Read => "BEGIN",
        Access::Write => "BEGIN IMMEDIATE",
    }
}

impl Pools {
    pub async fn open(options: SqliteConnectOptions) -> anyhow::Result<Self> {
        let path = std::path::absolute(options.get_filename())?;
        let is_new = make_private(&path).is_ok();
        // A commit is on the disk before it is acknowledged.
        let options = options.synchronous(SqliteSynchronous::Full).busy_timeout(LONGEST_WAIT).create_if_missing(false);
        // What is deleted is written over.
        let options = options.pragma("secure_delete", "ON");
        // Readers never wait for the writer. The file remembers that.
        let first = options.clone().create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let mut connection = first.connect().await.with_context(|| format!("Can't open or make {}", path.display()))?;
        Dialect::Sqlite.migrator().await?.run(&mut connection).await.map_err(explain)?;
        connection.close().await?;
        if is_new {
            tracing::info!("Made a new, empty database at {}", path.display());
        }
        Ok(Self {
            // The first to open the file must write beside it, so readers that stay can read while the disk is full.
            readers: pool_of(READERS).idle_timeout(None).max_lifetime(None).connect_lazy_with(options.clone()),
            writer: pool_of(1).connect_lazy_with(options),
            identity: identity(&path),
            needs_scrub: AtomicBool::new(false),
            path,
        })
    }

    pub(super) async fn acquire(&self, access: Access) -> sqlx::Result<PoolConnection<Sqlite>> {
        match access {
            Access::Read => self.readers.acquire().await,
            // SQLite would go on writing to the file that it has open, which nobody will find again.
            Access::Write if identity(&self.path) != self.identity => Err(sqlx::Error::Configuration(
                format!("{} was moved, replaced or deleted. Put it back, or restart", self.path.display()).into(),
            )),
            Access::Write => self.writer.acquire().await,
        }
    }

    pub(super) fn ask_for_scrub(&self) {
        self.needs_scrub.store(true, Ordering::Relaxed);
    }

    /// Moves the write-ahead log into the file and empties it, since it has earlier states of the pages.
    pub(super) async fn scrub(&self) -> sqlx::Result<()> {
        if !self.needs_scrub.load(Ordering::Relaxed) {
            return Ok(());
        }
        let mut writer = self.acquire(Access::Write).await?;
        writer.execute(&*format!("PRAGMA busy_timeout = {SCRUB_WAIT_MS}")).await?;
        let checkpoint = writer.fetch_one("PRAGMA wal_checkpoint(TRUNCATE)").await;
        writer.execute(&*format!("PRAGMA busy_timeout = {}", LONGEST_WAIT.as_millis())).await?;
        let is_kept_waiting: bool = checkpoint?.try_get(0)?;
        self.needs_scrub.store(is_kept_waiting, Ordering::Relaxed);
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Makes an empty file that only its owner can read, unless one is there. SQLite gives its journals the same mode.
fn make_private(path: &Path) -> std::io::Result<std::fs::File> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Windows lets nobody move a file that is open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}

/// Whether anyone on the machine may pass through its folders, and read it.
#[cfg(unix)]
pub(super) fn is_open_to_all(path: &Path) -> bool {
    let lets = |path: &Path, bit| path.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & bit != 0);
    lets(path, 0o004) && path.ancestors().skip(1).all(|folder| lets(folder, 0o001))
}

#[cfg(not(unix))]
pub(super) fn is_open_to_all(_: &Path) -> bool {
    false
}
