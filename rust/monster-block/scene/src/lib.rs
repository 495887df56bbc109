//! Turns a world and its events into a [`render::Frame`]: models, poses, effects and camera. It reads the world and
//! never changes it, and it needs no browser, so every picture can be tested as numbers.
//!
//! Times are in seconds. The street is at y = 0.

mod boards;
mod building;
mod cars;
mod decor;
mod director;
mod facade;
mod ground;
mod markers;
mod models;
mod palette;
mod pitches;
pub mod pose;
pub mod puppet;
mod rig;

pub use director::{Scene, portrait};
pub use facade::PAINT;
pub use models::buildings::Word;
pub use palette::SWATCHES;

/// A grand city's firs, lamps and tanks need more room than most games ask for.
pub const CAPACITY: render::Capacity = render::Capacity::ONE_HERO.with(render::Layer::Round, 288);
