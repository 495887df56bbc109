//! Gives a link to the admin page to whoever can run the program.

use crate::database::{self, Database};
use crate::random;
use crate::settings::Settings;
use crate::staff::invitations::{self, DAYS};
use crate::staff::{self, Staff};
use anyhow::Context;
use std::io::{IsTerminal, stdout};
use std::net::{Ipv4Addr, SocketAddr};
use url::Url;

/// The id of the link that a start prints. Each start's takes the place of the last, so that they don't pile up.
const GREETING: &str = "0";
const ELSEWHERE: &str = "For a link that works from anywhere, give the arcade's public address: \
    arcade invite https://arcade.example";

/// The link is alone on stdout, for a script.
pub async fn run(settings: &Settings, public: Option<&Url>, member: Option<&str>) -> anyhow::Result<()> {
    let database = Database::open_existing(&settings.database_url).await?;
    let renews = match member {
        Some(name) => {
            let id = staff::id_of(&mut database.read().await?, name).await?;
            Some(id.with_context(|| format!("No member of staff is called {name}"))?)
        }
        None => None,
    };
    let listening = SocketAddr::new(settings.address, settings.port);
    let base = public.map_or_else(|| own_base(listening, &settings.path), |url| public_base(url, &settings.path));
    let link = link(&database, &base, random::text(20), renews).await?;
    eprintln!(
        "Open this link to choose {}. It works once, within {DAYS} days.",
        match member {
            Some(_) => "a new password",
            None => "a name and a password",
        }
    );
    println!("{link}");
    eprintln!("It is for the arcade whose database is {}.", database::name_of(&settings.database_url)?);
    if public.is_none() && is_local(listening) {
        eprintln!("It opens only on this machine. {ELSEWHERE}");
    }
    database.close().await;
    Ok(())
}

/// At the start of an arcade that has no staff. Whatever isn't a terminal may be a log, and gets no link.
pub async fn greet(database: &Database, settings: &Settings, listening: SocketAddr) -> anyhow::Result<()> {
    if !staff::is_nobody(&mut database.read().await?).await? {
        return Ok(());
    }
    if !stdout().is_terminal() {
        tracing::info!("Nobody can sign in at /admin yet. Run `arcade invite`, with these settings, for a link");
        return Ok(());
    }
    let link = link(database, &own_base(listening, &settings.path), GREETING.into(), None).await?;
    println!("To run it, open this link, which works once: {link}");
    if is_local(listening) {
        println!("It opens only on this machine. {ELSEWHERE}");
    }
    Ok(())
}

async fn link(database: &Database, base: &str, id: String, renews: Option<String>) -> anyhow::Result<String> {
    let invitation = invitations::issue(database, &Staff { id: None }, id, renews).await?;
    Ok(format!("{base}/admin/#invite={}", invitation.secret))
}

fn is_local(listening: SocketAddr) -> bool {
    listening.ip().is_loopback() || listening.ip().is_unspecified()
}

fn own_base(mut listening: SocketAddr, path: &str) -> String {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{listening}{path}")
}

/// It may have been copied from the admin page, and may leave out `ARCADE_PATH`.
fn public_base(url: &Url, path: &str) -> String {
    let given = url.path().trim_end_matches("index.html").trim_end_matches('/');
    let given = if given == path { given } else { given.strip_suffix("/admin").unwrap_or(given) };
    format!("{}{}", url.origin().ascii_serialization(), if given.is_empty() { path } else { given })
}
