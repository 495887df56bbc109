//! Draws a [`Frame`]: lists of instanced solids and decals, lit like toys on a table. It knows no game.
//!
//! The frame is plain data and needs no browser. The `webgl` feature adds the `Renderer`.

mod frame;
#[cfg(feature = "webgl")]
mod mesh;
#[cfg(feature = "webgl")]
mod program;
#[cfg(feature = "webgl")]
mod renderer;

pub use frame::{Frame, Instance, Layer, Pattern, View};
#[cfg(feature = "webgl")]
pub use renderer::Renderer;
