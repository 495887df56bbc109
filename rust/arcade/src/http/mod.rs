//! What stands between the network and the routes.

mod base;
mod cross_site;
mod extract;
mod forwarded;
mod gate;
mod listener;
mod openapi;
mod origin;
mod overflow;
mod report;
mod request_key;
mod routes;
mod site;

pub use base::public_base;
pub use extract::{Params, Payload, Segment};
pub use listener::{listen, serve};
pub use origin::{is_from_elsewhere, is_https, own_origin};
pub use request_key::RequestKey;
pub use routes::description;
