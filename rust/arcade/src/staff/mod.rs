//! The people who run the arcade: how they get in, and the log of what they do.

mod deeds;
mod member;

pub use deeds::Deed;
pub use member::Staff;
