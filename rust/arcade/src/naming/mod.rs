//! The owner's rules for names. They are applied as a name is chosen, and again wherever one is shown, so that a change
//! reaches every board at once and can be taken back.

mod current;
mod filter;
mod judge;
pub mod routes;
mod rules;
mod showing;
mod stored;
mod words;

pub use current::version;
pub use showing::{check_choice, check_manners, is_made_up_only, show, shown, stand_in};
pub use stored::start;
