//! The wasm surface that every game shares. A game fills in [`Game`] and calls [`export!`], which makes its exports, and
//! leaves in the module the names that the build writes out as TypeScript. So both sides come from one definition.

#[cfg(target_arch = "wasm32")]
mod arena;
mod brand;
mod cabinet;
mod exports;
mod game;
mod gauges;
mod local_seat;
pub mod names;
mod run;
mod session;
mod shared;

pub use game::{Arrow, Controls, Game, Names, Online, Subject};
pub use gauges::{CommonGauges, Gauges};
pub use local_seat::LocalSeat;
pub use run::Run;
pub use session::{CommonCue, Session};
pub use sim::{Bits, Deal};
#[doc(hidden)]
pub use {cabinet::Cabinet, glam::Vec4, render, shared::Shared, wasm_bindgen, web_sys};
