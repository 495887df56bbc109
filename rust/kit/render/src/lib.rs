//! Draws a [`Frame`]: lists of instanced solids and decals, lit like toys on a table. It knows no game.
//!
//! The frame is plain data and needs no browser. The `webgl` feature adds the `Renderer`.

pub mod figures;
mod frame;
mod instance;
#[cfg(feature = "webgl")]
mod mesh;
#[cfg(feature = "webgl")]
mod program;
#[cfg(feature = "webgl")]
mod renderer;
#[cfg(all(feature = "webgl", feature = "brand"))]
mod skinned;

pub use frame::{Capacity, Frame, Layer, View};
pub use instance::{Form, Instance, Outline, Pattern, Surface};
#[cfg(feature = "webgl")]
pub use program::COMMON_PAINT;
#[cfg(feature = "webgl")]
pub use renderer::Renderer;
#[cfg(all(feature = "webgl", feature = "brand"))]
pub use skinned::{Skinned, Upload};
