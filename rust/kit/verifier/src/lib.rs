//! Plays a replay with a game's world alone, and says what it gives. It is for servers, and in no game's script. A
//! game's `verify` crate calls [`verify`] with its world, and [`export!`] to serve JavaScript too.

mod export;
mod fingerprint;
mod refusal;
mod screening;
mod verdict;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use export::wasm;
pub use refusal::{Reason, Refusal};
pub use screening::{claimed_deal, without_white_space};
pub use verdict::{Mode, Outcome, Verdict, Verified, longest, verify};
