//! Where the worker is, what they hold, and what hurts them.

use crate::{Cell, Kind, Queue, Source, Spot, Thing, Way};

pub(crate) const MOST_LIVES: u32 = 3;

#[derive(Clone, Copy)]
pub struct Worker {
    pub at: Spot,
    pub facing: Way,
    pub tool: Thing,
    pub lives: u32,
    /// Those that did something.
    pub moves: u32,
    pub queue: Queue,
    /// The ticks when the last move ends, when the last jump does, and when the last blow wears off.
    pub busy_until: u32,
    pub jumping_until: u32,
    pub dazed_until: u32,
    /// When the worker came to this column.
    pub idle_since: u32,
}

impl Worker {
    pub fn new(at: Spot, facing: Way) -> Self {
        let (tool, lives, queue) = (Thing::NOTHING, MOST_LIVES, Queue::default());
        Self {
            at,
            facing,
            tool,
            lives,
            moves: 0,
            queue,
            busy_until: 0,
            jumping_until: 0,
            dazed_until: 0,
            idle_since: 0,
        }
    }

    pub fn can_take(&self, thing: Thing) -> bool {
        thing.kind == Kind::Heart || thing.is_tool() && self.tool.is_nothing()
    }

    pub fn is_hurt_by(&self, cell: &Cell) -> bool {
        cell.source != Source::Help && !self.can_take(cell.thing)
    }
}
