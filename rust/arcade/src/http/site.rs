//! Serves the static site. Its pages ask nothing of the arcade until this has fitted them to it.

use super::{admin, public_base};
use crate::arcade::Shared;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE, ETAG, IF_MATCH, IF_MODIFIED_SINCE,
    IF_NONE_MATCH, IF_RANGE, IF_UNMODIFIED_SINCE, LAST_MODIFIED, RANGE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::headers::{ContentLength, ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};
use tower::ServiceExt;
use tower_http::services::ServeDir;

/// On a static host the pages' tag only keeps saves. Here it uses the server that its script came from.
const NO_SERVER: &str = r#" server="none""#;
/// On a static host a page's day is its visitor's. Here it is the boards'.
const OWN_DAY: &str = r#" daily="local""#;
/// A link's preview needs its picture's whole address.
const PICTURE: &str = r#"property="og:image" content=""#;
/// A longer file is streamed, and has no validator.
const LONGEST_HASHED: usize = 2 << 20;

/// A deploy may give every file one date, so a file's validator is the hash of what is sent.
pub async fn file(State(arcade): State<Shared>, mut request: Request) -> Response {
    let (path, cached) = (request.uri().path().to_owned(), request.headers().typed_get::<IfNoneMatch>());
    let base = public_base(arcade, request.headers());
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
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    let Ok(response) = ServeDir::new(&arcade.settings.site).oneshot(request).await;
    if response.status() == StatusCode::TEMPORARY_REDIRECT || path == arcade.settings.path {
        // A folder's address must end in a slash. This is relative, since a proxy may have cut the path short.
        return Redirect::temporary(&format!("./{}/{query}", path.rsplit('/').next().unwrap_or_default()))
            .into_response();
    }

    let (mut head, body) = response.map(Body::new).into_parts();
    head.headers.remove(ETAG);
    head.headers.remove(LAST_MODIFIED);
    // Few of the site's file names carry a hash.
    head.headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    head.headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if path.ends_with(".js") {
        // Another origin's page can import a script only with this.
        head.headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    }
    admin::guard_file(&path, &mut head.headers);
    let is_short = head.headers.typed_get().is_some_and(|ContentLength(length)| length <= LONGEST_HASHED as u64);
    if head.status != StatusCode::OK || !is_short {
        return Response::from_parts(head, body);
    }
    let Ok(mut content) = to_bytes(body, LONGEST_HASHED).await else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    if head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        let day = format!(r#" daily="{}""#, arcade.settings.zone.iana_name().unwrap_or("UTC"));
        let page = String::from_utf8_lossy(&content).replacen(NO_SERVER, "", 1).replacen(OWN_DAY, &day, 1);
        content = page.replacen(PICTURE, &format!("{PICTURE}{base}"), 1).into();
    }
    let tag: ETag = format!("\"{:.32x}\"", Sha256::digest(&content)).parse().expect("Digits make a tag");
    if cached.is_some_and(|cached| !cached.precondition_passes(&tag)) {
        (head.status, content) = (StatusCode::NOT_MODIFIED, Bytes::new());
    }
    head.headers.remove(CONTENT_LENGTH);
    head.headers.typed_insert(tag);
    Response::from_parts(head, content.into())
}
