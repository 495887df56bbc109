//! Who is asking: a guest by a signed cookie, an account by a site's token, or an admin.

mod guests;
mod identity;
mod names;

pub use guests::{make_code, me, take_name, use_code};
pub use identity::{Admin, Keys, Player, SOCKET_PROTOCOL};
