//! What `arcade invite`, `arcade backup` and `arcade check` do. None of them makes a database.

mod backup;
mod check;
mod invite;

pub use invite::greet;

use crate::settings::{Command, Settings};

pub async fn run(command: &Command, settings: &Settings) -> anyhow::Result<()> {
    match command {
        Command::Invite { public, member } => invite::run(settings, public.as_ref(), member.as_deref()).await,
        Command::Backup { file } => backup::run(settings, file).await,
        Command::Check => check::run(settings).await,
    }
}
