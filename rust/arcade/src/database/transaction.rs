//! A transaction on either database.
//!
//! It says BEGIN and COMMIT itself, because sqlx's own transactions lose writes on SQLite. When a COMMIT fails, SQLite
//! rolls back, but sqlx still counts the transaction as open. It then begins the next as a savepoint, and rolling back
//! to a savepoint leaves SQLite inside a transaction that nothing ever commits. Here no depth is counted, and a
//! connection on which anything has failed is closed.

use super::pool::LONGEST_WAIT;
use super::postgres::Naming;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgRow;
use sqlx::query::Query;
use sqlx::sqlite::SqliteRow;
use sqlx::{Encode, Executor, FromRow, Postgres, Sqlite, Type};
use std::io::ErrorKind;
use std::sync::Arc;

pub(super) enum Connection {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>, Arc<Naming>),
}

/// Dropping it rolls it back.
pub struct Transaction {
    /// None once it has ended.
    connection: Option<Connection>,
    /// Every statement so far has run to its end with no error.
    is_sound: bool,
}

/// What can stand for `$1`, `$2` and so on.
pub trait Parameter: Sync {
    fn value(&self) -> Value<'_>;
}

pub enum Value<'a> {
    Number(i64),
    Text(Option<&'a str>),
}

impl Parameter for i64 {
    fn value(&self) -> Value<'_> {
        Value::Number(*self)
    }
}

impl Parameter for &str {
    fn value(&self) -> Value<'_> {
        Value::Text(Some(self))
    }
}

impl Parameter for String {
    fn value(&self) -> Value<'_> {
        Value::Text(Some(self))
    }
}

impl Parameter for Option<String> {
    fn value(&self) -> Value<'_> {
        Value::Text(self.as_deref())
    }
}

type Parameters<'a> = &'a [&'a dyn Parameter];

/// A tuple of a row's columns.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Row for T {}

enum Rows {
    Sqlite(Vec<SqliteRow>),
    Postgres(Vec<PgRow>),
}

impl Transaction {
    pub(super) async fn begin(connection: Connection, statement: &'static str) -> sqlx::Result<Self> {
        let mut transaction = Self { connection: Some(connection), is_sound: true };
        transaction.say(statement).await?;
        Ok(transaction)
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.end("COMMIT").await
    }

    /// For a statement that gives no rows. One that must tell whether it changed anything uses RETURNING.
    pub async fn run(&mut self, statement: &str, parameters: Parameters<'_>) -> sqlx::Result<()> {
        self.fetch(statement, parameters).await.map(drop)
    }

    pub async fn all<T: Row>(&mut self, statement: &str, parameters: Parameters<'_>) -> sqlx::Result<Vec<T>> {
        match self.fetch(statement, parameters).await? {
            Rows::Sqlite(rows) => rows.iter().map(T::from_row).collect(),
            Rows::Postgres(rows) => rows.iter().map(T::from_row).collect(),
        }
    }

    pub async fn first<T: Row>(&mut self, statement: &str, parameters: Parameters<'_>) -> sqlx::Result<Option<T>> {
        Ok(self.all(statement, parameters).await?.into_iter().next())
    }

    pub async fn one<T: Row>(&mut self, statement: &str, parameters: Parameters<'_>) -> sqlx::Result<T> {
        self.first(statement, parameters).await?.ok_or(sqlx::Error::RowNotFound)
    }

    /// Ends a SELECT whose rows no other writer may take until this is over. On SQLite there is no other writer.
    pub fn locking_clause(&self) -> &'static str {
        if matches!(self.connection, Some(Connection::Postgres(..))) { "FOR NO KEY UPDATE" } else { "" }
    }

    /// The same, but it leaves out the rows that another writer has, and so never waits.
    pub fn skipping_clause(&self) -> &'static str {
        if self.locking_clause().is_empty() { "" } else { "FOR NO KEY UPDATE SKIP LOCKED" }
    }

    /// No other writer gets the lock of this name until this is over.
    pub async fn lock_name(&mut self, name: &str) -> sqlx::Result<()> {
        match self.connection {
            Some(Connection::Postgres(..)) => self.run("SELECT pg_advisory_xact_lock(hashtext($1))", &[&name]).await,
            _ => Ok(()),
        }
    }

    async fn end(mut self, statement: &'static str) -> sqlx::Result<()> {
        self.say(statement).await?;
        self.connection = None;
        Ok(())
    }

    async fn say(&mut self, statement: &'static str) -> sqlx::Result<()> {
        match self.connection()? {
            Connection::Sqlite(connection) => _ = connection.execute(statement).await?,
            Connection::Postgres(connection, _) => _ = patiently(connection.execute(statement)).await?,
        }
        self.is_sound = true;
        Ok(())
    }

    async fn fetch(&mut self, statement: &str, parameters: Parameters<'_>) -> sqlx::Result<Rows> {
        let rows = match self.connection()? {
            Connection::Sqlite(connection) => Rows::Sqlite(connection.fetch_all(bound(statement, parameters)).await?),
            Connection::Postgres(connection, naming) => {
                let query = bound(statement, parameters).persistent(naming.is_safe());
                Rows::Postgres(patiently(connection.fetch_all(query)).await.inspect_err(|error| naming.notice(error))?)
            }
        };
        self.is_sound = true;
        Ok(rows)
    }

    /// PostgreSQL answers COMMIT with success after a failed statement, and keeps nothing. So nothing may follow one.
    fn connection(&mut self) -> sqlx::Result<&mut Connection> {
        let was_sound = std::mem::take(&mut self.is_sound);
        let failed = || sqlx::Error::Protocol("a transaction was used after it had failed".into());
        self.connection.as_mut().filter(|_| was_sound).ok_or_else(failed)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        match self.connection.take() {
            Some(connection) if self.is_sound => {
                // If this task never runs, the connection is closed too.
                let mut rest = Self { connection: Some(connection), is_sound: false };
                tokio::spawn(async move {
                    rest.is_sound = true;
                    rest.end("ROLLBACK").await
                });
            }
            Some(Connection::Sqlite(mut connection)) => connection.close_on_drop(),
            Some(Connection::Postgres(mut connection, _)) => connection.close_on_drop(),
            None => {}
        }
    }
}

fn bound<'q, Kind>(statement: &'q str, parameters: Parameters<'q>) -> Query<'q, Kind, Kind::Arguments<'q>>
where
    Kind: sqlx::Database,
    i64: Encode<'q, Kind> + Type<Kind>,
    Option<&'q str>: Encode<'q, Kind> + Type<Kind>,
{
    parameters.iter().fold(sqlx::query(statement), |query, parameter| match parameter.value() {
        Value::Number(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
    })
}

/// A server that has frozen, or a line that has gone dead, gives no error of its own.
async fn patiently<T>(answer: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(2 * LONGEST_WAIT, answer).await.map_err(|_| sqlx::Error::Io(ErrorKind::TimedOut.into()))?
}
