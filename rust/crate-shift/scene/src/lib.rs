//! Turns a world and its events into a `Frame`. It reads the world and never changes it.

mod director;
mod drone;
mod grid;
mod markers;
mod models;
pub mod palette;
mod puppet;
mod set;
mod shots;
mod stock;

pub use director::Scene;
pub use grid::centre;
pub use set::Word;
pub use stock::PAINT;
