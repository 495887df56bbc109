//! The game with no picture: a city, a monster and the rules between them. [`World::step`] takes one tick's
//! [`Input`] and leaves that tick's [`Event`]s.
//!
//! Everything here is deterministic, so a block number and an input log give the same round on every machine.
//! Positions are on the ground, so a `Vec2` holds the scene's x and z.

mod aim;
mod building;
pub mod car;
pub mod city;
pub mod collision;
mod combat;
mod command;
mod event;
mod footprints;
pub mod grand;
mod input;
mod kind;
pub mod level;
mod medals;
pub mod monster;
pub mod plan;
mod pointer;
pub mod radii;
mod round;
pub mod rules;
mod score;
mod setup;
mod steer;
pub mod tail;

pub use event::{Action, Event};
pub use input::Input;
pub use kind::Kind;
pub use pointer::Pointer;
pub use round::World;
pub use rules::Twists;
pub use setup::Setup;
pub use steer::Goal;
