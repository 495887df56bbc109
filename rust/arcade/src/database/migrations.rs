//! Every change to the tables so far. A released one is never edited: add another, and a fixture for the tests.

use sqlx::error::BoxDynError;
use sqlx::migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator};
use std::pin::Pin;

struct Step {
    name: &'static str,
    both: &'static str,
    /// What only one of them runs, after that.
    sqlite: &'static str,
    postgres: &'static str,
}

const STEPS: &[Step] = &[
    Step { name: "first", both: include_str!("../../migrations/1-first.sql"), sqlite: "", postgres: "" },
    Step {
        name: "kept",
        both: include_str!("../../migrations/2-kept.sql"),
        sqlite: include_str!("../../migrations/2-kept.sqlite.sql"),
        postgres: include_str!("../../migrations/2-kept.postgres.sql"),
    },
    Step {
        name: "players",
        both: include_str!("../../migrations/3-players.sql"),
        sqlite: include_str!("../../migrations/3-players.sqlite.sql"),
        postgres: include_str!("../../migrations/3-players.postgres.sql"),
    },
    Step {
        name: "leagues",
        both: include_str!("../../migrations/4-leagues.sql"),
        sqlite: include_str!("../../migrations/4-leagues.sqlite.sql"),
        postgres: include_str!("../../migrations/4-leagues.postgres.sql"),
    },
    Step {
        name: "staff",
        both: include_str!("../../migrations/5-staff.sql"),
        sqlite: include_str!("../../migrations/5-staff.sqlite.sql"),
        postgres: "",
    },
    Step {
        name: "moderation",
        both: include_str!("../../migrations/6-moderation.sql"),
        sqlite: include_str!("../../migrations/6-moderation.sqlite.sql"),
        postgres: include_str!("../../migrations/6-moderation.postgres.sql"),
    },
    Step {
        name: "flags",
        both: include_str!("../../migrations/7-flags.sql"),
        sqlite: include_str!("../../migrations/7-flags.sqlite.sql"),
        postgres: include_str!("../../migrations/7-flags.postgres.sql"),
    },
    Step {
        name: "contests",
        both: include_str!("../../migrations/8-contests.sql"),
        sqlite: include_str!("../../migrations/8-contests.sqlite.sql"),
        postgres: include_str!("../../migrations/8-contests.postgres.sql"),
    },
];

#[derive(Clone, Copy, Debug)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    /// It takes no lock of its own, since PostgreSQL's would outlast a pooler's loan of a connection.
    pub async fn migrator(self) -> Result<Migrator, MigrateError> {
        let mut migrator = Migrator::new(self).await?;
        migrator.set_locking(false);
        Ok(migrator)
    }
}

impl MigrationSource<'static> for Dialect {
    fn resolve(self) -> Pin<Box<dyn Future<Output = Result<Vec<Migration>, BoxDynError>> + Send>> {
        let migration = |(version, step): (i64, &Step)| {
            let own = match self {
                Self::Sqlite => step.sqlite,
                Self::Postgres => step.postgres,
            };
            // A migration is known by its checksum, which a checkout's line ends must not change.
            let sql = [step.both, own].concat().replace('\r', "");
            Migration::new(version, step.name.into(), MigrationType::Simple, sql.into(), false)
        };
        Box::pin(std::future::ready(Ok((1..).zip(STEPS).map(migration).collect())))
    }
}

pub fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(format) => {
            anyhow::anyhow!("It is in format {format}, of a later release than this")
        }
        other => other.into(),
    }
}
