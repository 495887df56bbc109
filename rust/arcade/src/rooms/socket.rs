//! One person's WebSocket. Binary messages are the element's, both ways. Text goes only to the page, and is the room's
//! summary as JSON.

use super::door::{Door, Event};
use super::line::{Farewell, Line};
use crate::limits::Berth;
use crate::log;
use crate::metrics::FIGURES;
use crate::players::{Player, SOCKET_PROTOCOL};
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use governor::{Quota, RateLimiter};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, interval, sleep, timeout};
use tokio_util::task::TaskTracker;

const MOST_BYTES: usize = 256;
/// The element sends at most one for each tick, and one for each beat. A line that stalls delivers several seconds' at once.
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(200).unwrap();
const MESSAGES_AT_ONCE: NonZeroU32 = NonZeroU32::new(600).unwrap();
const PING_EVERY: Duration = Duration::from_secs(4);
/// For an answer to a ping, and for any one message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
/// Hanging up on what is unread resets the connection, which could overtake the reason.
const LINGER: Duration = Duration::from_millis(250);
/// The reason that a page closes with when its player isn't coming back.
const LEAVING: &str = "left";

pub fn accept(
    upgrade: WebSocketUpgrade,
    tasks: &'static TaskTracker,
    berth: Arc<Berth>,
    door: Door,
    player: Player,
) -> Response {
    let upgrade = upgrade.protocols([SOCKET_PROTOCOL]).read_buffer_size(MOST_BYTES * 2).write_buffer_size(0);
    upgrade.max_frame_size(MOST_BYTES).max_message_size(MOST_BYTES).on_upgrade(move |mut socket| {
        tasks.track_future(async move {
            FIGURES.sockets.inc();
            if let Some(farewell) = converse(&mut socket, &door, player).await {
                if matches!(farewell, Farewell::TooLarge | Farewell::TooMany) {
                    log::note_sparingly("A room's socket sent too much, and was closed");
                }
                let _ = timeout(Duration::from_secs(1), socket.send(farewell.message())).await;
                sleep(LINGER).await;
            }
            FIGURES.sockets.dec();
            drop(berth);
        })
    })
}

/// Gives what is still to be said as it closes, if anything.
async fn converse(socket: &mut WebSocket, door: &Door, player: Player) -> Option<Farewell> {
    let (line, mut unsent) = Line::new();
    let id = line.id;
    if door.inbox.send(Event::Joined(player, line)).await.is_err() {
        return Some(Farewell::Closed);
    }
    let pace = RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGES_AT_ONCE));
    let (mut pings, mut last_pong) = (interval(PING_EVERY), Instant::now());
    loop {
        let message = tokio::select! {
            message = unsent.recv() => message?,
            _ = pings.tick() => match last_pong.elapsed() < PATIENCE {
                true => Message::Ping(Default::default()),
                false => return Some(Farewell::Silent),
            },
            heard = socket.recv() => {
                match heard? {
                    _ if pace.check().is_err() => return Some(Farewell::TooMany),
                    Ok(Message::Binary(bytes)) => match online::wire::from_bytes(&bytes) {
                        Some(words) => door.inbox.send(Event::Said { line: id, words }).await.ok()?,
                        None => return Some(Farewell::Malformed),
                    },
                    Ok(Message::Pong(_)) => last_pong = Instant::now(),
                    Ok(Message::Close(Some(frame))) if frame.reason == LEAVING => {
                        door.inbox.send(Event::Left { line: id }).await.ok()?;
                    }
                    // The library answers these, and after a close it gives no more.
                    Ok(Message::Ping(_) | Message::Close(_)) => {}
                    Err(error) if error.to_string().starts_with("Space limit") => return Some(Farewell::TooLarge),
                    Ok(Message::Text(_)) | Err(_) => return Some(Farewell::Malformed),
                }
                continue;
            }
        };
        timeout(PATIENCE, socket.send(message)).await.ok()?.ok()?;
    }
}
