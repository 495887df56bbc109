//! Fetches a provider's keys, from where its own description says that they are.

use super::key_set::KeySet;
use crate::settings::{DISCOVERY_PATH, is_private_line};
use anyhow::{Context, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;
use std::time::Duration;
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};
use ureq::{Agent, Proxy};
use url::Url;

/// For each of the two requests.
const PATIENCE: Duration = Duration::from_secs(4);
const MOST_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
struct Description {
    issuer: String,
    jwks_uri: String,
}

pub struct Discovery {
    /// With no last slash.
    pub issuer: String,
    agent: Agent,
}

impl Discovery {
    pub fn new(issuer: String) -> Self {
        let is_https = issuer.starts_with("https:");
        #[expect(
            deprecated,
            reason = "sqlx uses ring too, and only public keys are fetched, so there is no secret to keep"
        )]
        let ciphers = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ciphers).root_certs(authorities());
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .timeout_global(Some(PATIENCE))
            .max_idle_connections(0)
            // Neither a redirect nor a proxy may take a request where it could be tampered with.
            .https_only(is_https)
            .max_redirects(if is_https { 3 } else { 0 })
            .proxy(Proxy::try_from_env().filter(|_| is_https));
        Self { issuer, agent: config.build().into() }
    }

    pub fn is_issuer(&self, said: &str) -> bool {
        said.trim_end_matches('/') == self.issuer
    }

    /// It blocks.
    pub fn fetch(&self) -> anyhow::Result<KeySet> {
        let Description { issuer, jwks_uri } = self.get(&format!("{}{DISCOVERY_PATH}", self.issuer))?;
        ensure!(self.is_issuer(&issuer), "it calls itself {issuer:?}, which the setting must match");
        let is_private = Url::parse(&jwks_uri).is_ok_and(|url| is_private_line(&url));
        ensure!(is_private, "its jwks_uri, {jwks_uri:?}, must begin with https://");
        self.get(&jwks_uri)
    }

    fn get<T: DeserializeOwned>(&self, address: &str) -> anyhow::Result<T> {
        let read = || {
            let mut response = self.agent.get(address).header("accept", "application/json").call()?;
            ensure!(response.status().is_success(), "it answers {}", response.status());
            let bytes = response.body_mut().with_config().limit(MOST_BYTES).read_to_vec()?;
            serde_json::from_slice(&bytes).context("its answer isn't an OpenID provider's")
        };
        read().with_context(|| address.to_owned())
    }
}

/// The system's, or those of `SSL_CERT_FILE`. Where there are none, Mozilla's are built in.
fn authorities() -> RootCerts {
    let pem = openssl_probe::probe().cert_file.and_then(|file| std::fs::read(file).ok()).unwrap_or_default();
    let certificate = |item| if let Ok(PemItem::Certificate(it)) = item { Some(it) } else { None };
    let found: Vec<_> = parse_pem(&pem).filter_map(certificate).collect();
    if found.is_empty() { RootCerts::WebPki } else { RootCerts::new_with_certs(&found) }
}
