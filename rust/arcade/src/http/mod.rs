//! What stands between the network and the routes.

mod extract;
mod gate;
mod limits;
mod listener;
mod routes;
mod site;

pub use extract::{Params, Payload, Segment};
pub use limits::{Address, Berth, Limits};
pub use listener::{listen, serve};
