//! What is counted, since this process started.

use crate::refusal::Refusal;
use axum::extract::{MatchedPath, Request};
use axum::middleware::Next;
use axum::response::Response;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const METHODS: [&str; 6] = ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"];
const SECONDS: [f64; 9] = [0.001, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];
const LATE: Duration = Duration::from_millis(10);

type Labels<const COUNT: usize> = [(&'static str, String); COUNT];

pub struct Figures {
    pub(super) registry: Registry,
    requests: Family<Labels<3>, Counter>,
    durations: Family<Labels<2>, Histogram, fn() -> Histogram>,
    refusals: Family<Labels<1>, Counter>,
    hand_ins: Family<Labels<1>, Counter>,
    beats: Counter,
    late_beats: Counter,
    pub(super) rooms: Gauge,
    pub sockets: Gauge,
}

pub static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    fn add<Kind: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: Kind) -> Kind {
        registry.register(name, help, metric.clone());
        metric
    }
    let mut registry = Registry::with_prefix("arcade");
    let all = &mut registry;
    let durations = Family::new_with_constructor((|| Histogram::new(SECONDS)) as fn() -> Histogram);
    Figures {
        requests: add(all, "requests", "Requests that were answered", Family::default()),
        durations: add(all, "request_duration_seconds", "How long until an answer began", durations),
        refusals: add(all, "refusals", "Requests that were refused", Family::default()),
        hand_ins: add(all, "hand_ins", "Rounds that were verified and stored", Family::default()),
        beats: add(all, "ticks", "Messages of ticks that rooms have sent", Counter::default()),
        late_beats: add(all, "late_ticks", "Those that were over 10 ms late", Counter::default()),
        rooms: add(all, "rooms", "Open rooms", Gauge::default()),
        sockets: add(all, "sockets", "Open sockets to rooms", Gauge::default()),
        registry,
    }
});

impl Figures {
    pub fn count_hand_in(&self, game: &'static str) {
        self.hand_ins.get_or_create(&[("game", game.into())]).inc();
    }

    pub fn count_beat(&self, delay: Duration) {
        self.beats.inc();
        self.late_beats.inc_by((delay > LATE).into());
    }
}

/// The site's files, and whatever is no route, are all `other`.
pub async fn measure(request: Request, next: Next) -> Response {
    let method = ("method", METHODS.into_iter().find(|&it| it == request.method()).unwrap_or("other").to_owned());
    let route = ("route", request.extensions().get().map_or("other", MatchedPath::as_str).to_owned());
    let began = Instant::now();
    let response = next.run(request).await;
    FIGURES.durations.get_or_create(&[method.clone(), route.clone()]).observe(began.elapsed().as_secs_f64());
    FIGURES.requests.get_or_create(&[method, route, ("status", response.status().as_str().into())]).inc();
    if let Some(Refusal { reason, .. }) = response.extensions().get()
        && let Ok(serde_json::Value::String(reason)) = serde_json::to_value(reason)
    {
        FIGURES.refusals.get_or_create(&[("reason", reason)]).inc();
    }
    response
}
