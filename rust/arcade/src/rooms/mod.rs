//! Mallet Ring online. A room is a task in this instance's memory; only the counts of its finished matches are stored.
//!
//! Each module uses only those after it: `routes`, `registry`, `socket`, `room`, `door`, `lobby`, `line`.

mod counts;
mod door;
pub mod leaders;
mod line;
mod lobby;
mod orders;
mod registry;
mod room;
pub mod routes;
mod socket;

pub use registry::Rooms;
