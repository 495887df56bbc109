//! What scenes are made of. A scene sets its [`camera`], then draws [`model`]s and [`decal`]s into a `render::Frame`
//! with a [`Pen`], afresh in each frame. Nothing here allocates or needs a browser.
//!
//! Times are in seconds. The ground is at y = 0.

pub mod camera;
pub mod decal;
pub mod effects;
mod logo;
pub mod model;
pub mod motion;
pub mod palette;
mod pen;
pub mod place;
pub mod pose;
mod shape;
pub mod sight;

pub use camera::{Beat, Camera, Shot, Viewport};
pub use logo::Logo;
pub use pen::{Pen, Style};
pub use place::Place;
