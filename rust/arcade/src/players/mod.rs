//! Who is asking: a guest by a signed cookie or a token, or an account by its site's or provider's token.

mod accounts;
pub mod addresses;
mod cookie;
pub mod devices;
mod guest_tokens;
mod guests;
mod identity;
mod jwt;
mod keys;
mod linking;
mod look_alikes;
pub mod me;
mod names;
pub mod nicknames;
mod openid;
mod player;
pub mod remains;
mod sightings;
pub mod sign_out;
mod welcome;

pub use cookie::GuestCookie;
pub use identity::{SOCKET_PROTOCOL, ids_of_subject, token};
pub use keys::Keys;
pub use look_alikes::{looks_of, marks};
pub use names::check as check_name;
pub use openid::Provider;
pub use player::{GUEST, Player};
pub use sightings::Sightings;
