//! How the arcade is doing: each day's players and rounds, its rooms, and what is wrong.

mod days;
pub mod download;
mod problems;
pub mod today;
mod visits;

pub use visits::{join, visit};
