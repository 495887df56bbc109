//! Refuses the requests of other sites' pages, unless the owner has listed them.

use super::origin::{own_origin, text};
use crate::arcade::Shared;
use crate::log;
use crate::players::GuestCookie;
use crate::refusal::{Answer, Reason, Refusal};
use axum::http::header::ACCESS_CONTROL_ALLOW_ORIGIN;
use axum::http::{HeaderMap, Method};
use axum::response::{IntoResponse, Response};

const CURE: &str = "If it is another site's, add it to ARCADE_ORIGINS. If it is the arcade's own, the proxy must pass \
    the Host header on, with its port.";

/// CORS hides an answer from another page, but it doesn't stop the request, and it knows nothing of sockets.
pub fn check(arcade: Shared, headers: &HeaderMap) -> Answer<()> {
    let Some(origin) = headers.get("origin") else { return Ok(()) };
    // A socket can have no header of the page's, and in Chromium it has no Sec-Fetch-Site.
    let is_guests_home = || GuestCookie::read(arcade, headers).is_some_and(|cookie| cookie.is_from(origin.as_bytes()));
    let is_own = || text(headers, "sec-fetch-site") == Some("same-origin") || own_origin(headers).is_some();
    if arcade.settings.lists_origin(origin.as_bytes()) || is_own() || is_guests_home() {
        return Ok(());
    }
    let [origin, host] = ["origin", "host"].map(|name| text(headers, name).unwrap_or_default());
    log::warn_sparingly("origin", format_args!("A page at {origin:.100} asked the arcade at {host:.100}. {CURE}"));
    // Any page may read this, and behind a proxy the host may be a private name.
    Err(Reason::BadOrigin.because(format!("A page at {origin:.100} may not use this arcade. {CURE}")))
}

/// Lets the page read why, so that whoever is setting it up learns the cure. A browser honours `*` only for a request
/// with no cookie, whose refusal tells nothing of the visitor.
pub fn turn_away(method: &Method, refusal: Refusal) -> Response {
    ((method == Method::GET).then_some([(ACCESS_CONTROL_ALLOW_ORIGIN, "*")]), refusal).into_response()
}
