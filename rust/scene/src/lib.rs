//! Turns a world and its events into a [`render::Frame`]: models, poses, effects and camera. It reads the world and
//! never changes it, and it needs no browser, so every picture can be tested as numbers.
//!
//! Times are in seconds. The street is at y = 0.

mod building;
mod camera;
mod cars;
mod decal;
mod decor;
mod director;
mod effects;
mod ground;
mod markers;
mod model;
mod models;
mod motion;
mod palette;
mod place;
pub mod pose;
pub mod puppet;
mod sight;

pub use camera::{Shot, Viewport};
pub use director::{Scene, portrait};
pub use model::Pen;
