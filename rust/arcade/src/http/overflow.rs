//! Refuses a connection for which there is no room. It has no place among those allowed, so it can't stay.

use super::gate;
use crate::arcade::Shared;
use crate::refusal::Refusal;
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// A page can read a refusal only if that names its origin, so this many at once are given a moment to say theirs.
static HEARINGS: Semaphore = Semaphore::const_new(64);
const MOMENT: Duration = Duration::from_millis(500);
const UNHEARD: &str = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nconnection: close\r\n\r\n";

pub async fn turn_away(stream: TcpStream, refusal: Refusal, arcade: Shared, mut http: http1::Builder) {
    if let Ok(_hearing) = HEARINGS.try_acquire()
        && timeout(MOMENT, stream.peek(&mut [0])).await.is_ok()
    {
        let service = TowerToHyperService::new(Router::new().fallback(refusal).layer(gate::cors(arcade)));
        let connection = http.keep_alive(false).serve_connection(TokioIo::new(stream), service);
        let _ = timeout(MOMENT, connection).await;
    } else if let (Ok(()), Ok(body)) = (stream.writable().await, serde_json::to_string(&refusal)) {
        let _ = stream.try_write([UNHEARD, &body].concat().as_bytes());
    }
}
