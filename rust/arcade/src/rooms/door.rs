//! How the rest of the server reaches a room's task.

use super::line::{Farewell, Line};
use super::orders::{Authority, Order};
use super::queue::Fit;
use super::summary::Summary;
use crate::players::Player;
use crate::refusal::{Answer, Reason, Refusal};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

/// Whoever has more to tell a room than this waits.
const INBOX: usize = 256;

pub enum Event {
    Joined(Player, Line),
    /// The player on this line has said that they are leaving.
    Left {
        line: u64,
    },
    Said {
        line: u64,
        words: Vec<u32>,
    },
    /// With no order, it only asks how things stand.
    Request {
        order: Option<(Order, Authority)>,
        reader: Option<Player>,
        reply: oneshot::Sender<Answer<Summary>>,
    },
    /// The player wants a quick match. The room keeps them a seat if it suits them just so, and says whether it has.
    Seek {
        player: Player,
        fit: Fit,
        reply: oneshot::Sender<bool>,
    },
    /// The room is to forget the player.
    PutOut(Player, Farewell),
    /// The player has another name.
    Renamed(Player),
    /// Asks for everyone whom the room knows.
    Count(oneshot::Sender<Vec<Player>>),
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
    /// A quick room has none.
    pub owner: watch::Receiver<Option<Player>>,
    /// Cancelling it closes the room.
    pub closing: CancellationToken,
}

/// The room's side of its door.
pub struct Inside {
    pub events: mpsc::Receiver<Event>,
    pub activity: watch::Sender<Activity>,
    pub owner: watch::Sender<Option<Player>>,
    pub closing: CancellationToken,
}

pub fn closed() -> Refusal {
    Reason::NoRoom.because("There is no such room. It may have closed.")
}

impl Door {
    pub fn new(owner: Option<Player>, closing: CancellationToken) -> (Self, Inside) {
        let (inbox, events) = mpsc::channel(INBOX);
        let activity = watch::Sender::new(Activity { is_playing: false, people: 0, last_visit: Instant::now() });
        let owner = watch::Sender::new(owner);
        let door = Self { inbox, activity: activity.subscribe(), owner: owner.subscribe(), closing: closing.clone() };
        (door, Inside { events, activity, owner, closing })
    }

    pub fn is_quick(&self) -> bool {
        self.owner.borrow().is_none()
    }

    pub async fn ask(&self, order: Option<(Order, Authority)>, reader: Option<Player>) -> Answer<Summary> {
        let (reply, answer) = oneshot::channel();
        self.inbox.send(Event::Request { order, reader, reply }).await.map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }

    pub async fn everyone(&self) -> Vec<Player> {
        let (reply, answer) = oneshot::channel();
        let _ = self.inbox.send(Event::Count(reply)).await;
        answer.await.unwrap_or_default()
    }

    /// Says whether the room keeps a seat for them.
    pub async fn seek(&self, player: &Player, fit: Fit) -> bool {
        let (reply, answer) = oneshot::channel();
        self.inbox.send(Event::Seek { player: player.clone(), fit, reply }).await.is_ok() && answer.await == Ok(true)
    }
}
