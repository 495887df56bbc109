//! Reads the tokens of the OpenID provider of `ARCADE_OIDC_ISSUER`. Nothing is kept of one but a hash of its `sub`.

mod discovery;
mod key_set;
mod provider;

pub use provider::Provider;

use super::jwt::{self, Dates};
use super::player::{OPENID, Player};
use super::{nicknames, remains};
use crate::arcade::Shared;
use crate::refusal::Answer;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use sha2::{Digest, Sha256};

/// A `sub` may be an email address, and means something only with its issuer.
pub fn id_of(provider: &Provider, sub: &str) -> String {
    format!("{OPENID}{:.32x}", Sha256::digest(format!("{} {sub}", provider.issuer())))
}

/// A new player gets a nickname in their browser's language.
pub async fn player(
    arcade: Shared,
    provider: &Provider,
    token: &str,
    dates: Dates,
    headers: &HeaderMap,
) -> Answer<Player> {
    let id = id_of(provider, &jwt::subject(&provider.verify(token).await?.sub)?);
    if let Some(known) = remains::find(arcade, &id, dates).await? {
        return Ok(known);
    }
    let languages = headers.get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let name = nicknames::make(languages.split(','));
    let mut transaction = arcade.database.write().await?;
    transaction.run("INSERT INTO players (id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING", &[&id, &name]).await?;
    remains::take_up(arcade, &mut transaction, &id, dates).await?;
    let player = Player::get(&mut transaction, &id).await?;
    transaction.commit().await?;
    Ok(player)
}
