//! The daily boards: an attempt is granted, its replay is handed in, and the score that the replay gives is ranked.

mod attempt;
pub mod attempts;
pub mod board;
mod contest;
mod copies;
pub mod hand_in;
mod places;
mod tries;

pub use tries::Tries;
