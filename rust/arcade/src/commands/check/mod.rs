//! Says how the settings and the database stand, and mends whatever can be worked out afresh. It holds a write only for
//! a moment at a time, so it can run beside the server.

mod bands;
mod findings;
mod names;
mod pace;
mod players;
mod setup;

use crate::database::Database;
use crate::pulse::Pulse;
use crate::settings::Settings;
use crate::{log, staff};
use anyhow::{Context, ensure};
use findings::Findings;

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut findings = Findings::default();
    println!("Settings");
    setup::check(settings, &mut findings).await;
    println!("Database");
    if let Err(error) = check_database(settings, &mut findings).await {
        findings.wrong(log::with_causes(&error));
    }
    ensure!(findings.is_sound(), "What is marked WRONG is for you to mend");
    println!("Nothing is left to mend.");
    Ok(())
}

async fn check_database(settings: &Settings, findings: &mut Findings) -> anyhow::Result<()> {
    let database = Database::open_existing(&settings.database_url).await?;
    findings.fine(format_args!("It is {}, in this release's format", database.describe()));
    if database.is_exposed() {
        findings
            .note("Every user of this machine can read it, and it has secrets. Use chmod 600 on it and its -wal file");
    }
    if let Some(damage) = database.damage().await? {
        anyhow::bail!("It is damaged, so nothing was mended. Restore a backup. SQLite says: {damage}");
    }
    Pulse::default().take(&database).await.context("It takes no write, so nothing was mended")?;
    findings.fine("It takes writes");
    for (table, parent, count) in database.orphans().await? {
        findings.wrong(format_args!(
            "Rows of `{table}` that refer to one of `{parent}` that is gone: {count}. Delete them, or restore a backup"
        ));
    }
    match staff::is_nobody(&mut database.read().await?).await? {
        true => findings.note("Nobody can sign in at /admin yet. `arcade invite` prints a link"),
        false => findings.fine("It has staff, who can sign in at /admin"),
    }
    players::mend(&database, findings).await?;
    bands::mend(&database, findings).await?;
    database.close().await;
    Ok(())
}
