//! Where a challenge link leads: a page whose tags chat apps make a preview of, and which sends a person on to the game.

mod games;
mod link;
mod page;
pub mod route;
mod words;
