//! Reads who a request is from.

use super::cookie::GuestCookie;
use super::jwt::{self, Dates};
use super::player::{ACCOUNT, Player, nobody};
use super::{accounts, guest_tokens, openid};
use crate::arcade::Shared;
use crate::refusal::{Answer, Refusal};
use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, SEC_WEBSOCKET_PROTOCOL};
use axum::http::request::Parts;
use jsonwebtoken::Algorithm;

/// A browser can give a socket no header but its protocols, so a token follows this one in that list.
pub const SOCKET_PROTOCOL: &str = "arcade";

/// The arcade's own pages send a token this way, which leaves `Authorization` and cookies to a proxy that guards the site.
const OWN_HEADER: &str = "x-arcade-token";
/// In that header, it says that the request is from nobody, whoever's cookie the browser has.
const NOBODY: &str = "none";

pub fn token(headers: &HeaderMap) -> Option<&str> {
    if let Some(own) = headers.get(OWN_HEADER) {
        return own.to_str().ok().filter(|&token| token != NOBODY);
    }
    let text = |name| headers.get(name)?.to_str().ok();
    let bearer =
        text(AUTHORIZATION).and_then(|text| text.split_once(' ')).filter(|it| it.0.eq_ignore_ascii_case("bearer"));
    let offered =
        text(SEC_WEBSOCKET_PROTOCOL).and_then(|text| text.split_once(',')).filter(|it| it.0 == SOCKET_PROTOCOL);
    bearer.or(offered).map(|(_, token)| token.trim())
}

/// The algorithm only chooses who checks it. Each has keys of its own, and players of its own.
async fn account(arcade: Shared, token: &str, headers: &HeaderMap) -> Answer<Player> {
    let dates = Dates::of(token);
    let mut player = match (jwt::algorithm(token)?, &arcade.keys.provider) {
        (Algorithm::HS256, _) => accounts::player(arcade, token, dates).await,
        (Algorithm::RS256 | Algorithm::ES256, Some(provider)) => {
            openid::player(arcade, provider, token, dates, headers).await
        }
        (Algorithm::RS256 | Algorithm::ES256, None) => {
            Err(jwt::refuse("it isn't signed by HS256, and this arcade has no ARCADE_OIDC_ISSUER"))
        }
        (other, _) => Err(jwt::refuse(&format!("it is signed by {other:?}, and must be by RS256, ES256 or HS256"))),
    }?;
    player.token = Some(dates);
    arcade.sightings.note(&player);
    Ok(player)
}

/// The ids that a player with this `sub` would have.
pub fn ids_of_subject(arcade: Shared, sub: &str) -> Vec<String> {
    let at_provider = arcade.keys.provider.iter().map(|provider| openid::id_of(provider, sub));
    at_provider.chain([format!("{ACCOUNT}{sub}")]).collect()
}

impl OptionalFromRequestParts<Shared> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, arcade: &Shared) -> Answer<Option<Self>> {
        let cookie = GuestCookie::read(arcade, &parts.headers).filter(|_| !parts.headers.contains_key(OWN_HEADER));
        let guest = match (token(&parts.headers), cookie) {
            (Some(token), _) if guest_tokens::is_one(token) => Some(guest_tokens::player(arcade, token).await?),
            (Some(token), _) => return account(arcade, token, &parts.headers).await.map(Some),
            (None, Some(cookie)) => Self::find(&mut arcade.database.read().await?, &cookie.id).await?,
            (None, None) => None,
        };
        Ok(guest.inspect(|guest| arcade.sightings.note(guest)).filter(|_| arcade.settings.guests > 0))
    }
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, arcade: &Shared) -> Answer<Self> {
        let player = <Self as OptionalFromRequestParts<Shared>>::from_request_parts(parts, arcade).await?;
        player.ok_or_else(nobody)
    }
}
