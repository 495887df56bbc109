//! The patterns of this game's own, which `shaders/facade.glsl` paints.

use render::Pattern;

pub const PAINT: &str = include_str!(concat!(env!("OUT_DIR"), "/facade.glsl"));

pub const SQUARE: Pattern = Pattern(3);
pub const ARCHED: Pattern = Pattern(4);
pub const RIBBON: Pattern = Pattern(5);
pub const SHOPFRONT: Pattern = Pattern(6);

/// A flash just below nothing, which lights most of a storey's windows.
pub const LIGHTS_ON: f32 = -0.02;
