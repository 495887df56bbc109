//! `/healthz`, which passes only if a write that began after the question has been committed.

use crate::arcade::Shared;
use crate::refusal::Answer;
use crate::version::VERSION;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always true. Anything else is a refusal.
    ok: bool,
    /// The arcade's, which is also that of the scripts that came with it.
    version: &'static str,
}

/// Whether the server answers, and its database takes writes
#[utoipa::path(get, path = "/healthz", security(()), responses((status = 200, description = "They do", body = Health)))]
pub async fn health(State(arcade): State<Shared>) -> Answer<Json<Health>> {
    arcade.pulse.take(&arcade.database).await.map(|()| Json(Health { ok: true, version: VERSION }))
}
