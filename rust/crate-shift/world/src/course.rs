//! A lesson's course: the moves that win it, and how far the worker has come.

use crate::Spot;
use crate::Way::{self, Left, Right, Up};

/// A move that changes a lesson's heap.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    /// The tool that lies in the column, from any side.
    Take,
    Push(Way),
    /// The tool, facing this way.
    Use(Way),
    /// The tool, from anywhere.
    Blast,
}
use Act::*;

/// Each lesson's acts, with the columns that they are made from, which count as in `LESSON_HEAPS`.
pub(crate) const COURSES: [&[(u8, Act)]; 6] = [
    &[(18, Push(Right)), (19, Push(Right)), (28, Push(Up))],
    &[(5, Push(Right))],
    &[(2, Push(Right)), (3, Push(Right)), (4, Push(Right))],
    &[(33, Take), (31, Use(Left))],
    &[(27, Take), (27, Blast)],
    &[(1, Take), (2, Use(Right)), (5, Push(Right))],
];

pub(crate) const NO_WAY: u8 = u8::MAX;
/// Enough for the floor and its walls.
pub(crate) const COLUMNS: usize = 49;

#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// How many of the acts have been made.
    pub(crate) made: usize,
    /// The next and its column. There is none while the heap is still moving from the last.
    pub(crate) next: Option<(Spot, Act)>,
    /// From each column to that one.
    pub(crate) steps: [u8; COLUMNS],
}

impl Course {
    pub(crate) const NEW: Self = Self { made: 0, next: None, steps: [NO_WAY; COLUMNS] };

    pub(crate) fn pass(&mut self) {
        (self.made, self.next) = (self.made + 1, None);
    }
}
