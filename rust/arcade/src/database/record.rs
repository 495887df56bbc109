//! A row whose columns aren't known beforehand.

use serde_json::{Map, Value};
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, ColumnIndex, Decode, FromRow, Type};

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
