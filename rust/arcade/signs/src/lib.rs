//! What a round's commands show of who gave them. None of it is proof. `examples/census` measures how often it is wrong.

mod copies;
mod program;

pub use copies::{is_copy, is_repeat};
pub use program::{Sign, Steering, sign_of_program};
