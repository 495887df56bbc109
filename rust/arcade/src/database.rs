//! SQLite or PostgreSQL. Every statement is written so that both take it.

use anyhow::ensure;
use sqlx::any::AnyPoolOptions;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType, Migrator};
use sqlx::{Any, AnyPool, Connection, Executor, Transaction};
use std::pin::Pin;
use std::time::Duration;

const MIGRATIONS: &[(&str, &str)] = &[("first", include_str!("../migrations/1-first.sql"))];
/// A commit is on the disk before it is acknowledged, and readers never wait for the writer.
const SQLITE_SET_UP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// A connection is tested before it is used only if it has been idle for this long.
const STALE: Duration = Duration::from_secs(1);

pub struct Database {
    pub reader: AnyPool,
    /// SQLite takes one writer at a time, so its writes queue for one connection.
    pub writer: AnyPool,
}

#[derive(Debug)]
struct BuiltIn;

impl MigrationSource<'static> for BuiltIn {
    fn resolve(self) -> Pin<Box<dyn Future<Output = Result<Vec<Migration>, BoxDynError>> + Send>> {
        let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
            // A migration is known by its checksum, which a checkout's line ends must not change.
            Migration::new(version, name.into(), MigrationType::Simple, sql.replace('\r', "").into(), false)
        };
        Box::pin(std::future::ready(Ok((1..).zip(MIGRATIONS).map(migration).collect())))
    }
}

fn pool_of(size: u32) -> AnyPoolOptions {
    let options = AnyPoolOptions::new().max_connections(size).acquire_timeout(LONGEST_WAIT).test_before_acquire(false);
    options.before_acquire(|connection, known| {
        Box::pin(async move { Ok(known.idle_for < STALE || connection.ping().await.is_ok()) })
    })
}

impl Database {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let database = if url.starts_with("sqlite:") {
            ensure!(!url.contains(":memory:") && !url.contains("mode="), "SQLite needs a file, and no mode");
            let url = &format!("{url}{}mode=rwc", if url.contains('?') { '&' } else { '?' });
            let writer = pool_of(1).after_connect(|connection, _| {
                Box::pin(async move { connection.execute(SQLITE_SET_UP).await.map(drop) })
            });
            let writer = writer.connect(url).await?;
            Self { writer, reader: pool_of(4).connect_lazy(url)? }
        } else {
            ensure!(url.starts_with("postgres"), "DATABASE_URL must begin with sqlite: or postgres://");
            Self { writer: pool_of(6).connect(url).await?, reader: pool_of(4).connect_lazy(url)? }
        };
        Migrator::new(BuiltIn).await?.run(&database.writer).await?;
        Ok(database)
    }

    /// A transaction that has a player to itself, among all instances.
    pub async fn lock(&self, player: &str) -> sqlx::Result<Transaction<'static, Any>> {
        let mut transaction = self.writer.begin().await?;
        sqlx::query("UPDATE players SET name = name WHERE id = $1").bind(player).execute(&mut *transaction).await?;
        Ok(transaction)
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}
