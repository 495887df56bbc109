//! What staff see of boards and players, and what they can do about them.

pub mod banning;
pub mod boards;
mod cursor;
pub mod dossier;
pub mod hiding;
pub mod name_keys;
mod player;
mod run;
pub mod search;
