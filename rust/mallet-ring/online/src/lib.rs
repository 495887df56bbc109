//! Both ends of an online match, with no network and no clock of their own. The [`Leader`] runs on a server, and tells
//! what each tick's inputs were. A [`Follower`] plays those too, and then guesses ahead by its player's own.

mod follower;
mod leader;
mod seat;
mod state;
pub mod wire;

pub use follower::Follower;
pub use leader::{BEAT_TICKS, Leader, Record};
