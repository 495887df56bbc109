//! Finds the runs that are worth a look. A flag proves nothing, and refuses nobody. A hand-in only leaves its run to be
//! examined, so nothing here can fail it or hold it up.

mod crowds;
mod doubts;
mod examiner;
mod flag;
mod queue;
mod run;

pub use crowds::{note_newcomer, sweep};
pub use doubts::recount;
pub use examiner::start;
pub use flag::{Flag, of_runs};
pub use queue::examine_later;
