//! What every API request goes through first.

use super::{cross_site, forwarded};
use crate::arcade::Shared;
use crate::limits::{Address, Berth};
use crate::log;
use crate::refusal::{Answer, Reason};
use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, SEC_WEBSOCKET_KEY, UPGRADE};
use axum::http::{HeaderMap, HeaderName, Method};
use axum::middleware::Next;
use axum::response::Response;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tower_http::cors::{AllowOrigin, CorsLayer};

pub fn cors(arcade: Shared) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(|origin, _| arcade.settings.lists_origin(origin.as_bytes())))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([AUTHORIZATION, CONTENT_TYPE, HeaderName::from_static("idempotency-key")])
        .allow_credentials(true)
        .max_age(Duration::from_secs(3600))
}

/// Leaves the visitor's [`Address`] and [`Berth`] in the request.
pub async fn pass(
    State(arcade): State<Shared>,
    Extension(peer): Extension<IpAddr>,
    Extension(berth): Extension<Arc<Berth>>,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let proxy = arcade.settings.proxy();
    let address = Address::from(forwarded::visitor(request.headers(), proxy.as_ref(), peer));
    arcade.limits.count_request(address)?;
    let berth = if proxy.is_some() { arcade.limits.connections.admit_from(address, berth)? } else { berth };
    check_upgrade(request.headers())?;
    if let Err(refusal) = cross_site::check(arcade, request.headers()) {
        return Ok(cross_site::turn_away(request.method(), refusal));
    }
    request.extensions_mut().insert(address);
    request.extensions_mut().insert(berth.clone());
    Ok(next.run(request).await)
}

/// A browser's socket always has both headers, so something on the way has dropped one.
fn check_upgrade(headers: &HeaderMap) -> Answer<()> {
    const CAUSE: &str = "A room's socket came with no Upgrade header. The proxy must speak HTTP/1.1 to the arcade, and \
        pass on Upgrade and Connection; docs/hosting.md has its configuration.";
    let says = |name, word| {
        let text = headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase());
        text.is_some_and(|text| text.contains(word))
    };
    if !headers.contains_key(SEC_WEBSOCKET_KEY) || says(UPGRADE.as_str(), "websocket") && says("connection", "upgrade")
    {
        return Ok(());
    }
    log::warn_sparingly("upgrade", CAUSE);
    Err(Reason::BadRequest.because(CAUSE))
}
