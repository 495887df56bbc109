//! Reads `DATABASE_URL`. It may hold a password, so no message repeats it.

use anyhow::{Context, bail, ensure};
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::sqlite::SqliteConnectOptions;
use std::str::FromStr;
use url::Url;

pub enum Location {
    Sqlite(SqliteConnectOptions),
    Postgres(PgConnectOptions),
}

const FORMS: &str = "It must begin with sqlite: or postgres://, or be the path of a file, with no options";
const NEEDS_A_FILE: &str = "SQLite needs a file that it can write, as in sqlite:arcade.sqlite";

impl Location {
    /// For a message. It has no password.
    pub fn describe(&self) -> String {
        match self {
            Self::Sqlite(options) => {
                let file = options.get_filename();
                std::path::absolute(file).as_deref().unwrap_or(file).display().to_string()
            }
            Self::Postgres(options) => {
                format!("{} at {}", options.get_database().unwrap_or(options.get_username()), options.get_host())
            }
        }
    }
}

impl FromStr for Location {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        ensure!(!text.contains(" #"), "It has a comment after it, which would become a part of the name");
        // One letter before a colon is a drive of Windows.
        let scheme = text.split_once(':').filter(|(scheme, _)| scheme.len() > 1 && !scheme.contains(['/', '\\']));
        match scheme.map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
            Some((scheme, _)) if scheme == "postgres" || scheme == "postgresql" => postgres(text).map(Self::Postgres),
            Some((scheme, rest)) if ["sqlite", "sqlite3", "file"].contains(&&*scheme) => sqlite(rest).map(Self::Sqlite),
            Some(_) => bail!(FORMS),
            // These are other ways to write PostgreSQL's address, and must not quietly become an empty file.
            None if text.contains(['=', '@']) && !text.starts_with('/') || text.starts_with(':') => bail!(FORMS),
            None => Ok(Self::Sqlite(SqliteConnectOptions::new().filename(text))),
        }
    }
}

fn sqlite(rest: &str) -> anyhow::Result<SqliteConnectOptions> {
    let is_fleeting = [":memory:", "mode=memory", "mode=ro", "immutable="].iter().any(|word| rest.contains(word));
    let options = SqliteConnectOptions::from_str(&format!("sqlite:{rest}"))?;
    ensure!(!is_fleeting && !options.get_filename().as_os_str().is_empty(), NEEDS_A_FILE);
    Ok(options)
}

fn postgres(text: &str) -> anyhow::Result<PgConnectOptions> {
    let url = Url::parse(text).context("It can't be read. In a password, write / as %2F, # as %23 and ? as %3F")?;
    // PgBouncer refuses a connection that sets this, and no column here is a float.
    let options = PgConnectOptions::from_url(&url)?.extra_float_digits(None);
    Ok(match url.query_pairs().find(|(name, _)| name == "sslrootcert") {
        // As in PostgreSQL's own client, this means the system's authorities, and that the name is checked too.
        Some((_, file)) if file == "system" => match openssl_probe::probe().cert_file {
            Some(file) => options.ssl_root_cert(file),
            // Mozilla's authorities are built in, and are always trusted.
            None => options.ssl_root_cert_from_pem(Vec::new()),
        }
        .ssl_mode(PgSslMode::VerifyFull),
        Some((_, file)) if !std::fs::exists(&*file).unwrap_or(false) => bail!("Its sslrootcert, {file}, is no file"),
        _ => options,
    })
}
