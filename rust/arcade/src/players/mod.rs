//! Who is asking: a guest by a signed cookie, an account by a site's token, or an admin.

mod cookie;
pub mod guests;
mod identity;
mod keys;
mod linking;
mod names;
mod player;
mod tokens;

pub use cookie::GuestCookie;
pub use identity::{Admin, SOCKET_PROTOCOL};
pub use keys::Keys;
pub use player::Player;
