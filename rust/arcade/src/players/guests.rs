//! A guest picks a name, and may carry it to another device with a code.

use super::identity::{COOKIE, GUEST};
use super::{Player, names};
use crate::arcade::{Shared, now_ms};
use crate::http::{Address, Payload};
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum::{Extension, Json};
use axum_extra::extract::cookie::{Cookie, SignedCookieJar};
use serde::Deserialize;
use serde_json::{Value, json};

/// The longest that a browser keeps a cookie. Each visit starts it afresh.
const COOKIE_SECONDS: u32 = 400 * 86_400;
const CODE_SECONDS: i64 = 600;

type Welcome = (SignedCookieJar, Json<Value>);

fn welcome(arcade: Shared, headers: &HeaderMap, player: Option<&Player>) -> Welcome {
    let mut jar = SignedCookieJar::new(arcade.keys.cookies.clone());
    if let Some(id) = player.and_then(|player| player.id.strip_prefix(GUEST)) {
        let is_secure = [ORIGIN.as_str(), "x-forwarded-proto"]
            .iter()
            .any(|&name| headers.get(name).is_some_and(|value| value.as_bytes().starts_with(b"https")));
        let secure = if is_secure { "; Secure" } else { "" };
        let cookie = format!("{COOKIE}={id}; Path=/; HttpOnly; SameSite=Lax; Max-Age={COOKIE_SECONDS}{secure}");
        jar = jar.add(Cookie::parse(cookie).expect("An id is letters and digits"));
    }
    let player = player.map(|player| json!({ "name": player.name, "isGuest": player.is_guest() }));
    (jar, Json(json!({ "player": player })))
}

pub async fn me(State(arcade): State<Shared>, headers: HeaderMap, player: Option<Player>) -> Welcome {
    welcome(arcade, &headers, player.as_ref())
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

/// Makes a guest, or renames one.
pub async fn take_name(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    player: Option<Player>,
    Payload(Named { name }): Payload<Named>,
) -> Answer<Welcome> {
    let name = names::check(&name).map_err(|why| Reason::BadRequest.because(why))?;
    let id = match player {
        Some(player) => guest(player)?.id,
        None => arcade.limits.count_guest(address).map(|()| format!("{GUEST}{}", random::text(26)))?,
    };
    let player = Player { id, name };
    player.store(&arcade.database).await?;
    Ok(welcome(arcade, &headers, Some(&player)))
}

fn guest(player: Player) -> Answer<Player> {
    let refusal = || Reason::BadRequest.because("An account's name and devices are its own site's affair.");
    player.is_guest().then_some(player).ok_or_else(refusal)
}

pub async fn make_code(State(arcade): State<Shared>, player: Player) -> Answer<Json<Value>> {
    let code = random::text(10);
    sqlx::query("INSERT INTO passes VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET code = $2, expires_ms = $3")
        .bind(guest(player)?.id)
        .bind(&code)
        .bind(now_ms() + CODE_SECONDS * 1000)
        .execute(&arcade.database.writer)
        .await?;
    Ok(Json(json!({ "code": code, "seconds": CODE_SECONDS })))
}

#[derive(Deserialize)]
pub struct Coded {
    code: String,
}

pub async fn use_code(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Payload(Coded { code }): Payload<Coded>,
) -> Answer<Welcome> {
    arcade.limits.count_guest(address)?;
    // It is typed by hand.
    let code =
        code.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "").replace('o', "0").replace(['i', 'l'], "1");
    let owners: Vec<String> =
        sqlx::query_scalar("DELETE FROM passes WHERE code = $1 AND expires_ms > $2 RETURNING player")
            .bind(code)
            .bind(now_ms())
            .fetch_all(&arcade.database.writer)
            .await?;
    let owner = owners.first().ok_or_else(|| Reason::BadCode.because("That code is wrong, used or out of date."))?;
    Ok(welcome(arcade, &headers, Player::find(&arcade.database, owner).await?.as_ref()))
}
