//! The arcade: a host for the games, with a server. `docs/arcade.md` is its manual.

mod arcade;
mod calendar;
mod chores;
mod commands;
mod contests;
mod daily;
mod database;
mod flags;
mod health;
mod http;
mod leagues;
mod limits;
mod log;
mod metrics;
mod moderation;
mod naming;
mod numbers;
mod players;
mod privacy;
mod pulse;
mod random;
mod refusal;
mod rooms;
mod saves;
mod settings;
mod share;
mod sheet;
mod site;
mod staff;
mod tally;
mod version;

use anyhow::Context;
use arcade::Arcade;
use include_dir::Dir;
use settings::Settings;
use std::process::ExitCode;
use std::time::Duration;

/// How long what is under way has to finish, once the server is told to stop.
const CLOSING: Duration = Duration::from_secs(10);

/// Is the whole program. `packed` is the site that it has inside, if it has one.
pub fn main(packed: Option<&'static Dir>) -> ExitCode {
    let Err(error) = start(packed) else { return ExitCode::SUCCESS };
    eprintln!("Error: {}", log::with_causes(&error));
    ExitCode::FAILURE
}

fn start(packed: Option<&'static Dir>) -> anyhow::Result<()> {
    // SAFETY: no thread has been started.
    let settings = unsafe { Settings::read(packed) };
    if settings.openapi {
        print!("{}", http::description());
        return Ok(());
    }
    log::start(settings.log);
    tokio::runtime::Runtime::new()?.block_on(run(settings))
}

async fn run(settings: Settings) -> anyhow::Result<()> {
    // A file that reaches its size limit would end the process. Once this is asked for, the write fails instead.
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(rustix::process::Signal::XFSZ.as_raw().into())?);
    let Some(command) = &settings.command else { return serve(settings).await };
    // A command that is dropped clears up after itself, as one that is killed doesn't.
    tokio::select! {
        outcome = commands::run(command, &settings) => outcome,
        () = stop_signal()? => anyhow::bail!("It was stopped before it had finished"),
    }
}

async fn serve(settings: Settings) -> anyhow::Result<()> {
    settings.check()?;
    tracing::info!("This is version {}", version::VERSION);
    let address = (settings.address, settings.port).into();
    let listener = http::listen(address).map_err(|error| {
        let is_taken = error.kind() == std::io::ErrorKind::AddrInUse;
        let hint = if is_taken { ", where another arcade may be running" } else { "" };
        anyhow::Error::new(error).context(format!("Can't listen at {address} (ARCADE_ADDRESS, PORT){hint}"))
    })?;
    let arcade = Arcade::open(settings).await?;
    naming::start(arcade).await.context("Can't read the database of DATABASE_URL")?;
    flags::start(arcade);
    chores::start(arcade);
    let stopping = stop_signal()?;
    println!("The arcade is at http://{}{}/", listener.local_addr()?, arcade.settings.path);
    if let Err(error) = commands::greet(&arcade.database, &arcade.settings, listener.local_addr()?).await {
        tracing::warn!("No link to the admin page could be made: {error}");
    }

    tokio::select! {
        () = http::serve(listener, arcade) => {}
        () = stopping => {}
    }
    tracing::info!("Stopping");
    arcade.closing.cancel();
    arcade.tasks.close();
    let finished = async {
        arcade.tasks.wait().await;
        let _ = arcade.sightings.write(&arcade.database).await;
        arcade.database.close().await;
    };
    if tokio::time::timeout(CLOSING, finished).await.is_err() {
        tracing::warn!("Some work didn't finish in time");
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
