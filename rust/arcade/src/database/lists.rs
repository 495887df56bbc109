//! Statements that take a list of values, or give columns that aren't known beforehand.

use super::transaction::{Parameter, Row, Transaction};
use serde_json::{Map, Value};
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, ColumnIndex, Decode, FromRow, Type};

/// Every list is cut or padded to this length, so that one prepared statement serves them all.
const LENGTH: usize = 50;

impl Transaction {
    /// For a statement that has `IN (…)`, written just so, and no other parameter. The rows come in no order.
    pub async fn all_among<T: Row>(&mut self, statement: &str, values: &[String]) -> sqlx::Result<Vec<T>> {
        let places = Vec::from_iter((1..=LENGTH).map(|number| format!("${number}")));
        let (statement, mut rows) = (statement.replace('…', &places.join(", ")), Vec::new());
        for chunk in values.chunks(LENGTH) {
            let padded = Vec::from_iter(chunk.iter().cycle().take(LENGTH).map(|value| value as &dyn Parameter));
            rows.extend(self.all(&statement, &padded).await?);
        }
        Ok(rows)
    }
}

/// A row of text and whole numbers, by the names of its columns.
pub struct Record(pub Map<String, Value>);

impl Record {
    fn read<'r, R: sqlx::Row>(row: &'r R) -> sqlx::Result<Self>
    where
        usize: ColumnIndex<R>,
        i64: Decode<'r, R::Database> + Type<R::Database>,
        String: Decode<'r, R::Database> + Type<R::Database>,
    {
        let field = |(at, column): (usize, &<R::Database as sqlx::Database>::Column)| {
            let number = row.try_get::<Option<i64>, _>(at).map(Value::from);
            let value = number.or_else(|_| row.try_get::<Option<String>, _>(at).map(Value::from))?;
            Ok((column.name().to_owned(), value))
        };
        row.columns().iter().enumerate().map(field).collect::<sqlx::Result<_>>().map(Self)
    }
}

impl FromRow<'_, SqliteRow> for Record {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Self::read(row)
    }
}

impl FromRow<'_, PgRow> for Record {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Self::read(row)
    }
}
