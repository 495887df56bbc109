//! What every game's world is made of. All of it is deterministic, so one [`Deal`] and one [`Command`] a tick give one
//! round on every machine: time is whole ticks, chance comes from [`Rng`], and trigonometry from [`math`].
//!
//! A place on the ground is a `Vec2` that holds the scene's x and z.

mod bits;
mod clock;
mod coder;
mod command;
mod length;
pub mod math;
mod named;
pub mod replay;
mod rng;
mod rules;

pub use bits::Bits;
pub use clock::{Clock, Status, TICK_MS};
pub use command::Command;
pub use named::Named;
pub use replay::Replay;
pub use rng::{Rng, seed_after};
pub use rules::{Deal, Rules, Standing};
