//! Keeps a provider's keys fresh, and checks tokens by them. While it can't be reached, the last that it gave are used.

use super::discovery::Discovery;
use super::key_set::KeySet;
use crate::log;
use crate::players::jwt::{self, refuse};
use crate::refusal::{Answer, Reason};
use crate::settings::Settings;
use jsonwebtoken::Header;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::sync::{Arc, RwLock};
use std::time::Duration;
use tokio::sync::{Mutex, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

/// Anyone can name an unknown key, so tokens that come close together share one fetch.
const BETWEEN_FETCHES: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
pub struct Claims {
    iss: String,
    pub sub: Box<RawValue>,
}

#[derive(Clone, Copy)]
struct Fetch {
    began: Instant,
    /// When it failed, if it did.
    failed: Option<Instant>,
}

pub struct Provider {
    discovery: Arc<Discovery>,
    audience: String,
    keys: RwLock<Arc<KeySet>>,
    last: Mutex<Option<Fetch>>,
}

impl Provider {
    pub fn new(settings: &Settings) -> Option<Self> {
        let (discovery, audience) = (Discovery::new(settings.oidc_issuer.clone()?), settings.jwt_audience.clone()?);
        Some(Self { discovery: discovery.into(), audience, keys: RwLock::default(), last: Mutex::default() })
    }

    /// It doesn't wait for the provider, which may be down.
    pub fn start(settings: &Settings) -> Option<Arc<Self>> {
        let provider = Arc::new(Self::new(settings)?);
        let (own, period) = (provider.clone(), Duration::from_secs(settings.oidc_refresh.into()));
        tokio::spawn(async move {
            loop {
                own.refresh().await;
                sleep(period).await;
            }
        });
        Some(provider)
    }

    pub fn issuer(&self) -> &str {
        &self.discovery.issuer
    }

    pub async fn verify(&self, token: &str) -> Answer<Claims> {
        let (header, Claims { iss, .. }) = jwt::peek(token)?;
        if !self.discovery.is_issuer(&iss) {
            return Err(refuse(&format!("its iss must be ARCADE_OIDC_ISSUER, which is {}", self.issuer())));
        }
        if let Some(verdict) = self.try_keys(token, &header) {
            return verdict;
        }
        let is_current = self.refresh().await;
        self.try_keys(token, &header).unwrap_or_else(|| {
            Err(if is_current || self.keys.read().unwrap().fitting(&header).any(|_| header.kid.is_some()) {
                refuse("it isn't signed with a key that the provider of ARCADE_OIDC_ISSUER publishes. Get a fresh one")
            } else {
                Reason::Busy.because("The keys of ARCADE_OIDC_ISSUER can't be fetched just now. Try again.")
            })
        })
    }

    fn try_keys(&self, token: &str, header: &Header) -> Option<Answer<Claims>> {
        let keys = self.keys.read().unwrap().clone();
        jwt::verify(token, header.alg, keys.fitting(header), Some(&self.audience))
    }

    /// Whether the keys now are those of a fetch that began after this call.
    async fn refresh(&self) -> bool {
        let asked = Instant::now();
        let mut last = self.last.lock().await;
        match *last {
            Some(Fetch { failed: Some(failed), .. }) if failed >= asked => return false,
            Some(Fetch { failed: None, began }) if began >= asked => return true,
            Some(Fetch { began, .. }) => sleep_until(began + BETWEEN_FETCHES).await,
            None => {}
        }
        let (began, issuer) = (Instant::now(), self.issuer());
        let fetched = self.fetch().await;
        let failed = fetched.is_err().then(Instant::now);
        let had_failed = last.replace(Fetch { began, failed }).is_some_and(|before| before.failed.is_some());
        match fetched {
            Ok(keys) => {
                if keys.is_empty() {
                    log::warn_sparingly(
                        "keys",
                        format_args!("{issuer} (ARCADE_OIDC_ISSUER) has no RS256 or ES256 key"),
                    );
                } else if had_failed {
                    tracing::info!("The keys of ARCADE_OIDC_ISSUER can be fetched again");
                }
                *self.keys.write().unwrap() = keys.into();
            }
            Err(error) => {
                log::warn_sparingly("provider", format_args!("Can't fetch the keys of ARCADE_OIDC_ISSUER: {error:#}"));
            }
        }
        failed.is_none()
    }

    /// In a thread of its own, for which a shutdown doesn't wait.
    pub async fn fetch(&self) -> anyhow::Result<KeySet> {
        let ((sender, fetched), discovery) = (oneshot::channel(), self.discovery.clone());
        std::thread::Builder::new().spawn(move || drop(sender.send(discovery.fetch())))?;
        fetched.await?
    }
}
