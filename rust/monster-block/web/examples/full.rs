//! The full script's wasm, which the build compiles with `bridge/brand`. As a target of its own it has a file of its
//! own, so that cargo keeps both.

pub use monster_block_web::*;
