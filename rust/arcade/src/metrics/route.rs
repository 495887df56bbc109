//! `/metrics`.

use super::figures::FIGURES;
use crate::arcade::Shared;
use crate::refusal::{Answer, Refusal};
use crate::staff;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

/// This instance's figures, for Prometheus
///
/// It takes the admin's token alone, and needs no database.
#[utoipa::path(get, path = "/metrics", security(("admin" = [])), responses((status = 200,
    description = "In OpenMetrics' text format", body = String, content_type = "application/openmetrics-text")))]
pub async fn metrics(State(arcade): State<Shared>, headers: HeaderMap) -> Answer<impl IntoResponse> {
    staff::check_token(arcade, &headers)?;
    FIGURES.rooms.set(arcade.rooms.census().0 as i64);
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &FIGURES.registry).map_err(Refusal::fault)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
