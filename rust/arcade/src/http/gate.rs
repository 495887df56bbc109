//! What every API request goes through first.

use super::{Address, Berth};
use crate::arcade::Shared;
use crate::refusal::{Answer, Reason};
use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tower_http::cors::{AllowOrigin, CorsLayer};

pub fn cors(arcade: Shared) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(|origin, _| arcade.settings.origins.iter().any(|listed| origin == listed)))
        .allow_methods([Method::GET, Method::POST, Method::PUT])
        .allow_headers([AUTHORIZATION, CONTENT_TYPE])
        .allow_credentials(true)
        .max_age(Duration::from_secs(3600))
}

pub async fn pass(
    State(arcade): State<Shared>,
    Extension(berth): Extension<Arc<Berth>>,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let forwarded = arcade.settings.behind_proxy.then(|| forwarded_for(request.headers())).flatten();
    let address = forwarded.unwrap_or(berth.peer);
    arcade.limits.count_request(address)?;
    check_origin(request.headers(), &arcade.settings.origins)?;
    request.extensions_mut().insert(address);

    // The route is logged and not the path, which may hold a ticket or a room's id.
    let (method, route) = (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    // In a task of its own, a client that hangs up can't cut a transaction short.
    let mut response = arcade.tasks.spawn(next.run(request)).await?;
    tracing::debug!("{method} {} {}", route.as_ref().map_or("?", MatchedPath::as_str), response.status());
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

/// Only the last is the proxy's own word.
fn forwarded_for(headers: &HeaderMap) -> Option<Address> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse::<IpAddr>().ok().map(Address::from)
}

/// CORS hides an answer from another page, but it doesn't stop the request, and it knows nothing of sockets.
fn check_origin(headers: &HeaderMap, listed: &[String]) -> Answer<()> {
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let host = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    let is_own = host.zip(headers.get(HOST)).is_some_and(|(theirs, ours)| ours == theirs);
    if is_own || listed.iter().any(|listed| origin == listed) {
        return Ok(());
    }
    Err(Reason::BadOrigin.because("This page's origin isn't in ARCADE_ORIGINS."))
}
