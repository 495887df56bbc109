//! `/metrics`.

use super::figures::FIGURES;
use crate::arcade::Shared;
use crate::refusal::{Answer, Refusal};
use crate::staff;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::response::IntoResponse;

/// This instance's figures, for Prometheus
///
/// It takes the admin's token alone, and needs no database.
#[utoipa::path(get, path = "/metrics", security(("admin" = [])), responses((status = 200,
    description = "In its text format, or as OpenMetrics if `Accept` has that", body = String, content_type = "text/plain")))]
pub async fn metrics(State(arcade): State<Shared>, headers: HeaderMap) -> Answer<impl IntoResponse> {
    staff::check_token(arcade, &headers)?;
    FIGURES.rooms.set(arcade.rooms.census().0 as i64);
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &FIGURES.registry).map_err(Refusal::fault)?;
    let accepted = headers.get(ACCEPT).and_then(|kinds| kinds.to_str().ok()).unwrap_or_default();
    Ok(match accepted.contains("application/openmetrics-text") {
        true => ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text),
        false => ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], in_older_format(&text)),
    })
}

/// The library writes OpenMetrics alone. Prometheus's own format differs in describing a counter by its whole name.
fn in_older_format(text: &str) -> String {
    let counters = text.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.strip_suffix(" counter"));
    counters.fold(text.to_owned(), |text, name| text.replace(&format!(" {name} "), &format!(" {name}_total ")))
}
