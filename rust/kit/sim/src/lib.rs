//! What every game's world is made of. All of it is deterministic, so one seed and one input log give one round on
//! every machine: time is whole ticks, chance comes from [`Rng`], and trigonometry from [`math`].
//!
//! A place on the ground is a `Vec2` that holds the scene's x and z.

mod clock;
pub mod math;
mod named;
mod rng;

pub use clock::{Clock, Status, TICK_MS};
pub use named::Named;
pub use rng::{Rng, seed_after};
