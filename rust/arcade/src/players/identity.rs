//! Reads who a request is from.

use super::names;
use crate::arcade::Shared;
use crate::database::Database;
use crate::random;
use crate::refusal::{Answer, Reason, Refusal};
use crate::settings::Settings;
use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, SEC_WEBSOCKET_PROTOCOL};
use axum::http::request::Parts;
use axum_extra::extract::cookie::{Key, SignedCookieJar};
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use sha2::{Digest, Sha256};

pub const COOKIE: &str = "arcade";
pub const GUEST: &str = "guest:";
/// A browser can give a socket no header but its protocols, so a token follows this one in that list.
pub const SOCKET_PROTOCOL: &str = "arcade";
const LONGEST_SUBJECT: usize = 200;

pub struct Keys {
    pub cookies: Key,
    tokens: Option<DecodingKey>,
}

impl Keys {
    /// The first instance to start makes up the cookies' key, and the database keeps it for them all.
    pub async fn load(settings: &Settings, database: &Database) -> anyhow::Result<Self> {
        let secret: String = sqlx::query_scalar(
            "INSERT INTO secrets VALUES ('cookies', $1) ON CONFLICT (name) DO UPDATE SET name = 'cookies' RETURNING secret",
        )
        .bind(random::text(64))
        .fetch_all(&database.writer)
        .await?
        .remove(0);
        let tokens = settings.jwt_secret.as_ref().map(|secret| DecodingKey::from_secret(secret.as_bytes()));
        Ok(Self { cookies: Key::try_from(secret.as_bytes())?, tokens: tokens.transpose()? })
    }
}

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub name: String,
}

#[derive(serde::Deserialize)]
struct Claims {
    sub: String,
    name: String,
}

impl Player {
    pub fn is_guest(&self) -> bool {
        self.id.starts_with(GUEST)
    }

    pub async fn find(database: &Database, id: &str) -> sqlx::Result<Option<Self>> {
        let name = sqlx::query_scalar("SELECT name FROM players WHERE id = $1").bind(id);
        Ok(name.fetch_optional(&database.reader).await?.map(|name| Self { id: id.to_owned(), name }))
    }

    pub async fn store(&self, database: &Database) -> sqlx::Result<()> {
        let upsert = sqlx::query("INSERT INTO players VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = $2");
        upsert.bind(&self.id).bind(&self.name).execute(&database.writer).await.map(drop)
    }

    async fn of_token(arcade: Shared, token: &str) -> Answer<Self> {
        let bad = |why: &str| Reason::BadToken.because(format!("The token is refused: {why}."));
        let key = arcade.keys.tokens.as_ref().ok_or_else(|| bad("this arcade has no ARCADE_JWT_SECRET"))?;
        let mut validation = Validation::new(Algorithm::HS256);
        validation.validate_nbf = true;
        let decoded = jsonwebtoken::decode(token, key, &validation);
        let Claims { sub, name } = decoded.map_err(|error| bad(&error.to_string()))?.claims;
        let player = Self { id: format!("account:{sub}"), name: names::tidy(&name) };
        if sub.is_empty() || sub.len() > LONGEST_SUBJECT || sub.contains('\0') || player.name.is_empty() {
            return Err(bad("it needs a sub of 1 to 200 bytes, and a name"));
        }
        if Self::find(&arcade.database, &player.id).await?.is_none_or(|known| known.name != player.name) {
            player.store(&arcade.database).await?;
        }
        Ok(player)
    }
}

fn token(headers: &HeaderMap) -> Option<&str> {
    let text = |name| headers.get(name)?.to_str().ok();
    let bearer =
        text(AUTHORIZATION).and_then(|text| text.split_once(' ')).filter(|it| it.0.eq_ignore_ascii_case("bearer"));
    let offered =
        text(SEC_WEBSOCKET_PROTOCOL).and_then(|text| text.split_once(',')).filter(|it| it.0 == SOCKET_PROTOCOL);
    bearer.or(offered).map(|(_, token)| token.trim())
}

impl OptionalFromRequestParts<Shared> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, arcade: &Shared) -> Answer<Option<Self>> {
        if let Some(token) = token(&parts.headers) {
            return Self::of_token(arcade, token).await.map(Some);
        }
        let jar = SignedCookieJar::from_headers(&parts.headers, arcade.keys.cookies.clone());
        match jar.get(COOKIE).filter(|_| arcade.settings.guests > 0) {
            Some(cookie) => Ok(Self::find(&arcade.database, &format!("{GUEST}{}", cookie.value())).await?),
            None => Ok(None),
        }
    }
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, arcade: &Shared) -> Answer<Self> {
        let player = <Self as OptionalFromRequestParts<Shared>>::from_request_parts(parts, arcade).await?;
        player.ok_or_else(|| Reason::NoPlayer.because("Pick a name first, or send a token."))
    }
}

pub struct Admin;

impl FromRequestParts<Shared> for Admin {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, arcade: &Shared) -> Answer<Self> {
        let Some(expected) = &arcade.settings.admin_token else {
            return Err(Reason::NotFound.because("The admin routes are off."));
        };
        // How long it takes to compare two hashes tells nothing of the token.
        let is_right = token(&parts.headers).is_some_and(|given| Sha256::digest(given) == Sha256::digest(expected));
        is_right.then_some(Self).ok_or_else(|| Reason::BadToken.because("This route needs the admin's token."))
    }
}
