//! The room's end of a socket. A room never waits for one: a line that falls behind has ended.

use axum::extract::ws::{CloseFrame, Message};
use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::mpsc;

/// About ten seconds of a match.
const MOST_UNSENT: usize = 256;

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
    Banned,
    Erased,
}

impl Farewell {
    pub fn message(self) -> Message {
        let reasons =
            ["closed", "replaced", "full", "too-large", "too-many", "malformed", "silent", "banned", "erased"];
        let reason = reasons[self as usize - Self::Closed as usize].into();
        Message::Close(Some(CloseFrame { code: self as u16, reason }))
    }
}

pub struct Line {
    pub id: u64,
    outbox: mpsc::Sender<Message>,
    has_overflowed: bool,
}

impl Line {
    /// Gives too what the room sends on it.
    pub fn new() -> (Self, mpsc::Receiver<Message>) {
        static LINES: AtomicU64 = AtomicU64::new(0);
        let (id, (outbox, unsent)) = (LINES.fetch_add(1, Ordering::Relaxed), mpsc::channel(MOST_UNSENT));
        (Self { id, outbox, has_overflowed: false }, unsent)
    }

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
