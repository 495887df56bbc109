//! What staff see of boards and players, and what they can do about them.

mod cursor;
mod player;
mod run;
