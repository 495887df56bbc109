//! Plays Mallet Ring natively: bots against bots for their figures, and a planner that proves the levels.

mod census;
mod players;
mod proof;

pub use census::{Census, duels};
pub use players::{Person, Style};
pub use proof::{plan, wins};
