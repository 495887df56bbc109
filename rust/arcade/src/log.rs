//! The log, on stderr. It has no ticket, token, name or room's id.

use crate::calendar::{DAY_MS, now_ms};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const BETWEEN_REPEATS: Duration = Duration::from_secs(60);

/// What has gone wrong under one topic, for the admin page.
#[derive(Clone)]
pub struct Trouble {
    pub topic: &'static str,
    pub is_limit: bool,
    /// The last one.
    pub message: String,
    pub count: u64,
    pub last_ms: i64,
}

static TROUBLES: Mutex<BTreeMap<&str, Trouble>> = Mutex::new(BTreeMap::new());

pub fn start(level: Level) {
    let targets = Targets::new()
        .with_targets([("arcade", level), ("tower_http::trace", level)])
        // It tells of a misspelt part of DATABASE_URL.
        .with_target("sqlx_postgres::options", level.min(Level::WARN))
        .with_default(Level::ERROR);
    // Reporting that the log can't be written, as when its disk is full, would panic.
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_filter(targets)).init();
}

/// On one line. Many an error's own text has its cause already.
pub fn with_causes(error: &anyhow::Error) -> String {
    let texts = error.chain().map(ToString::to_string);
    texts
        .reduce(|said, cause| if said.contains(&cause) { said } else { format!("{said}: {cause}") })
        .unwrap_or_default()
}

/// For what the owner can mend. Visitors can cause it at will, so each topic gets at most a line a minute.
pub fn warn_sparingly(topic: &'static str, message: impl Display) {
    remember(topic, &message);
    if let Some(since) = turn_of(topic) {
        tracing::warn!("{message}{since}");
    }
}

/// The same, for a limit that no setting moves.
pub fn note_sparingly(message: &'static str) {
    add_trouble(message, true, message.into());
    if let Some(since) = turn_of(message) {
        tracing::info!("{message}{since}");
    }
}

/// Tells the admin page, and not the log.
pub fn remember(topic: &'static str, message: impl Display) {
    add_trouble(topic, false, message.to_string());
}

fn add_trouble(topic: &'static str, is_limit: bool, message: String) {
    let mut troubles = TROUBLES.lock().unwrap();
    let before = troubles.get(topic).filter(|trouble| is_recent(trouble)).map_or(0, |trouble| trouble.count);
    troubles.insert(topic, Trouble { topic, is_limit, message, count: before + 1, last_ms: now_ms() });
}

fn is_recent(trouble: &Trouble) -> bool {
    now_ms() - trouble.last_ms < DAY_MS
}

/// Those of the last 24 hours, the latest first.
pub fn troubles() -> Vec<Trouble> {
    let mut troubles: Vec<_> = TROUBLES.lock().unwrap().values().filter(|it| is_recent(it)).cloned().collect();
    troubles.sort_by_key(|trouble| -trouble.last_ms);
    troubles
}

/// Gives the end of the line, if one is due.
fn turn_of(topic: &'static str) -> Option<String> {
    static TOPICS: Mutex<BTreeMap<&str, (Instant, u64)>> = Mutex::new(BTreeMap::new());
    let mut topics = TOPICS.lock().unwrap();
    if let Some((_, skipped)) = topics.get_mut(topic).filter(|(logged, _)| logged.elapsed() < BETWEEN_REPEATS) {
        *skipped += 1;
        return None;
    }
    Some(match topics.insert(topic, (Instant::now(), 0)) {
        Some((_, skipped @ 1..)) => format!(" ({skipped} more times since the last such line)"),
        _ => String::new(),
    })
}
