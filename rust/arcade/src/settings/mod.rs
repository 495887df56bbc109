//! What the person who runs it can choose, by flag or by environment.

mod command;
mod spelling;

pub use command::Command;
pub use spelling::{DISCOVERY_PATH, is_private_line, season};

use crate::site::Site;
use crate::version::VERSION;
use anyhow::ensure;
use axum::http::HeaderName;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, CommandFactory, FromArgMatches};
use include_dir::Dir;
use jiff::tz::TimeZone;
use std::env;
use std::net::IpAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

const SHORTEST_SECRET: usize = 32;

#[derive(clap::Parser)]
#[command(version = VERSION, bin_name = "arcade", about, subcommand_precedence_over_arg = true)]
pub struct Settings {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The address to listen on
    #[arg(long, env = "ARCADE_ADDRESS", default_value = "127.0.0.1", value_parser = spelling::address)]
    pub address: IpAddr,
    /// 0 takes any that is free
    #[arg(long, env = "PORT", default_value_t = 5174)]
    pub port: u16,
    /// sqlite:…, the path of a file, or postgres://…
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, default_value = "sqlite:arcade.sqlite")]
    pub database_url: String,
    /// A folder to serve in place of the site inside. In a checkout, which has none inside, it is demo/dist
    #[arg(long, env = "ARCADE_SITE")]
    site: Option<PathBuf>,
    #[arg(skip)]
    packed: Option<&'static Dir<'static>>,
    /// Ranked attempts for each player, game and day
    #[arg(long, env = "ARCADE_ATTEMPTS", default_value_t = 3, value_parser = spelling::whole::<u16>)]
    pub attempts: u16,
    /// The IANA time zone whose midnight starts a day
    #[arg(long, env = "ARCADE_ZONE", default_value = "UTC", value_parser = spelling::zone)]
    pub zone: TimeZone,
    /// How many seconds sooner than its length allows a round may be handed in
    #[arg(long, env = "ARCADE_EARLY", default_value_t = 2, value_parser = spelling::whole::<u32>)]
    pub early: u32,
    /// The name of Mallet Ring's season [default: the quarter, as 2027-Q1]
    #[arg(long, env = "ARCADE_SEASON", value_parser = season)]
    pub season: Option<String>,
    /// The secret that a site with accounts signs its tokens with. Without one, no HS256 token is taken
    #[arg(long, env = "ARCADE_JWT_SECRET", hide_env_values = true)]
    pub jwt_secret: Option<String>,
    /// That variable before it was tidied. A site that reads the same file may sign with its line break and all.
    #[arg(skip)]
    pub jwt_secret_as_given: Option<String>,
    /// The OpenID provider whose tokens are taken, as their `iss` has it. It needs ARCADE_JWT_AUDIENCE
    #[arg(long, env = "ARCADE_OIDC_ISSUER", value_parser = spelling::issuer)]
    pub oidc_issuer: Option<String>,
    /// Seconds between fetches of that provider's keys, and so how long one that it withdraws goes on working
    #[arg(long, env = "ARCADE_OIDC_REFRESH", default_value_t = 300, value_parser = spelling::positive::<u32>)]
    pub oidc_refresh: u32,
    /// What the `aud` of every account's token must hold. Without it, a token must have no `aud`
    #[arg(long, env = "ARCADE_JWT_AUDIENCE")]
    pub jwt_audience: Option<String>,
    /// Lets programs use the admin routes and /metrics
    #[arg(long, env = "ARCADE_ADMIN_TOKEN", hide_env_values = true)]
    pub admin_token: Option<String>,
    /// Other origins whose pages may use it, with commas between
    #[arg(long, env = "ARCADE_ORIGINS", value_parser = spelling::origins)]
    origins: Vec<Vec<String>>,
    /// The path that a proxy serves it under, such as /games
    #[arg(long, env = "ARCADE_PATH", default_value = "/", value_parser = spelling::path)]
    pub path: String,
    /// Every request comes through a proxy, which gives the visitor's address in a header
    #[arg(long, env = "ARCADE_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    #[arg(action = ArgAction::Set, num_args = 0..=1, default_value = "false", default_missing_value = "true")]
    behind_proxy: bool,
    /// That header [default: X-Forwarded-For]
    #[arg(long, env = "ARCADE_PROXY_HEADER")]
    proxy_header: Option<HeaderName>,
    /// How many proxies add to it, and so which entry from its end is the visitor's [default: 1]
    #[arg(long, env = "ARCADE_PROXY_HOPS")]
    proxy_hops: Option<NonZeroUsize>,
    /// Begins each room's id, so that a proxy can route to the instance that has it
    #[arg(long, env = "ARCADE_INSTANCE", default_value = "a", value_parser = spelling::instance)]
    pub instance: String,
    /// The most rooms at once
    #[arg(long, env = "ARCADE_ROOMS", default_value_t = 100, value_parser = spelling::whole::<usize>)]
    pub rooms: usize,
    /// The most connections at once, sockets included
    #[arg(long, env = "ARCADE_CONNECTIONS", default_value_t = 8192, value_parser = spelling::positive::<usize>)]
    pub connections: usize,
    /// The most of those from one address
    #[arg(long, env = "ARCADE_CONNECTIONS_EACH", default_value_t = 2048, value_parser = spelling::positive::<usize>)]
    pub connections_each: usize,
    /// API requests a second from one address. Twenty seconds' worth may come at once
    #[arg(long, env = "ARCADE_REQUESTS", default_value = "100", value_parser = spelling::nonzero)]
    pub requests: NonZeroU32,
    /// New guests and device codes tried from one address in an hour, and twice that in a day. With 0, only accounts can play
    #[arg(long, env = "ARCADE_GUESTS", default_value_t = 500, value_parser = spelling::whole::<u32>)]
    pub guests: u32,
    /// So many guests who were made at one address within a day have their runs flagged. With 0, no address is stored
    #[arg(long, env = "ARCADE_CROWD", default_value_t = 5, value_parser = spelling::whole::<u32>)]
    pub crowd: u32,
    /// How many MiB one address may add to the database in a day
    #[arg(long, env = "ARCADE_STORAGE", default_value = "48", value_parser = spelling::nonzero)]
    pub storage: NonZeroU32,
    /// Erases guests who haven't been seen for so many days. With 0, nobody is
    #[arg(long, env = "ARCADE_FORGET_GUESTS", default_value_t = 0, value_parser = spelling::whole::<u32>)]
    pub forget_guests: u32,
    /// error, warn, info or debug, which has a line for each API request
    #[arg(long, env = "ARCADE_LOG", default_value = "info")]
    pub log: tracing::Level,
    /// Prints the description of every route, and stops
    #[arg(long)]
    pub openapi: bool,
}

