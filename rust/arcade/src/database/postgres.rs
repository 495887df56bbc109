//! Connections to PostgreSQL, or to a pooler such as PgBouncer in front of it. Nothing is set for longer than a
//! transaction, since a pooler may lend the next one another connection.

use super::faults::is_name_clash;
use super::migrations::{Dialect, explain};
use super::pool::{Access, LONGEST_WAIT, READERS, pool_of};
use anyhow::Context;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor, PgConnection, PgPool, Postgres, Row};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const WRITERS: u32 = 6;

pub struct Pools {
    readers: PgPool,
    writers: PgPool,
    pub(super) naming: Arc<Naming>,
}

/// Whether statements may be prepared once, under a name. That saves a round trip and the planning each time, but is
/// safe only while each of our connections has one of PostgreSQL's to itself.
pub struct Naming(AtomicBool);

impl Naming {
    pub fn is_safe(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// A pooler's mode can change while the arcade runs.
    pub fn notice(&self, error: &sqlx::Error) {
        if is_name_clash(error) {
            self.give_up();
        }
    }

    fn give_up(&self) {
        if self.0.swap(false, Ordering::Relaxed) {
            tracing::info!("A pooler shares PostgreSQL's connections, so each statement is prepared afresh");
        }
    }
}

/// The limits keep a request from piling up behind a lock, and an instance that has frozen from holding one.
pub(super) fn begin(access: Access) -> &'static str {
    match access {
        Access::Read => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = '5s'",
        Access::Write => {
            "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = '5s';
             SET LOCAL idle_in_transaction_session_timeout = '15s'"
        }
    }
}

impl Pools {
    pub async fn open(options: PgConnectOptions) -> anyhow::Result<Self> {
        let mut connections = [connect(&options).await?, connect(&options).await?];
        let naming = Arc::new(Naming(AtomicBool::new(true)));
        if are_pooled(&mut connections).await? {
            naming.give_up();
        }
        migrate(&mut connections[0]).await?;
        for connection in connections {
            connection.close().await?;
        }
        let [readers, writers] = [READERS, WRITERS].map(|size| pool_of(size).connect_lazy_with(options.clone()));
        Ok(Self { readers, writers, naming })
    }

    pub(super) async fn acquire(&self, access: Access) -> sqlx::Result<PoolConnection<Postgres>> {
        match access {
            Access::Read => self.readers.acquire().await,
            Access::Write => self.writers.acquire().await,
        }
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// One that is started along with the arcade is given a few seconds to come up.
pub(super) async fn connect(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    let connected = match pool_of::<Postgres>(1).connect_with(options.clone()).await {
        Ok(pool) => pool.acquire().await.map(PoolConnection::detach),
        // The pool doesn't say what it was waiting for.
        Err(sqlx::Error::PoolTimedOut) => {
            tokio::time::timeout(LONGEST_WAIT, options.connect()).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
        }
        Err(error) => Err(error),
    };
    connected.with_context(|| format!("Can't connect to PostgreSQL at {}:{}", options.get_host(), options.get_port()))
}

/// With no pooler, each connection is always served by one process, and the two by different ones. A pooler's other
/// clients can make it look so for a moment, so it is asked many times.
async fn are_pooled(connections: &mut [PgConnection; 2]) -> sqlx::Result<bool> {
    let mut processes = [None::<i32>; 2];
    for which in [0, 0, 1, 1].repeat(16) {
        let process = connections[which].fetch_one("SELECT pg_backend_pid()").await?.try_get(0)?;
        if *processes[which].get_or_insert(process) != process || processes[0] == processes[1] {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Instances that start together take turns. The migrator names its statements, so it is given a clean slate and leaves one.
async fn migrate(connection: &mut PgConnection) -> anyhow::Result<()> {
    let mut transaction = connection.begin().await?;
    transaction.execute("SELECT pg_advisory_xact_lock(hashtext('arcade migrations')); DEALLOCATE ALL").await?;
    Dialect::Postgres.migrator().await?.run(&mut *transaction).await.map_err(explain)?;
    transaction.execute("DEALLOCATE ALL").await?;
    Ok(transaction.commit().await?)
}
