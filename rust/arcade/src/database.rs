//! SQLite or PostgreSQL. Every statement is written so that both take it.

use anyhow::ensure;
use sqlx::any::AnyPoolOptions;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType, Migrator};
use sqlx::{Any, AnyPool, Executor, Transaction};
use std::pin::Pin;
use std::time::Duration;

const MIGRATIONS: &[(&str, &str)] = &[("first", include_str!("../migrations/1-first.sql"))];
/// A commit is on the disk before it is acknowledged, and readers never wait for the writer.
const SQLITE_SET_UP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";
const LONGEST_WAIT: Duration = Duration::from_secs(5);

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

impl Database {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let options = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(LONGEST_WAIT);
        let database = if url.starts_with("sqlite:") {
            ensure!(!url.contains(":memory:") && !url.contains("mode="), "SQLite needs a file, and no mode");
            let url = &format!("{url}{}mode=rwc", if url.contains('?') { '&' } else { '?' });
            let writer = options(1).test_before_acquire(false).after_connect(|connection, _| {
                Box::pin(async move { connection.execute(SQLITE_SET_UP).await.map(drop) })
            });
            let writer = writer.connect(url).await?;
            Self { writer, reader: options(4).test_before_acquire(false).connect_lazy(url)? }
        } else {
            ensure!(url.starts_with("postgres"), "DATABASE_URL must begin with sqlite: or postgres://");
            Self { writer: options(6).connect(url).await?, reader: options(4).connect_lazy(url)? }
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
