//! One person's WebSocket. Binary messages are the element's, both ways. Text goes only to the page, and is the room's
//! summary as JSON. A room never waits for a socket: one that falls behind is closed.

use super::registry::Door;
use super::room::Event;
use crate::arcade::Shared;
use crate::http::{Berth, Segment};
use crate::players::{Player, SOCKET_PROTOCOL};
use crate::refusal::{Answer, Reason};
use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use governor::{Quota, RateLimiter};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval, sleep, timeout};

const MOST_BYTES: usize = 256;
/// The element sends at most one for each tick, and one for each beat. A line that stalls delivers several seconds' at once.
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(200).unwrap();
const MESSAGES_AT_ONCE: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// About ten seconds of a match.
const MOST_UNSENT: usize = 256;
const PING_EVERY: Duration = Duration::from_secs(4);
/// For an answer to a ping, and for any one message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
/// Hanging up on what is unread resets the connection, which could overtake the reason.
const LINGER: Duration = Duration::from_millis(250);

/// Why the server closes a socket. Its value is the close code.
#[derive(Clone, Copy)]
pub enum Farewell {
    Closed = 4000,
    Replaced,
    Full,
    TooLarge,
    TooMany,
    Malformed,
    Silent,
}

impl Farewell {
    fn message(self) -> Message {
        let reasons = ["closed", "replaced", "full", "too-large", "too-many", "malformed", "silent"];
        let reason = reasons[self as usize - Self::Closed as usize].into();
        Message::Close(Some(CloseFrame { code: self as u16, reason }))
    }
}

/// The room's end of a socket.
pub struct Line {
    pub id: u64,
    outbox: mpsc::Sender<Message>,
    has_overflowed: bool,
}

impl Line {
    pub fn send(&mut self, message: Message) {
        self.has_overflowed = self.has_overflowed || self.outbox.try_send(message).is_err();
    }

    pub fn close(mut self, farewell: Farewell) {
        self.send(farewell.message());
    }

    pub fn has_ended(&self) -> bool {
        self.has_overflowed || self.outbox.is_closed()
    }
}

pub async fn join(
    State(arcade): State<Shared>,
    Extension(berth): Extension<Arc<Berth>>,
    player: Player,
    Segment(id): Segment,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let door = Door::of(arcade, &id)?;
    let upgrade = upgrade.map_err(|rejection| Reason::BadRequest.because(rejection.body_text()))?;
    let upgrade = upgrade.protocols([SOCKET_PROTOCOL]).read_buffer_size(MOST_BYTES * 2).write_buffer_size(0);
    Ok(upgrade.max_frame_size(MOST_BYTES).max_message_size(MOST_BYTES).on_upgrade(move |mut socket| {
        arcade.tasks.track_future(async move {
            if let Some(farewell) = converse(&mut socket, &door, player).await {
                let _ = timeout(Duration::from_secs(1), socket.send(farewell.message())).await;
                sleep(LINGER).await;
            }
            drop(berth);
        })
    }))
}

/// Gives what is still to be said as it closes, if anything.
async fn converse(socket: &mut WebSocket, door: &Door, player: Player) -> Option<Farewell> {
    static LINES: AtomicU64 = AtomicU64::new(0);
    let (id, (outbox, mut unsent)) = (LINES.fetch_add(1, Ordering::Relaxed), mpsc::channel(MOST_UNSENT));
    if door.inbox.send(Event::Joined(player, Line { id, outbox, has_overflowed: false })).await.is_err() {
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
