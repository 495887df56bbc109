//! All that requests share.

use crate::daily::Tries;
use crate::database::Database;
use crate::limits::Limits;
use crate::players::{Keys, Sightings};
use crate::pulse::Pulse;
use crate::rooms::Rooms;
use crate::settings::Settings;
use crate::site::Gzips;
use anyhow::Context;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub struct Arcade {
    pub settings: Settings,
    pub database: Database,
    pub pulse: Pulse,
    pub keys: Keys,
    pub limits: Limits,
    pub tries: Tries,
    pub sightings: Sightings,
    pub rooms: Rooms,
    pub gzips: Gzips,
    /// Wakes the search for flags.
    pub new_runs: Notify,
    /// A clean shutdown cancels this, and waits for the tasks.
    pub closing: CancellationToken,
    pub tasks: TaskTracker,
}

/// There is one, which lasts as long as the process.
pub type Shared = &'static Arcade;

impl Arcade {
    pub async fn open(settings: Settings) -> anyhow::Result<Shared> {
        let database =
            Database::open(&settings.database_url).await.context("Can't open the database of DATABASE_URL")?;
        Ok(Box::leak(Box::new(Self {
            pulse: Pulse::default(),
            keys: Keys::load(&settings, &database).await.context("Can't write to the database of DATABASE_URL")?,
            limits: Limits::new(&settings),
            tries: Tries::default(),
            sightings: Sightings::default(),
            rooms: Rooms::default(),
            gzips: Gzips::default(),
            new_runs: Notify::new(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            settings,
            database,
        })))
    }

    /// Forgets the visitors who have gone quiet.
    pub fn tidy(&self) {
        self.limits.tidy();
        self.tries.tidy();
    }
}
