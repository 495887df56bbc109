//! Gives each request an id, sees it through, and logs what came of it.

use crate::arcade::Shared;
use crate::refusal::{DATABASE_FAILED, Reason, Refusal};
use crate::{log, random};
use axum::extract::{MatchedPath, Request, State};
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tower_http::trace::{DefaultOnResponse, HttpMakeClassifier, TraceLayer};
use tracing::{Span, field};

/// The route is logged and not the path, which may hold a ticket or a room's id.
fn route(request: &Request) -> String {
    let route = request.extensions().get::<MatchedPath>().map_or("?", MatchedPath::as_str);
    format!("{} {route}", request.method())
}

type Trace = TraceLayer<HttpMakeClassifier, fn(&Request) -> Span, (), DefaultOnResponse, (), (), ()>;

/// At the level `debug`, a line for each request, with its status and its time.
pub fn trace() -> Trace {
    let span: fn(&Request) -> Span =
        |request| tracing::debug_span!("request", route = route(request), id = field::Empty);
    TraceLayer::new_for_http().make_span_with(span).on_request(()).on_body_chunk(()).on_eos(()).on_failure(())
}

pub async fn see_through(State(arcade): State<Shared>, request: Request, next: Next) -> Response {
    let (id, route) = (random::text(12), route(&request));
    Span::current().record("id", &id);
    // In a task of its own, a client that hangs up can't cut a transaction short.
    let answered = arcade.tasks.spawn(next.run(request)).await;
    let mut response = answered.unwrap_or_else(|panic| Refusal::from(panic).into_response());

    if let Some(mut refusal) = response.extensions().get::<Refusal>().cloned()
        && response.status().is_server_error()
    {
        match (&refusal.cause, refusal.reason) {
            (Some(cause), Reason::Fault) => {
                tracing::error!("Request {id}, {route}: {cause}");
                let topic = if cause.starts_with(DATABASE_FAILED) { "database" } else { "fault" };
                log::remember(topic, format_args!("Request {id}, {route}: {cause}"));
            }
            (Some(cause), _) => log::warn_sparingly("database", format_args!("Request {id}, {route}: {cause}")),
            (None, _) => {}
        }
        refusal.request_id = Some(id.clone());
        response = refusal.into_response();
    }
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response.headers_mut().insert("x-request-id", id.parse().expect("An id is letters and digits"));
    response
}
