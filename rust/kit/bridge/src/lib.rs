//! The wasm surface that every game shares. A game fills in [`Game`] and calls [`export!`], which makes its exports, and
//! leaves in the module the names that the build writes out as TypeScript. So both sides come from one definition.

#[cfg(target_arch = "wasm32")]
mod arena;
mod bits;
mod cabinet;
mod exports;
mod game;
mod gauges;
pub mod names;
mod session;
mod shared;

pub use bits::{Bits, CommonCue};
pub use game::{Controls, Deal, Game, Subject};
pub use gauges::{CommonGauges, Gauges};
pub use names::Names;
pub use session::Session;
#[doc(hidden)]
pub use {cabinet::Cabinet, shared::Shared, wasm_bindgen, web_sys};
