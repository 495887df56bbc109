//! What drops, and where. The seed alone fixes each object and the column that it prefers.

use crate::{Colour, Depot, Kind, Spot, Thing};
use sim::Rng;

/// One drop in this many is a tool.
const TOOL_EVERY: u32 = 7;
const BAY_STREAM: u32 = 1;
const FIRST_DROP_STREAM: u32 = 16;

#[derive(Clone, Copy)]
pub struct Crane {
    seed: u32,
    /// Added to the round's ticks, it gives the heat, which sets the pace.
    pub(crate) head_start: u32,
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
