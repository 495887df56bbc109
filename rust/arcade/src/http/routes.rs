//! Every route. `openapi.yaml` describes them, and the tests hold each answer to it.

use super::{gate, site};
use crate::arcade::Shared;
use crate::refusal::{Answer, Reason};
use crate::{daily, players, rooms, saves};
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};

pub fn router(arcade: Shared) -> Router {
    let api = Router::new()
        .route("/me", get(players::me).put(players::take_name))
        .route("/me/codes", post(players::make_code))
        .route("/me/devices", post(players::use_code))
        .route("/saves/{game}", get(saves::read).put(saves::write))
        .route("/daily/{game}", get(daily::board))
        .route("/daily/{game}/attempts", post(daily::grant))
        .route("/attempts/{ticket}", put(daily::hand_in))
        .route("/runs/{run}", get(daily::run))
        .route("/leaders", get(rooms::leaders))
        .route("/rooms", post(rooms::open))
        .route("/rooms/{room}", get(rooms::describe))
        .route("/rooms/{room}/socket", get(rooms::join))
        .route("/rooms/{room}/orders", post(rooms::owners_order))
        .route("/admin/rooms", get(rooms::list))
        .route("/admin/rooms/{room}/orders", post(rooms::admins_order))
        .route("/openapi.yaml", get(([(CONTENT_TYPE, "application/yaml")], include_str!("../../openapi.yaml"))))
        .fallback(async || Reason::NotFound.because("There is no such route."))
        .method_not_allowed_fallback(async || Reason::WrongMethod.because("This route doesn't take that method."))
        .layer(from_fn_with_state(arcade, gate::pass))
        .layer(gate::cors(arcade));
    Router::new().route("/healthz", get(health)).nest("/api", api).fallback(site::file).with_state(arcade)
}

async fn health(State(arcade): State<Shared>) -> Answer<Json<Value>> {
    sqlx::query("SELECT 1").execute(&arcade.database.reader).await?;
    Ok(Json(json!({ "ok": true })))
}
