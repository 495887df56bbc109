//! The daily boards: an attempt is granted, its replay is handed in, and the score that the replay gives is ranked.

mod attempt;
pub mod attempts;
pub mod board;
mod game;
pub mod hand_in;
mod overlay;
pub mod pages;
mod places;
pub mod rows;
pub mod run;
mod seeds;
mod tries;

pub use game::{DailyGame, aside};
pub use overlay::{Overlay, Promises};
pub use places::{Board, IS_OF_GAME, Ladder};
pub use seeds::fill_bronzes;
pub use tries::Tries;
