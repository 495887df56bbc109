//! SQLite or PostgreSQL. Every statement is written so that both take it, and runs in a [`Transaction`].

mod among;
mod faults;
mod location;
mod migrations;
mod pool;
mod postgres;
mod record;
mod sqlite;
mod transaction;
mod whole;

pub use faults::{describe, may_pass};
pub use record::Record;
pub use transaction::{Parameter, Transaction};
pub use whole::{copy, name_of};

use location::Location;
use pool::{Access, LONGEST_WAIT};
use std::time::Instant;
use transaction::Connection;

pub enum Database {
    Sqlite(sqlite::Pools),
    Postgres(postgres::Pools),
}

impl Database {
    /// Brings its tables up to date.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        Ok(match url.parse()? {
            Location::Sqlite(options) => Self::Sqlite(sqlite::Pools::open(options).await?),
            Location::Postgres(options) => Self::Postgres(postgres::Pools::open(options).await?),
        })
    }

    /// The same for a command, which must not make an empty one when it is run in the wrong folder.
    pub async fn open_existing(url: &str) -> anyhow::Result<Self> {
        whole::find(url).await?;
        Self::open(url).await.map_err(|error| error.context("Can't open the database of DATABASE_URL"))
    }

    /// All its statements see the data of one moment.
    pub async fn read(&self) -> sqlx::Result<Transaction> {
        self.begin(Access::Read).await
    }

    /// Nothing is kept until [`Transaction::commit`] has succeeded.
    pub async fn write(&self) -> sqlx::Result<Transaction> {
        self.begin(Access::Write).await
    }

    async fn begin(&self, access: Access) -> sqlx::Result<Transaction> {
        let started = Instant::now();
        loop {
            let (connection, statement) = match self {
                Self::Sqlite(pools) => (Connection::Sqlite(pools.acquire(access).await?), sqlite::begin(access)),
                Self::Postgres(pools) => {
                    (Connection::Postgres(pools.acquire(access).await?, pools.naming.clone()), postgres::begin(access))
                }
            };
            match Transaction::begin(connection, statement).await {
                // An idle connection may have outlived its server, and the next one may be sound.
                Err(error) if faults::is_disconnection(&error) && started.elapsed() < LONGEST_WAIT => {}
                begun => return begun,
            }
        }
    }

    /// Leaves no copy of what has been deleted in SQLite's files. If it can't now, [`Self::finish_scrubbing`] does later.
    pub async fn scrub(&self) {
        if let Self::Sqlite(pools) = self {
            pools.ask_for_scrub();
            let _ = pools.scrub().await;
        }
    }

    pub async fn finish_scrubbing(&self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(pools) => pools.scrub().await,
            Self::Postgres(_) => Ok(()),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Sqlite(pools) => format!("the SQLite file {}", pools.path.display()),
            Self::Postgres(_) => "on PostgreSQL".into(),
        }
    }

    pub fn is_exposed(&self) -> bool {
        matches!(self, Self::Sqlite(pools) if sqlite::is_open_to_all(&pools.path))
    }

    /// Reads all of a SQLite file, and gives the first thing that is wrong with it. PostgreSQL looks after its own.
    pub async fn damage(&self) -> sqlx::Result<Option<String>> {
        let Self::Sqlite(_) = self else { return Ok(None) };
        let verdict = self.read().await?.one("PRAGMA integrity_check(1)", &[]).await;
        let (verdict,): (String,) = verdict.or_else(|error| match may_pass(&error) {
            true => Err(error),
            false => Ok((describe(&error),)),
        })?;
        Ok((verdict != "ok").then(|| verdict.replace('\n', " ")))
    }

    /// Each table with rows that refer to none, the table that lacks it, and how many. PostgreSQL lets none arise.
    pub async fn orphans(&self) -> sqlx::Result<Vec<(String, String, i64)>> {
        let Self::Sqlite(_) = self else { return Ok(Vec::new()) };
        let statement = r#"SELECT "table", parent, COUNT(*) FROM pragma_foreign_key_check GROUP BY 1, 2"#;
        self.read().await?.all(statement, &[]).await
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pools) => pools.close().await,
            Self::Postgres(pools) => pools.close().await,
        }
    }
}
