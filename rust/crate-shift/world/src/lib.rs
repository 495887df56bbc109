//! The rules of Crate Shift. All of it is whole numbers: times are ticks, and a place is a [`Spot`] of the [`Depot`].

mod clearing;
mod clears;
mod course;
mod crane;
mod depot;
mod gravity;
mod guide;
mod hoisting;
mod laying;
mod level;
mod moves;
mod rescue;
mod round;
mod score;
mod thing;
mod tools;
mod worker;
mod working;

pub use clears::Clears;
pub use crane::Crane;
pub use depot::{CELLS, Cell, Depot, Layout, Source, Spot};
pub use level::{Goal, LESSONS, Lesson, STAGES, Setup, VARIANTS};
pub use moves::{Move, Queue, Way};
pub use round::{Cue, Event, Fate, World};
pub use score::{COMBO_TICKS, Score};
pub use thing::{Colour, Kind, Thing};
pub use worker::Worker;
