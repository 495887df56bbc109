//! What commands do to a database as a whole, outside any transaction.

use super::location::Location;
use super::pool::LONGEST_WAIT;
use super::postgres;
use anyhow::{Context, bail, ensure};
use percent_encoding::percent_decode_str;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor, Row, SqliteConnection};
use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use url::Url;

const CURE: &str = "Run this in the server's folder, or with its DATABASE_URL. A new arcade must be started once first";

async fn reader(options: &SqliteConnectOptions) -> sqlx::Result<SqliteConnection> {
    options.clone().create_if_missing(false).read_only(true).busy_timeout(LONGEST_WAIT).connect().await
}

/// Fails unless an arcade has used it. It changes nothing.
pub(super) async fn find(url: &str) -> anyhow::Result<Location> {
    let location = url.parse().context("DATABASE_URL can't be used")?;
    let (is_there, place) = match &location {
        Location::Sqlite(options) => {
            let path = std::path::absolute(options.get_filename())?;
            let look = async {
                let statement = "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'";
                let mut connection = reader(options).await?;
                let row = connection.fetch_optional(statement).await?;
                connection.close().await.map(|()| row.is_some())
            };
            let unreadable = || format!("Can't read {}", path.display());
            let is_there = path.try_exists().with_context(unreadable)? && look.await.with_context(unreadable)?;
            (is_there, path.display().to_string())
        }
        Location::Postgres(options) => {
            let mut connection = postgres::connect(options).await?;
            let row = connection.fetch_one("SELECT to_regclass('_sqlx_migrations') IS NOT NULL").await?;
            connection.close().await?;
            (row.try_get(0)?, "DATABASE_URL".into())
        }
    };
    ensure!(is_there, "There is no arcade's database at {place}. {CURE}");
    Ok(location)
}

/// Says which it is, so that a command that was given the wrong one can be noticed.
pub fn name_of(url: &str) -> anyhow::Result<String> {
    Ok(url.parse::<Location>()?.describe())
}

/// Writes the data of one moment into an empty file, in whatever format it has, and holds up no writer.
pub async fn copy(url: &str, file: &Path) -> anyhow::Result<()> {
    match find(url).await? {
        Location::Sqlite(options) => {
            let mut connection = reader(&options).await?;
            let name = file.to_str().context("SQLite needs a path in UTF-8")?;
            sqlx::query("VACUUM INTO $1").bind(name).execute(&mut connection).await?;
            Ok(connection.close().await?)
        }
        Location::Postgres(_) => {
            let mut command = pg_dump(url)?;
            command.stdout(File::create(file)?);
            match tokio::task::spawn_blocking(move || command.output()).await? {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    bail!("pg_dump isn't on PATH. Install PostgreSQL's client programs, as new as its server or newer")
                }
                Ok(output) if !output.status.success() => {
                    bail!("pg_dump failed ({}). {}", output.status, String::from_utf8_lossy(&output.stderr).trim())
                }
                output => output.map(drop).context("Can't run pg_dump"),
            }
        }
    }
}

/// Anyone on the machine can read a command line, so the password goes by the environment.
fn pg_dump(url: &str) -> anyhow::Result<Command> {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (given, mut command) = (Url::parse(url)?, Command::new("pg_dump"));
    let (secret, mut open): (Vec<_>, Vec<_>) = given
        .query()
        .unwrap_or_default()
        .split('&')
        .partition(|pair| pair.split('=').next().is_some_and(|name| decode(name) == "password"));
    let in_query = secret.last().and_then(|pair| url::form_urlencoded::parse(pair.as_bytes()).next());
    if let Some(password) = in_query.map(|(_, value)| value.into_owned()).or(given.password().map(decode)) {
        command.env("PGPASSWORD", password);
    }
    // Before PostgreSQL 16, pg_dump takes this word for a file's name.
    if let Some(at) = open.iter().position(|&pair| pair == "sslrootcert=system")
        && let Some(authorities) = openssl_probe::probe().cert_file
    {
        command.env("PGSSLROOTCERT", authorities);
        open.remove(at);
        open.push("sslmode=verify-full");
    }
    let mut bare = given.clone();
    let _ = bare.set_password(None);
    bare.set_query(Some(&*open.join("&")).filter(|query| !query.is_empty()));
    command.args(["--no-password", "--no-owner", "--no-privileges", "--dbname", bare.as_str()]);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_password_is_on_the_command_line() {
        for (url, bare) in [
            ("postgres://ada:p%2Fw%23@db/arcade", "postgres://ada@db/arcade"),
            ("postgres://ada@db/arcade?password=p%2Fw%23&sslmode=require", "postgres://ada@db/arcade?sslmode=require"),
        ] {
            let command = pg_dump(url).unwrap();
            assert_eq!(command.get_args().last().unwrap(), bare);
            assert_eq!(Vec::from_iter(command.get_envs()), [("PGPASSWORD".as_ref(), Some("p/w#".as_ref()))]);
        }
    }
}
