//! The grid. Walls lie all round it, under it and over it, so a neighbour of any cell inside is always there to look at.

use crate::{Kind, Thing, Way};
use core::ops::{Index, IndexMut, Range};

/// A cell's number. Adding [`Depot::up`] or a [`Depot::step`] gives a neighbour's.
pub type Spot = i32;

/// Enough for the floor and its walls.
pub const CELLS: usize = 352;

sim::named! {
    pub enum Layout { Floor, Lane }
}

/// Why an object is falling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Loose,
    Crane,
    /// It is for a worker who is boxed in, and takes the place of any tool in hand.
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub thing: Thing,
    /// A moving object has its cell from the start of the move. This is the tick when it arrives, or 0 at rest.
    pub due: u16,
    /// How many ticks that move takes, and the step back to where it began.
    pub span: u8,
    pub from: i8,
    pub source: Source,
    /// How many falls have led to its own.
    pub chain: u8,
    /// Until this tick, a clear that it is part of is the worker's own.
    pub handled_until: u16,
}

impl Cell {
    pub const EMPTY: Self = Self::resting(Thing::NOTHING);

    pub const fn resting(thing: Thing) -> Self {
        Self { thing, due: 0, span: 0, from: 0, source: Source::Loose, chain: 0, handled_until: 0 }
    }

    /// It holds an object that is at rest.
    pub fn rests(&self) -> bool {
        self.thing.is_object() && self.due == 0
    }
}

#[derive(Clone)]
#[repr(C)]
pub struct Depot {
    pub layout: Layout,
    pub width: i32,
    pub depth: i32,
    pub height: i32,
    /// The depot is full when this many objects rest in it. It can never fill to the brim, since a full row vanishes.
    pub capacity: u32,
    /// The step to the cell above.
    pub up: Spot,
    cells: [Cell; CELLS],
}

impl Depot {
    pub fn new(layout: Layout) -> Self {
        let (width, depth, height, capacity) = match layout {
            Layout::Floor => (6, 6, 5, 60),
            Layout::Lane => (10, 1, 7, 36),
        };
        let (up, cells) = ((width + 1) * (depth + 1), [Cell::resting(Thing::plain(Kind::Wall)); CELLS]);
        let mut depot = Self { layout, width, depth, height, capacity, up, cells };
        for spot in depot.spots() {
            let [x, _, z] = depot.place(spot);
            if x >= 0 && z >= 0 {
                depot[spot] = Cell::EMPTY;
            }
        }
        depot
    }

    /// Every cell, from the ground up, and some walls.
    pub fn spots(&self) -> Range<Spot> {
        self.up..self.up * (self.height + 1)
    }

    /// y is 0 on the ground, and z grows toward the player.
    pub fn spot(&self, x: i32, y: i32, z: i32) -> Spot {
        (y + 1) * self.up + (z + 1) * (self.width + 1) + x + 1
    }

    pub fn place(&self, spot: Spot) -> [i32; 3] {
        let row = self.width + 1;
        [spot % row - 1, spot / self.up - 1, spot % self.up / row - 1]
    }

    pub fn step(&self, way: Way) -> Spot {
        let [x, z] = way.along();
        x + z * (self.width + 1)
    }

    /// A column goes by its cell on the ground.
    pub fn column(&self, spot: Spot) -> Spot {
        spot % self.up + self.up
    }

    /// The cell over what rests in a spot's column. That of a full column is a wall.
    pub fn surface(&self, spot: Spot) -> Spot {
        let mut top = self.column(spot);
        while self[top].rests() {
            top += self.up;
        }
        top
    }

    /// The highest cell of a spot's column.
    pub fn top(&self, spot: Spot) -> Spot {
        spot % self.up + self.up * self.height
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        self[spot].thing.is_nothing()
    }

    /// Nothing lies on it.
    pub fn is_bare(&self, spot: Spot) -> bool {
        !self[spot + self.up].thing.is_object()
    }

    pub fn can_slide(&self, spot: Spot, step: Spot) -> bool {
        self[spot].rests() && self.is_bare(spot) && self.is_empty(spot + step)
    }

    /// The lowest object that is falling toward a spot.
    pub fn falling_on(&self, spot: Spot) -> Option<Spot> {
        let mut above = spot + self.up;
        while self.is_empty(above) {
            above += self.up;
        }
        (self[above].due != 0).then_some(above)
    }
}

impl Index<Spot> for Depot {
    type Output = Cell;

    fn index(&self, spot: Spot) -> &Cell {
        &self.cells[spot as usize]
    }
}

impl IndexMut<Spot> for Depot {
    fn index_mut(&mut self, spot: Spot) -> &mut Cell {
        &mut self.cells[spot as usize]
    }
}
