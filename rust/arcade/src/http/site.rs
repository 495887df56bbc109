//! Serves the static site. Its pages know nothing of the arcade until this adds a script to them.

use crate::arcade::Shared;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::response::Response;
use tower::ServiceExt;
use tower_http::services::ServeDir;

const PLACE: &str = "<!-- arcade -->";
const SCRIPT: &str =
    r#"<link rel="stylesheet" href="styles/arcade.css" /><script type="module" src="arcade.js"></script>"#;
const LONGEST_PAGE: usize = 1 << 20;

pub async fn file(State(arcade): State<Shared>, request: Request) -> Response {
    let Ok(response) = ServeDir::new(&arcade.settings.site).oneshot(request).await;
    let (mut head, body) = response.map(Body::new).into_parts();
    // Few of the site's file names carry a hash.
    head.headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    head.headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    let is_page = head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if head.status != StatusCode::OK || !is_page {
        return Response::from_parts(head, body);
    }
    let page = to_bytes(body, LONGEST_PAGE).await.unwrap_or_default();
    head.headers.remove(CONTENT_LENGTH);
    Response::from_parts(head, String::from_utf8_lossy(&page).replacen(PLACE, SCRIPT, 1).into())
}
