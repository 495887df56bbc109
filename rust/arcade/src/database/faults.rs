//! Tells the errors that pass, such as a lock or a full disk, from those that someone must mend.

use sqlx::Error;
use sqlx::postgres::{PgDatabaseError, PgSeverity};

/// SQLite's BUSY, LOCKED, NOMEM, IOERR, FULL, CANTOPEN and PROTOCOL.
const PASSING_IN_SQLITE: [u32; 7] = [5, 6, 7, 10, 13, 14, 15];
/// The beginnings of PostgreSQL's codes for a lost connection, a read-only standby, a deadlock, a lack of room, a lock,
/// a shutdown or a timeout, and a failing disk.
const PASSING_IN_POSTGRES: [&str; 8] = ["08", "25006", "25P03", "40", "53", "55P03", "57", "58"];

pub fn may_pass(error: &Error) -> bool {
    match (error, postgres_code(error)) {
        _ if from_postgres(error).is_some_and(is_failed_write) => true,
        (_, Some(code)) => PASSING_IN_POSTGRES.iter().any(|start| code.starts_with(start)) || is_name_clash(error),
        (Error::Database(error), None) => {
            let code = error.code().and_then(|code| code.parse::<u32>().ok());
            code.is_some_and(|code| PASSING_IN_SQLITE.contains(&(code % 256)))
        }
        _ => matches!(error, Error::Io(_) | Error::Tls(_) | Error::PoolTimedOut | Error::PoolClosed),
    }
}

pub fn describe(error: &Error) -> String {
    match error {
        Error::PoolTimedOut => "no connection came in time, so it is down, locked or overloaded".into(),
        Error::Database(error) => error.to_string(),
        _ => error.to_string(),
    }
}

pub(super) fn is_disconnection(error: &Error) -> bool {
    matches!(error, Error::Io(_)) || postgres_code(error).is_some_and(|code| code.starts_with("57P"))
}

/// A prepared statement is missing, or is there already.
pub(super) fn is_name_clash(error: &Error) -> bool {
    matches!(postgres_code(error), Some("26000" | "42P05"))
}

/// A file that a quota or a limit keeps from growing has no code of its own. PostgreSQL panics and restarts if that file
/// is its log, and otherwise the error comes from the source file that writes tables.
fn is_failed_write(error: &PgDatabaseError) -> bool {
    error.severity() == PgSeverity::Panic || (error.code() == "XX000" && error.file() == Some("md.c"))
}

fn postgres_code(error: &Error) -> Option<&str> {
    from_postgres(error).map(PgDatabaseError::code)
}

fn from_postgres(error: &Error) -> Option<&PgDatabaseError> {
    error.as_database_error()?.try_downcast_ref()
}
