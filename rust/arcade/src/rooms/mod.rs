//! Mallet Ring online. A room is a task in this instance's memory; only the counts of its finished matches are stored.

mod counts;
mod lobby;
mod orders;
mod registry;
mod room;
mod socket;

pub use counts::leaders;
pub use registry::{Rooms, admins_order, describe, list, open, owners_order};
pub use socket::join;
