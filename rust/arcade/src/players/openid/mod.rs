//! Reads the tokens of the OpenID provider of `ARCADE_OIDC_ISSUER`. Nothing is kept of one but a hash of its `sub`.

mod discovery;
mod key_set;
mod provider;

pub use provider::Provider;

use super::player::{OPENID, Player};
use super::{jwt, nicknames};
use crate::arcade::Shared;
use crate::refusal::Answer;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use sha2::{Digest, Sha256};

/// A new player gets a nickname in their browser's language.
pub async fn player(arcade: Shared, provider: &Provider, token: &str, headers: &HeaderMap) -> Answer<Player> {
    let sub = jwt::subject(&provider.verify(token).await?.sub)?;
    // A `sub` may be an email address, and means something only with its issuer.
    let id = format!("{OPENID}{:.32x}", Sha256::digest(format!("{} {sub}", provider.issuer())));
    if let Some(known) = Player::find(&mut arcade.database.read().await?, &id).await? {
        return Ok(known);
    }
    let languages = headers.get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let name = nicknames::make(languages.split(','));
    let mut transaction = arcade.database.write().await?;
    transaction.run("INSERT INTO players (id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING", &[&id, &name]).await?;
    let player = Player::get(&mut transaction, &id).await?;
    transaction.commit().await?;
    Ok(player)
}
