//! What stands between the network and the routes.

mod admin;
mod base;
mod cookies;
mod cross_site;
mod done;
mod extract;
mod files;
mod forwarded;
mod gate;
mod listener;
mod openapi;
mod origin;
mod overflow;
mod report;
mod request_key;
mod routes;

pub use admin::{is_surely_own, not_the_admin_page};
pub use base::public_base;
pub use cookies::cookies;
pub use done::Done;
pub use extract::{Params, Payload, Segment};
pub use listener::{listen, serve};
pub use origin::{asking_page, is_from_elsewhere, is_https, own_origin};
pub use request_key::RequestKey;
pub use routes::description;
