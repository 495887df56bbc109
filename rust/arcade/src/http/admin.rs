//! Keeps every other origin's page away from the admin routes and the admin page, even one of `ARCADE_ORIGINS`.

use super::origin::{asking_page, is_from_elsewhere, is_host, text};
use crate::arcade::Shared;
use crate::refusal::{Reason, Refusal};
use axum::extract::{Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_CREDENTIALS, ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_SECURITY_POLICY,
    REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;

/// The page shows a game, to play a run in, and that compiles wasm and shows its card from a blob.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; \
    img-src 'self' blob: data:; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn not_the_admin_page() -> Refusal {
    Reason::BadOrigin.because("Only the arcade's own pages, and programs, may use the admin routes.")
}

/// Whether the request is from no page at all, or the browser's word or the host's name shows that it is from ours.
pub fn is_surely_own(headers: &HeaderMap) -> bool {
    match (text(headers, "sec-fetch-site"), asking_page(headers)) {
        (Some(site), _) => ["same-origin", "none"].contains(&site),
        (None, Some(page)) => is_host(headers, &page),
        (None, None) => !headers.contains_key("origin"),
    }
}

/// What this leaves in doubt is settled by the origin that the session began at.
fn is_surely_foreign(arcade: Shared, headers: &HeaderMap) -> bool {
    let is_listed = || headers.get("origin").is_some_and(|origin| arcade.settings.lists_origin(origin.as_bytes()));
    !is_surely_own(headers) && (headers.contains_key("sec-fetch-site") || is_from_elsewhere(headers) || is_listed())
}

/// It stands outside what answers preflights, and takes off what that adds.
pub async fn guard_routes(State(arcade): State<Shared>, request: Request, next: Next) -> Response {
    if request.uri().path().split('/').nth(1) != Some("admin") {
        return next.run(request).await;
    }
    let mut response = match request.method() == Method::OPTIONS || is_surely_foreign(arcade, request.headers()) {
        true => not_the_admin_page().into_response(),
        false => next.run(request).await,
    };
    let headers = response.headers_mut();
    headers.remove(ACCESS_CONTROL_ALLOW_ORIGIN);
    headers.remove(ACCESS_CONTROL_ALLOW_CREDENTIALS);
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

/// However its path is spelt, a file of the admin page has the policy.
pub fn guard_file(path: &str, headers: &mut HeaderMap) {
    let path = percent_decode_str(path).decode_utf8_lossy();
    let folder = path.split(['/', '\\']).find(|part| !["", "."].contains(part));
    if folder.is_some_and(|folder| folder.eq_ignore_ascii_case("admin")) {
        headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
        headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
        headers.insert("cross-origin-opener-policy", HeaderValue::from_static("same-origin"));
    }
}
