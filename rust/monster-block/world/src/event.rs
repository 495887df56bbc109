//! What happened in a tick, for the picture, the sound and the host.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Grab,
    Stomp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Event {
    /// The first input: the clock runs.
    #[default]
    Started,
    /// The monster is walking.
    Walked,
    /// A claw, with the building that it lands on.
    Swiped(Option<usize>),
    Stomped,
    Grabbed,
    Threw,
    /// A thrown car came down.
    Landed {
        at: Vec2,
        points: u32,
    },
    /// `blow` is the unit direction that the damage came in.
    Hit {
        lot: usize,
        blow: Vec2,
        points: u32,
    },
    Demolished {
        lot: usize,
        blow: Vec2,
        points: u32,
    },
    /// A landmark began to fall.
    Leaned,
    /// A landmark landed. What it flattened follows in the same tick.
    Toppled,
    /// A tank burst. What it hit follows in the same tick.
    Burst,
    ComboLost,
    StompReady,
    /// A press came to nothing: no car in reach, or the stomp is cooling down.
    Refused(Action),
    Ended,
}

/// A tick holds at most a hit and a demolition for each building, the hits that leave one standing, and a few more.
const CAPACITY: usize = 127;

#[derive(Clone)]
pub(crate) struct Events {
    list: [Event; CAPACITY],
    count: usize,
}

impl Events {
    pub fn new() -> Self {
        Self { list: [Event::default(); CAPACITY], count: 0 }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    pub fn push(&mut self, event: Event) {
        self.list[self.count] = event;
        self.count += 1;
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list[..self.count]
    }
}
