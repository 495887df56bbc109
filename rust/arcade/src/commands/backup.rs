//! Copies the database to a file, which has its name only once it is whole.

use crate::database;
use crate::settings::Settings;
use anyhow::{Context, ensure};
use std::fs::File;
use std::path::Path;

pub async fn run(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let file = std::path::absolute(file)?;
    let name = file.display();
    ensure!(!file.is_dir(), "{name} is a folder. Give the name of a new file in it");
    ensure!(file.symlink_metadata().is_err(), "{name} is there already, and a backup never replaces a file");
    let folder = file.parent().context("A backup needs the name of a file")?;
    // Both are deleted as they are dropped, and the folder takes SQLite's journal with it.
    let workshop = tempfile::Builder::new().prefix(".arcade-backup-").tempdir_in(folder);
    let workshop = workshop.with_context(|| format!("Can't write in {}", folder.display()))?;
    // Only its owner can read it.
    let partial = tempfile::NamedTempFile::new_in(&workshop)?;
    database::copy(&settings.database_url, partial.path()).await.context("No backup was made")?;
    partial.as_file().sync_all().context("No backup was made")?;
    let kept = partial.persist_noclobber(&file).with_context(|| format!("Can't name the backup {name}"))?;
    // Not every system can do this to a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    let (source, size) = (database::name_of(&settings.database_url)?, kept.metadata()?.len().div_ceil(1024));
    println!("Copied the database {source} to {name} ({size} KiB). Guard it as a secret.");
    Ok(())
}
