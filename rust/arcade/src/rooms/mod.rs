//! Mallet Ring online. A room is a task in this instance's memory; only the counts of its finished matches are stored.
//!
//! Each module uses only those after it: `routes`, `removal`, `usher`, `registry`, `socket`, `room`, `door`,
//! `summary`, `bout`, `ownership`, `queue`, `rulebook`, `lobby`, `line`.

mod bout;
mod counts;
mod door;
pub mod leaders;
mod line;
mod lobby;
mod orders;
mod ownership;
mod queue;
mod registry;
pub mod removal;
mod room;
pub mod routes;
mod rulebook;
mod socket;
mod summary;
mod usher;

pub use line::Farewell;
pub use registry::Rooms;
