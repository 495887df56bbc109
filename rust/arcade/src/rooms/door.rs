//! How the rest of the server reaches a room's task.

use super::line::Line;
use super::lobby::Summary;
use super::orders::Order;
use crate::players::Player;
use crate::refusal::{Answer, Reason, Refusal};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

/// Whoever has more to tell a room than this waits.
const INBOX: usize = 256;

pub enum Event {
    Joined(Player, Line),
    Said {
        line: u64,
        words: Vec<u32>,
    },
    /// With no order, it only asks how things stand.
    Request {
        order: Option<Order>,
        reader: Option<Player>,
        reply: oneshot::Sender<Answer<Summary>>,
    },
}

/// How much a room is in use. The least is the first to give way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Activity {
    pub is_playing: bool,
    pub people: usize,
    /// When it last had anyone, or else when it was opened.
    pub last_visit: Instant,
}

#[derive(Clone)]
pub struct Door {
    pub inbox: mpsc::Sender<Event>,
    pub activity: watch::Receiver<Activity>,
    /// Cancelling it closes the room.
    pub closing: CancellationToken,
}

/// The room's side of its door.
pub struct Inside {
    pub events: mpsc::Receiver<Event>,
    pub activity: watch::Sender<Activity>,
    pub closing: CancellationToken,
}

pub fn closed() -> Refusal {
    Reason::NoRoom.because("There is no such room. It may have closed.")
}

impl Door {
    pub fn new(closing: CancellationToken) -> (Self, Inside) {
        let (inbox, events) = mpsc::channel(INBOX);
        let (sender, activity) = watch::channel(Activity { is_playing: false, people: 0, last_visit: Instant::now() });
        (Self { inbox, activity, closing: closing.clone() }, Inside { events, activity: sender, closing })
    }

    pub async fn ask(&self, order: Option<Order>, reader: Option<Player>) -> Answer<Summary> {
        let (reply, answer) = oneshot::channel();
        self.inbox.send(Event::Request { order, reader, reply }).await.map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }
}
