//! A guest's signed cookie. Its value is the guest's id, after what the arcade has learnt of the browser's way to it:
//! `https|https://games.example|id`, in which the origin may be empty. One from a database of format 1 has only the id.

use super::player::{GUEST, Player};
use crate::arcade::Shared;
use crate::http::{cookies, is_https, own_origin};
use axum::http::HeaderMap;
use axum_extra::extract::cookie::{Cookie, SignedCookieJar};
use sha2::{Digest, Sha256};

const NAME: &str = "arcade";
/// The longest that a browser keeps a cookie. Each visit starts it afresh.
const SECONDS: u32 = 400 * 86_400;

pub struct GuestCookie {
    pub id: String,
    name: String,
    /// Whether it was last set with `Secure`, if it says.
    is_secure: Option<bool>,
    /// The origin of the arcade's own pages, or nothing.
    home: String,
}

impl GuestCookie {
    pub fn read(arcade: Shared, headers: &HeaderMap) -> Option<Self> {
        let jar = SignedCookieJar::new(arcade.keys.cookies.clone());
        let cookie =
            cookies(headers).filter(|cookie| cookie.name().starts_with(NAME)).find_map(|cookie| jar.verify(cookie))?;
        let mut fields = cookie.value().rsplit('|');
        Some(Self {
            id: format!("{GUEST}{}", fields.next()?),
            home: fields.next().unwrap_or_default().to_owned(),
            is_secure: fields.next().map(|scheme| scheme == "https"),
            name: cookie.name().to_owned(),
        })
    }

    pub fn is_from(&self, origin: &[u8]) -> bool {
        !self.home.is_empty() && self.home.as_bytes() == origin
    }

    /// The `Set-Cookie` line that makes a browser forget it.
    pub fn removal(&self, arcade: Shared) -> String {
        line(arcade, &self.name, 0, self.is_secure == Some(true))
    }

    /// What sets or renews a guest's cookie. Once it has been `Secure` it always is, so one that doesn't say is renewed
    /// only by a request that shows its scheme.
    pub fn jar_for(arcade: Shared, headers: &HeaderMap, player: Option<&Player>) -> SignedCookieJar {
        let (jar, before) = (SignedCookieJar::new(arcade.keys.cookies.clone()), Self::read(arcade, headers));
        let Some((player, id)) = player.and_then(|player| Some((player, player.id.strip_prefix(GUEST)?))) else {
            return jar;
        };
        let is_secure = match is_https(headers).max(before.as_ref().and_then(|before| before.is_secure)) {
            None if before.as_ref().is_some_and(|before| before.id == player.id) => return jar,
            known => known.unwrap_or(false),
        };
        let (name, home) = before.map_or_else(|| (free_name(arcade, headers), String::new()), |it| (it.name, it.home));
        let (scheme, home) = (if is_secure { "https" } else { "http" }, own_origin(headers).unwrap_or(home));
        let header = line(arcade, &name, SECONDS, is_secure);
        let mut cookie = Cookie::parse(header).expect("A name and a path have nothing odd in them");
        cookie.set_value(format!("{scheme}|{home}|{id}"));
        jar.add(cookie)
    }
}

/// A `Set-Cookie` line with no value.
fn line(arcade: Shared, name: &str, seconds: u32, is_secure: bool) -> String {
    let (path, secure) = (&arcade.settings.path, if is_secure { "; Secure" } else { "" });
    format!("{name}=; Path={path}/; HttpOnly; SameSite=Lax; Max-Age={seconds}{secure}")
}

/// A cookie of our name that we didn't sign may be another arcade's on this host, whose guest must not be lost.
fn free_name(arcade: Shared, headers: &HeaderMap) -> String {
    match cookies(headers).any(|cookie| cookie.name() == NAME) {
        true => format!("{NAME}-{:.8x}", Sha256::digest(arcade.keys.cookies.master())),
        false => NAME.to_owned(),
    }
}
