//! What staff see of boards and players, and what they can do about them.

pub mod banning;
pub mod boards;
pub mod cursor;
pub mod dossier;
pub mod doubts;
pub mod hiding;
pub mod name_keys;
mod player;
pub mod renaming;
mod run;
pub mod search;
