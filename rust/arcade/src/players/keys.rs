//! What cookies and tokens are signed with.

use super::openid::Provider;
use crate::database::Database;
use crate::random;
use crate::settings::Settings;
use axum_extra::extract::cookie::Key;
use hmac::{Hmac, Mac};
use jsonwebtoken::DecodingKey;
use sha2::Sha256;
use std::sync::Arc;

pub struct Keys {
    pub cookies: Key,
    /// The secret, and the same as it was given. With none, no HS256 token is taken.
    pub tokens: Vec<DecodingKey>,
    pub provider: Option<Arc<Provider>>,
}

impl Keys {
    /// The first instance to start makes up the cookies' key, and the database keeps it for them all.
    pub async fn load(settings: &Settings, database: &Database) -> anyhow::Result<Self> {
        let mut transaction = database.write().await?;
        let insert = "INSERT INTO secrets (name, secret) VALUES ('cookies', $1) ON CONFLICT DO NOTHING";
        transaction.run(insert, &[&random::text(64)]).await?;
        let (secret,): (String,) = transaction.one("SELECT secret FROM secrets WHERE name = 'cookies'", &[]).await?;
        transaction.commit().await?;
        let secrets = settings.jwt_secret.iter().chain(&settings.jwt_secret_as_given);
        let tokens = secrets.map(|secret| DecodingKey::from_secret(secret.as_bytes())).collect::<Result<_, _>>()?;
        Ok(Self { cookies: Key::try_from(secret.as_bytes())?, tokens, provider: Provider::start(settings) })
    }

    /// Stands for something that must be known again, but not kept. Each purpose gives other hashes.
    pub fn hash(&self, purpose: &str, text: &str) -> String {
        let keyed = Hmac::<Sha256>::new_from_slice(self.cookies.encryption()).expect("A key may have any length");
        format!("{:.32x}", keyed.chain_update(purpose).chain_update("\n").chain_update(text).finalize().into_bytes())
    }
}
