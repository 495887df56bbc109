//! The people who run the arcade: how they get in, and the log of what they do.

mod cookies;
mod deeds;
pub mod entrance;
pub mod history;
pub mod invitations;
mod member;
mod passwords;
mod roster;
mod sessions;
pub mod team;

pub use deeds::Deed;
pub use member::{Staff, check_token};
pub use roster::{id_of, is_nobody};
