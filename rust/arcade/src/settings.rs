//! What the person who runs it can choose, by flag or by environment.

use anyhow::ensure;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

const SHORTEST_SECRET: usize = 32;

#[derive(clap::Parser)]
#[command(version, about)]
pub struct Settings {
    /// The address to listen on
    #[arg(long, env = "ARCADE_ADDRESS", default_value = "127.0.0.1")]
    pub address: IpAddr,
    /// 0 takes any that is free
    #[arg(long, env = "PORT", default_value_t = 5174)]
    pub port: u16,
    /// sqlite:… or postgres://…
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, default_value = "sqlite:arcade.sqlite")]
    pub database_url: String,
    /// The folder of the built site
    #[arg(long, env = "ARCADE_SITE", default_value = "demo/dist")]
    pub site: PathBuf,
    /// Ranked attempts for each player, game and day
    #[arg(long, env = "ARCADE_ATTEMPTS", default_value_t = 3)]
    pub attempts: u16,
    /// The IANA time zone whose midnight starts a day
    #[arg(long, env = "ARCADE_ZONE", default_value = "UTC", value_parser = TimeZone::get)]
    pub zone: TimeZone,
    /// How many seconds sooner than its length allows a round may be handed in
    #[arg(long, env = "ARCADE_EARLY", default_value_t = 2)]
    pub early: u32,
    /// How many seconds later, besides a quarter of its length
    #[arg(long, env = "ARCADE_LATE", default_value_t = 120)]
    pub late: u32,
    /// The name of Mallet Ring's season [default: the quarter, as 2027-Q1]
    #[arg(long, env = "ARCADE_SEASON", value_parser = season)]
    season: Option<String>,
    /// The secret that a site with accounts signs its tokens with. Without one, no token is taken
    #[arg(long, env = "ARCADE_JWT_SECRET", hide_env_values = true)]
    pub jwt_secret: Option<String>,
    /// Without one, the admin routes are off
    #[arg(long, env = "ARCADE_ADMIN_TOKEN", hide_env_values = true)]
    pub admin_token: Option<String>,
    /// Other origins whose pages may use it, with commas between
    #[arg(long, env = "ARCADE_ORIGINS", value_delimiter = ',', value_parser = origin)]
    pub origins: Vec<String>,
    /// Every request comes through one proxy, which adds the visitor's address to X-Forwarded-For
    #[arg(long, env = "ARCADE_BEHIND_PROXY")]
    pub behind_proxy: bool,
    /// Begins each room's id, so that a proxy can route to the instance that has it
    #[arg(long, env = "ARCADE_INSTANCE", default_value = "a", value_parser = instance)]
    pub instance: String,
    /// The most rooms at once
    #[arg(long, env = "ARCADE_ROOMS", default_value_t = 100)]
    pub rooms: usize,
    /// The most connections at once, sockets included
    #[arg(long, env = "ARCADE_CONNECTIONS", default_value_t = 4096)]
    pub connections: usize,
    /// The most of those from one address
    #[arg(long, env = "ARCADE_CONNECTIONS_EACH", default_value_t = 256)]
    pub connections_each: usize,
    /// API requests a second from one address. Four seconds' worth may come at once
    #[arg(long, env = "ARCADE_REQUESTS", default_value = "30")]
    pub requests: NonZeroU32,
    /// New guests and device codes tried, an hour, from one address. With 0, only accounts can play
    #[arg(long, env = "ARCADE_GUESTS", default_value_t = 60)]
    pub guests: u32,
    /// error, warn, info or debug, which has a line for each API request
    #[arg(long, env = "ARCADE_LOG", default_value = "info")]
    pub log: tracing::Level,
}

impl Settings {
    /// Clap would repeat a refused value, so secrets are checked here.
    pub fn check(&self) -> anyhow::Result<()> {
        for (name, secret) in [("ARCADE_JWT_SECRET", &self.jwt_secret), ("ARCADE_ADMIN_TOKEN", &self.admin_token)] {
            let is_long = secret.as_ref().is_none_or(|secret| secret.len() >= SHORTEST_SECRET);
            ensure!(is_long, "{name} must have at least {SHORTEST_SECRET} characters");
        }
        Ok(())
    }

    fn date(&self) -> Date {
        self.zone.to_datetime(jiff::Timestamp::now()).date()
    }

    /// As YYYYMMDD.
    pub fn today(&self) -> i64 {
        let date = self.date();
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())
    }

    pub fn season(&self) -> String {
        let date = self.date();
        self.season.clone().unwrap_or_else(|| format!("{}-Q{}", date.year(), (date.month() + 2) / 3))
    }
}

pub fn season(name: &str) -> Result<String, &'static str> {
    let is_sound = (1..=40).contains(&name.chars().count()) && !name.contains(char::is_control);
    is_sound.then(|| name.to_owned()).ok_or("A season has 1 to 40 characters")
}

fn origin(text: &str) -> Result<String, &'static str> {
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_sound = !host.is_empty() && host.chars().all(|it| it.is_ascii_alphanumeric() || ".-:[]".contains(it));
    is_sound.then(|| text.to_lowercase()).ok_or("An origin is like https://example.com, with no path and no wildcard")
}

fn instance(name: &str) -> Result<String, &'static str> {
    let is_sound = (1..=16).contains(&name.len()) && name.chars().all(|it| it.is_ascii_alphanumeric());
    is_sound.then(|| name.to_owned()).ok_or("An instance's name is 1 to 16 letters and digits")
}
