//! Takes connections, up to a limit, and lets none of them linger.

use super::overflow;
use super::routes::router;
use crate::arcade::Shared;
use crate::log;
use axum::Router;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{interval, sleep, timeout};
use tower::ServiceExt;

/// For a request's head to arrive. It is also how long an idle connection is kept.
const HEAD_TIME: Duration = Duration::from_secs(10);
const HEAD_BYTES: usize = 16 * 1024;
/// A connection takes requests for so long, and then has so long to read its last answer. A room's socket isn't bound.
const LIFE: Duration = Duration::from_secs(60);
const LAST_ANSWER: Duration = Duration::from_secs(30);
/// Only staff get a CSV, which may have a million rows.
const LAST_CSV: Duration = Duration::from_secs(3600);
/// Behind a proxy there is only this limit. A proxy answers 502 if a connection is closed just as it uses it. Balancers
/// keep an idle one for up to ten minutes, and they must be the first to let go.
const PROXY_IDLE_TIME: Duration = Duration::from_secs(620);

pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // The usual limit of 1,024 open files is less than a hundred full rooms need.
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
        socket.set_reuseaddr(true)?;
    }
    // So that a client which never reads holds little of the system's memory.
    socket.set_send_buffer_size(128 * 1024)?;
    socket.bind(address)?;
    socket.listen(1024)
}

pub async fn serve(listener: TcpListener, arcade: Shared) {
    let (router, mut tidying) = (router(arcade), interval(Duration::from_secs(60)));
    loop {
        tokio::select! {
            _ = tidying.tick() => arcade.tidy(),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => drop(arcade.tasks.spawn(attend(stream, peer, router.clone(), arcade))),
                Err(error) => {
                    log::warn_sparingly("accept", format_args!("Can't take a connection: {error}"));
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
}

async fn attend(stream: TcpStream, peer: SocketAddr, router: Router, arcade: Shared) {
    let (is_proxy, connections) = (arcade.settings.proxy().is_some(), &arcade.limits.connections);
    let admitted = connections.admit().and_then(|berth| match is_proxy {
        true => Ok(berth),
        false => connections.admit_from(peer.ip().into(), berth),
    });
    let mut http = http1::Builder::new();
    http.max_buf_size(HEAD_BYTES);
    let berth = match admitted {
        Ok(berth) => berth,
        Err(refusal) => return overflow::turn_away(stream, refusal, arcade, http).await,
    };
    let _ = stream.set_nodelay(true);
    let service = router.map_request(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(peer.ip());
        request.extensions_mut().insert(berth.clone());
        if let Some(uri) = below(&arcade.settings.path, request.uri()) {
            *request.uri_mut() = uri;
        }
        request
    });
    let has_csv = &AtomicBool::new(false);
    let service = service.map_response(|response: Response| {
        let kind = response.headers().get(CONTENT_TYPE);
        has_csv.store(kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/csv")), Ordering::Relaxed);
        response
    });
    let connection = http
        .timer(TokioTimer::new())
        .header_read_timeout(if is_proxy { PROXY_IDLE_TIME } else { HEAD_TIME })
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        () = sleep(LIFE), if !is_proxy => {}
        () = arcade.closing.cancelled() => {}
    }
    connection.as_mut().graceful_shutdown();
    if timeout(LAST_ANSWER, &mut connection).await.is_err() && has_csv.load(Ordering::Relaxed) {
        let _ = timeout(LAST_CSV, connection).await;
    }
}

/// The rest of an address that begins with `ARCADE_PATH`. Some proxies take that off themselves.
fn below(path: &str, uri: &Uri) -> Option<Uri> {
    let rest = uri.path_and_query()?.as_str().strip_prefix(path)?;
    (!path.is_empty() && rest.starts_with('/')).then(|| rest.parse().ok())?
}