/// Where a proxy gives the visitor's address.
pub struct Proxy {
    pub header: HeaderName,
    pub hops: usize,
}

impl Settings {
    /// Ends the process with a message if one can't be read.
    ///
    /// # Safety
    /// It tidies the environment, so no other thread may be running.
    pub unsafe fn read(packed: Option<&'static Dir>) -> Self {
        let jwt_secret_as_given = env::var("ARCADE_JWT_SECRET").ok();
        for name in Self::variables() {
            let Ok(value) = env::var(&name) else { continue };
            // SAFETY: the caller sees to it.
            match spelling::tidy(&value) {
                "" => unsafe { env::remove_var(name) },
                tidy => unsafe { env::set_var(name, tidy) },
            }
        }
        // A message then names the variable as well as the flag, which may come before a command or after it.
        let command = Self::command().mut_args(|flag| match flag.get_env().and_then(|name| name.to_str()) {
            Some(name) => {
                let name: &'static str = name.to_owned().leak();
                flag.value_name(name).global(true).help_heading("Settings")
            }
            None => flag,
        });
        let settings = Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
        let is_in_use = |given: &String| settings.jwt_secret.as_deref() == Some(spelling::tidy(given));
        Self { jwt_secret_as_given: jwt_secret_as_given.filter(is_in_use), packed, ..settings }
    }

    fn variables() -> Vec<String> {
        Self::command().get_arguments().filter_map(|flag| Some(flag.get_env()?.to_str()?.to_owned())).collect()
    }

    /// Clap would repeat a refused value, so secrets are checked here.
    pub fn check(&self) -> anyhow::Result<()> {
        for (name, secret) in [("ARCADE_JWT_SECRET", &self.jwt_secret), ("ARCADE_ADMIN_TOKEN", &self.admin_token)] {
            let is_long = secret.as_ref().is_none_or(|secret| secret.len() >= SHORTEST_SECRET);
            ensure!(is_long, "{name} must have at least {SHORTEST_SECRET} characters");
        }
        ensure!(
            self.oidc_issuer.is_none() || self.jwt_audience.as_ref().is_some_and(|audience| !audience.is_empty()),
            "ARCADE_OIDC_ISSUER needs ARCADE_JWT_AUDIENCE, or any other site's tokens from that provider would be taken. \
             Set it to your site's client id there"
        );
        self.site().check()?;
        if !self.site().has("index.html") {
            tracing::info!("ARCADE_SITE has no index.html, so there is no front page");
        }
        let known = Self::variables();
        for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
            if name.trim_start_matches('\u{feff}').to_uppercase().starts_with("ARCADE_") && !known.contains(&name) {
                tracing::info!("{name} is no setting, and is ignored. --help lists them");
            }
        }
        Ok(())
    }

    pub fn site(&self) -> Site<'_> {
        Site::choose(self.site.as_deref(), self.packed)
    }

    pub fn origins(&self) -> impl Iterator<Item = &String> {
        self.origins.iter().flatten()
    }

    pub fn lists_origin(&self, origin: &[u8]) -> bool {
        self.origins().any(|listed| listed.as_bytes() == origin)
    }

    /// Any of the three settings says that there is one.
    pub fn proxy(&self) -> Option<Proxy> {
        (self.behind_proxy || self.proxy_header.is_some() || self.proxy_hops.is_some()).then(|| Proxy {
            header: self.proxy_header.clone().unwrap_or(HeaderName::from_static("x-forwarded-for")),
            hops: self.proxy_hops.map_or(1, usize::from),
        })
    }
}
