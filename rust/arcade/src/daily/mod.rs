//! The daily boards: an attempt is granted, its replay is handed in, and the score that the replay gives is ranked.

mod attempts;
mod board;
mod contest;
mod hand_in;
mod places;

pub use attempts::grant;
pub use board::{board, run};
pub use hand_in::hand_in;
