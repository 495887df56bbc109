//! A player's own data: a copy of it all, and its erasure. `docs/privacy.md` lists what is kept.

pub mod erasure;
pub mod export;
pub mod forgetting;
