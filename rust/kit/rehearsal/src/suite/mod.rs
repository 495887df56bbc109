//! What every game's replays must do. Each check is seeded, and [`replay_tests!`](crate::replay_tests) runs them all.

mod playing_back;
mod verifying;

pub use playing_back::*;
pub use verifying::*;
