//! What has gone wrong lately, for staff who read no log.

use crate::arcade::Shared;
use crate::calendar::moment;
use crate::log::{self, Trouble};
use serde::Serialize;
use std::time::Duration;
use utoipa::ToSchema;

/// For the database to show that it takes writes.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemKind {
    Limit,
    Database,
    Origin,
    Proxy,
    /// The OpenID provider's.
    SignIn,
    Other,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    kind: ProblemKind,
    /// The one to look at, if any.
    #[schema(required)]
    setting: Option<&'static str>,
    /// As the log has it, in English.
    message: String,
    /// How often it has happened, since the start or the last 24 hours without it.
    count: u64,
    #[schema(format = DateTime)]
    last_at: String,
}

impl From<Trouble> for Problem {
    fn from(Trouble { topic, is_limit, message, count, last_ms }: Trouble) -> Self {
        let (kind, setting) = match topic {
            "database" | "counts" => (ProblemKind::Database, None),
            "origin" => (ProblemKind::Origin, Some("ARCADE_ORIGINS")),
            "proxy" => (ProblemKind::Proxy, Some("ARCADE_BEHIND_PROXY")),
            "hops" => (ProblemKind::Proxy, Some("ARCADE_PROXY_HOPS")),
            "upgrade" => (ProblemKind::Proxy, None),
            "provider" | "keys" => (ProblemKind::SignIn, Some("ARCADE_OIDC_ISSUER")),
            "giving way" => (ProblemKind::Limit, Some("ARCADE_ROOMS")),
            setting if setting.starts_with("ARCADE_") => (ProblemKind::Limit, Some(setting)),
            _ if is_limit => (ProblemKind::Limit, None),
            _ => (ProblemKind::Other, None),
        };
        Self { kind, setting, message, count, last_at: moment(last_ms) }
    }
}

/// This instance's of the last 24 hours, the latest first. It tries a write, so as to know before a player does.
pub async fn lately(arcade: Shared) -> Vec<Problem> {
    let write = arcade.tasks.spawn(arcade.pulse.take(&arcade.database));
    match tokio::time::timeout(PATIENCE, write).await {
        Ok(Ok(Ok(()))) => {}
        Ok(Ok(Err(refusal))) => log::remember("database", refusal),
        _ => log::remember("database", "The database is slow to take a write, so it is locked or overloaded"),
    }
    log::troubles().into_iter().map(Problem::from).collect()
}
