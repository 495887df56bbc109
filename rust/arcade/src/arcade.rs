//! All that requests share.

use crate::database::Database;
use crate::http::Limits;
use crate::players::Keys;
use crate::rooms::Rooms;
use crate::settings::Settings;
use anyhow::Context;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub struct Arcade {
    pub settings: Settings,
    pub database: Database,
    pub keys: Keys,
    pub limits: Limits,
    pub rooms: Rooms,
    /// A clean shutdown cancels this, and waits for the tasks.
    pub closing: CancellationToken,
    pub tasks: TaskTracker,
}

/// There is one, which lasts as long as the process.
pub type Shared = &'static Arcade;

impl Arcade {
    pub async fn open(settings: Settings) -> anyhow::Result<Shared> {
        settings.check()?;
        // The address may hold a password, so the message leaves it out.
        let database = Database::open(&settings.database_url).await.context("Can't open the database")?;
        Ok(Box::leak(Box::new(Self {
            keys: Keys::load(&settings, &database).await?,
            limits: Limits::new(&settings),
            rooms: Rooms::default(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            settings,
            database,
        })))
    }
}

pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
