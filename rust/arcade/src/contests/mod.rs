//! Contests. Each is laid over some days of a game's daily board, places those who have entered it, and ends in a draw.

mod contest;
pub mod draw;
pub mod entry;
pub mod files;
mod lots;
pub mod managing;
pub mod overview;
mod plan;
pub mod proof;
mod recount;
mod roll;
pub mod standings;
pub mod upkeep;
mod winners;
mod wording;
