//! Serves the static site. Its pages ask nothing of the arcade until this has fitted them to it.

use super::{admin, public_base};
use crate::arcade::Shared;
use crate::site::{Site, is_gzip_wanted};
use crate::version::VERSION;
use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{
    ACCEPT_RANGES, ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG,
    IF_MATCH, IF_MODIFIED_SINCE, IF_NONE_MATCH, IF_RANGE, IF_UNMODIFIED_SINCE, LAST_MODIFIED, RANGE, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::response::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::headers::{ContentLength, ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

/// On a static host the pages' tag only keeps saves. Here it uses the server that its script came from.
const NO_SERVER: &str = r#" server="none""#;
/// On a static host a page's day is its visitor's. Here it is the boards'.
const OWN_DAY: &str = r#" daily="local""#;
/// A link's preview needs its picture's whole address.
const PICTURE: &str = r#"property="og:image" content=""#;
/// A longer file is streamed as it is, and has no validator.
const LONGEST_HASHED: usize = 2 << 20;
/// Pictures and fonts are compressed already.
const COMPRESSIBLE: [&str; 4] = ["text/", "application/json", "image/svg", "model/"];
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub async fn file(State(arcade): State<Shared>, mut request: Request) -> Response {
    let (uri, asked, site) = (request.uri().clone(), request.headers().clone(), arcade.settings.site());
    let path = uri.path();
    let script = versioned_script(path);
    if let Some(script) = script.and_then(|script| script.parse().ok()) {
        *request.uri_mut() = script;
    }
    let response = site.answer(unconditional(request)).await;
    if response.status() == StatusCode::TEMPORARY_REDIRECT || path == arcade.settings.path {
        // A folder's address must end in a slash. This is relative, since a proxy may have cut the path short.
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::temporary(&format!("./{}/{query}", path.rsplit('/').next().unwrap_or_default()))
            .into_response();
    }

    let (mut head, body) = response.into_parts();
    head.headers.remove(ETAG);
    head.headers.remove(LAST_MODIFIED);
    // The files of a folder can change while the version stays.
    let is_fixed = script.is_some() && head.status.is_success() && matches!(site, Site::Packed(_));
    head.headers.insert(CACHE_CONTROL, HeaderValue::from_static(if is_fixed { FOR_GOOD } else { "no-cache" }));
    head.headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if path.ends_with(".js") {
        // Another origin's page needs this to import a script, or to check its `integrity`.
        head.headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    }
    admin::guard_file(path, &mut head.headers);
    let is_short = head.headers.typed_get().is_some_and(|ContentLength(length)| length <= LONGEST_HASHED as u64);
    if head.status != StatusCode::OK || !is_short {
        return Response::from_parts(head, body);
    }
    let Ok(mut content) = to_bytes(body, LONGEST_HASHED).await else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    if is_of_kind(&head, "text/html") {
        content = fitted(arcade, &asked, &content).into();
    }
    send(arcade, &asked, head, content).await.unwrap_or_else(|_| StatusCode::SERVICE_UNAVAILABLE.into_response())
}

/// Gives `/og-arcade.js` for `/<version>/og-arcade.js`, and likewise for the games' scripts.
fn versioned_script(path: &str) -> Option<&str> {
    let script = path.strip_prefix('/')?.strip_prefix(VERSION)?;
    (script.starts_with("/og-") && script.ends_with(".js")).then_some(script)
}

/// Asks for the file's bytes whatever its date, since `send` goes by their hash.
fn unconditional(mut request: Request) -> Request {
    let headers = request.headers_mut();
    if headers.remove(IF_RANGE).is_some() {
        headers.remove(RANGE);
    }
    for condition in [IF_MATCH, IF_NONE_MATCH, IF_MODIFIED_SINCE, IF_UNMODIFIED_SINCE] {
        headers.remove(condition);
    }
    // The router drops the body again.
    if request.method() == Method::HEAD {
        *request.method_mut() = Method::GET;
    }
    request
}

fn is_of_kind(head: &Parts, kind: &str) -> bool {
    head.headers.get(CONTENT_TYPE).is_some_and(|given| given.as_bytes().starts_with(kind.as_bytes()))
}

fn fitted(arcade: Shared, asked: &HeaderMap, page: &[u8]) -> String {
    let day = format!(r#" daily="{}""#, arcade.settings.zone.iana_name().unwrap_or("UTC"));
    let picture = format!("{PICTURE}{}", public_base(arcade, asked));
    String::from_utf8_lossy(page).replacen(NO_SERVER, "", 1).replacen(OWN_DAY, &day, 1).replacen(PICTURE, &picture, 1)
}

/// A deploy may give every file one date, so a file's validator is the hash of what is sent.
async fn send(arcade: Shared, asked: &HeaderMap, mut head: Parts, content: Bytes) -> std::io::Result<Response> {
    let is_compressible = COMPRESSIBLE.iter().any(|kind| is_of_kind(&head, kind));
    let is_gzip = is_compressible && is_gzip_wanted(asked);
    let hash = format!("{:.32x}", Sha256::digest(&content));
    let tag: ETag = format!("\"{hash}{}\"", if is_gzip { "-gzip" } else { "" }).parse().expect("Digits make a tag");
    let is_cached = asked.typed_get::<IfNoneMatch>().is_some_and(|cached| !cached.precondition_passes(&tag));
    head.headers.remove(CONTENT_LENGTH);
    head.headers.typed_insert(tag);
    if is_compressible {
        head.headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
    }
    let body = if is_cached {
        head.status = StatusCode::NOT_MODIFIED;
        Bytes::new()
    } else if is_gzip {
        head.headers.remove(ACCEPT_RANGES);
        head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        arcade.gzips.of(&hash, content).await?
    } else {
        content
    };
    Ok(Response::from_parts(head, body.into()))
}
