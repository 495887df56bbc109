//! What drops, where and when. The seed alone fixes each object and the column that it prefers.

use crate::score::DROP_POINTS;
use crate::{Cell, Colour, Cue, Depot, Kind, Layout, Source, Spot, Thing, World};
use sim::Rng;

/// One drop in this many is a tool.
const TOOL_EVERY: u32 = 7;
/// Until the heat is this high, a drop waits for all else to land.
const OVERLAP_HEAT: u32 = 6000;
/// A worker who keeps to one column for this long gets the next drop, so that nowhere is safe to wait.
const LOAFING_TICKS: u32 = 800;
const BAY_STREAM: u32 = 1;
const FIRST_DROP_STREAM: u32 = 16;

#[derive(Clone, Copy)]
pub struct Crane {
    seed: u32,
    /// Added to the round's ticks, it gives the heat, which sets the pace.
    head_start: u32,
    /// How many objects it has picked up.
    pub dealt: u32,
    /// What it carries, and over which column.
    pub next: Thing,
    pub column: Spot,
    /// The tick when that column was marked, and the first when it may let go.
    pub marked_at: u32,
    pub due: u32,
    /// For each cell of a drop's fall.
    pub fall_ticks: u32,
}

impl Crane {
    pub(crate) fn new(seed: u32, head_start: u32) -> Self {
        Self { seed, head_start, dealt: 0, next: Thing::NOTHING, column: 0, marked_at: 0, due: 0, fall_ticks: 0 }
    }

    /// The run's `number`th object, and the column that it prefers.
    pub fn draw(&self, depot: &Depot, number: u32) -> (Thing, Spot) {
        let rng = &mut Rng::new(self.seed, FIRST_DROP_STREAM + number);
        let colour = Colour::nth(rng.below(4));
        let thing = match rng.below(100 * TOOL_EVERY) {
            0..8 => Thing::plain(Kind::Heart),
            8..25 => Thing::plain(Kind::Magnet),
            25..35 => Thing::plain(Kind::Dynamite),
            35..83 => Thing::coloured(Kind::Dynamite, colour),
            83..100 => Thing::plain(Kind::Feather),
            _ => Thing::coloured(Kind::Crate, colour),
        };
        (thing, self.served_column(depot, rng))
    }

    /// Each row has one bay that no drop prefers, so that filling a row is the worker's job.
    pub(crate) fn served_column(&self, depot: &Depot, rng: &mut Rng) -> Spot {
        let z = rng.below(depot.depth as u32);
        let bay = u32::from(Rng::new(self.seed, BAY_STREAM).order::<6>()[z as usize]) + (depot.width as u32 - 6) / 2;
        let x = (bay + 1 + rng.below(depot.width as u32 - 1)) % depot.width as u32;
        depot.spot(x as i32, 0, z as i32)
    }
}

impl World {
    /// The crane lets go when it may, and picks up the next.
    pub(crate) fn hoist(&mut self) {
        let crane = self.crane;
        if self.ticks < crane.due || self.next_due != u32::MAX && self.ticks + crane.head_start < OVERLAP_HEAT {
            return;
        }
        if self.drop(crane.column, crane.next, Source::Crane) {
            self.cues.add(Cue::Dropped);
            self.score.points += DROP_POINTS;
            self.pick_up();
        } else {
            self.aim(crane.column);
        }
    }

    /// Puts an object into the top of a column, if that has room.
    pub(crate) fn drop(&mut self, column: Spot, thing: Thing, source: Source) -> bool {
        let top = self.depot.top(column);
        let has_room = self.depot.is_empty(top);
        if has_room {
            self.send(top, Cell { source, ..Cell::resting(thing) }, self.depot.up, self.crane.fall_ticks);
            if top == self.worker.at {
                self.meet(top);
            }
        }
        has_room
    }

    pub(crate) fn pick_up(&mut self) {
        let (thing, mut column) = self.crane.draw(&self.depot, self.crane.dealt);
        (self.crane.next, self.crane.dealt) = (thing, self.crane.dealt + 1);
        if self.ticks >= self.worker.idle_since + LOAFING_TICKS {
            (column, self.worker.idle_since) = (self.depot.column(self.worker.at), self.ticks);
        }
        self.aim(column);
    }

    /// Marks this column, or the next that has room. The capacity sees to it that one has.
    fn aim(&mut self, mut column: Spot) {
        let (depot, crane) = (&self.depot, &mut self.crane);
        while !depot.is_empty(depot.surface(column)) {
            column = depot.column(column + 1);
        }
        // The slack falls from 256, to a half at 40 s of heat and an eighth at three minutes.
        let slack = (256 * 10_000 / (10_000 + self.ticks + crane.head_start)).pow(2) / 256;
        let (shortest, longest) = if depot.layout == Layout::Floor { (12, 190) } else { (40, 240) };
        crane.fall_ticks = 16 + 20 * slack / 256;
        (crane.column, crane.marked_at) = (column, self.ticks);
        crane.due = self.ticks + shortest + (longest - shortest) * slack / 256;
    }
}
