//! Every route. Each handler describes itself, and `openapi.yaml` is made from that.

use super::{admin, files, gate, openapi, report};
use crate::arcade::Shared;
use crate::contests;
use crate::refusal::Reason;
use crate::{
    daily, health, leagues, metrics, moderation, naming, numbers, players, privacy, rooms, saves, share, staff,
};
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

fn api() -> OpenApiRouter<Shared> {
    OpenApiRouter::default()
        .routes(routes!(players::me::read, players::me::write, privacy::erasure::own))
        .routes(routes!(players::devices::make_code))
        .routes(routes!(players::devices::use_code))
        .routes(routes!(players::sign_out::sign_out))
        .routes(routes!(privacy::export::own))
        .routes(routes!(saves::read, saves::write))
        .routes(routes!(daily::board::board))
        .routes(routes!(daily::attempts::grant))
        .routes(routes!(daily::hand_in::hand_in))
        .routes(routes!(daily::run::run))
        .routes(routes!(leagues::membership::list, leagues::membership::make))
        .routes(routes!(leagues::membership::read))
        .routes(routes!(leagues::membership::join, leagues::membership::leave))
        .routes(routes!(leagues::standings::standings))
        .routes(routes!(contests::standings::read))
        .routes(routes!(contests::entry::enter, contests::entry::withdraw))
        .routes(routes!(contests::proof::proof))
        .routes(routes!(rooms::leaders::leaders))
        .routes(routes!(rooms::routes::open))
        .routes(routes!(rooms::routes::quick_match))
        .routes(routes!(rooms::routes::describe))
        .routes(routes!(rooms::routes::join))
        .routes(routes!(rooms::routes::owners_order))
        .routes(routes!(staff::entrance::look))
        .routes(routes!(staff::entrance::join))
        .routes(routes!(staff::entrance::sign_in))
        .routes(routes!(staff::entrance::sign_out))
        .routes(routes!(staff::entrance::session))
        .routes(routes!(staff::entrance::change_password))
        .routes(routes!(staff::team::list))
        .routes(routes!(staff::team::remove))
        .routes(routes!(staff::invitations::make))
        .routes(routes!(staff::invitations::revoke))
        .routes(routes!(staff::history::read))
        .routes(routes!(numbers::today::today))
        .routes(routes!(moderation::boards::rows))
        .routes(routes!(moderation::boards::hidden))
        .routes(routes!(moderation::search::search))
        .routes(routes!(moderation::dossier::read, moderation::dossier::erase))
        .routes(routes!(moderation::dossier::export))
        .routes(routes!(moderation::banning::ban, moderation::banning::unban))
        .routes(routes!(moderation::hiding::watch))
        .routes(routes!(moderation::hiding::hide, moderation::hiding::show))
        .routes(routes!(numbers::download::download))
        .routes(routes!(moderation::doubts::list))
        .routes(routes!(moderation::doubts::dismiss, moderation::doubts::undismiss))
        .routes(routes!(moderation::renaming::rename))
        .routes(routes!(naming::routes::read, naming::routes::write))
        .routes(routes!(naming::routes::try_name))
        .routes(routes!(contests::overview::list, contests::managing::make))
        .routes(routes!(contests::overview::read, contests::managing::edit))
        .routes(routes!(contests::managing::close, contests::managing::reopen))
        .routes(routes!(contests::managing::delete, contests::managing::restore))
        .routes(routes!(contests::draw::draw))
        .routes(routes!(contests::files::standings))
        .routes(routes!(contests::files::winners))
        .routes(routes!(rooms::routes::list))
        .routes(routes!(rooms::routes::admins_order))
}

fn with_health(api: OpenApiRouter<Shared>) -> OpenApiRouter<Shared> {
    OpenApiRouter::default().routes(routes!(health::health)).routes(routes!(metrics::route::metrics)).nest("/api", api)
}

/// As YAML.
pub fn description() -> String {
    openapi::complete(with_health(api()).into_openapi())
}

pub fn router(arcade: Shared) -> Router {
    let api = Router::from(api())
        .route("/openapi.yaml", get(([(CONTENT_TYPE, "application/yaml")], description())))
        .fallback(async || Reason::NotFound.because("There is no such route."))
        .method_not_allowed_fallback(async || Reason::WrongMethod.because("This route doesn't take that method."))
        .layer(from_fn_with_state(arcade, gate::pass))
        .layer(from_fn_with_state(arcade, report::see_through))
        .layer(gate::cors(arcade))
        .layer(from_fn_with_state(arcade, admin::guard_routes))
        .layer(report::trace());
    let share = get(share::route::share)
        .route_layer(from_fn_with_state(arcade, gate::pass))
        .route_layer(from_fn_with_state(arcade, report::see_through));
    Router::new()
        .route("/healthz", get(health::health).layer(from_fn_with_state(arcade, report::see_through)))
        .route("/metrics", get(metrics::route::metrics).layer(from_fn_with_state(arcade, report::see_through)))
        .route("/share/{game}", share)
        .nest("/api", api)
        .fallback(files::file)
        .layer(from_fn(metrics::measure))
        .with_state(arcade)
}
