//! The arcade: a host for the games, with a server. `docs/arcade.md` is its manual.

mod arcade;
mod daily;
mod database;
mod http;
mod players;
mod random;
mod refusal;
mod rooms;
mod saves;
mod settings;

use anyhow::Context;
use arcade::Arcade;
use clap::Parser;
use std::time::Duration;

/// How long what is under way has to finish, once the server is told to stop.
const CLOSING: Duration = Duration::from_secs(10);

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let settings = settings::Settings::parse();
    tracing_subscriber::fmt().with_max_level(settings.log).with_writer(std::io::stderr).init();
    let address = (settings.address, settings.port);
    let listener = http::listen(address.into()).with_context(|| format!("Can't listen on port {}", address.1))?;
    let arcade = Arcade::open(settings).await?;
    let stopping = stop_signal()?;
    println!("The arcade is at http://{}/", listener.local_addr()?);

    tokio::select! {
        () = http::serve(listener, arcade) => {}
        () = stopping => {}
    }
    tracing::info!("Stopping");
    arcade.closing.cancel();
    arcade.tasks.close();
    let finished = async {
        arcade.tasks.wait().await;
        arcade.database.close().await;
    };
    if tokio::time::timeout(CLOSING, finished).await.is_err() {
        tracing::warn!("Some requests didn't finish in time");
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
