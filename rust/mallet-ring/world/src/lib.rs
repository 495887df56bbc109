//! The rules of Mallet Ring. A [`World`] is one small value that can be copied, and [`World::step`] plays one tick of
//! it from one command for each seat, so a server and its clients can rewind and play again.
//!
//! Times are in ticks of 10 ms, and speeds in units a tick. A `Vec2` is the ground's x and z, from the ring's middle.

mod bot;
mod effect;
mod fighter;
mod floor;
mod hazard;
mod moves;
mod orders;
mod settings;
mod snapshot;
mod state;
mod strikes;
mod tactics;
mod turn;
mod wheel;

pub use bot::{Bot, Skill};
pub use effect::{CATEGORIES, Effect};
pub use fighter::{Cause, Fighter, Stance, Tally};
pub use floor::Floor;
pub use hazard::{Hazard, Peril};
pub use moves::{DASH_WAIT, WIND_UP};
pub use orders::{fixed_turn, setting_order};
pub use settings::{LEVEL_SEEDS, LIMITS, RUNGS, Setting, Settings, THEMES};
pub use snapshot::Snapshot;
pub use state::World;
pub use turn::{KNOCKOUT_POINTS, SKIP_WAIT};

pub const SEATS: usize = 10;

sim::named! {
    /// `Leap` is a runner's jump, a hunter's launch and then slam, and the way to skip to the end.
    pub enum Action { Leap, Dash }

    pub enum Stage { Wheel, Hunt, Between, Over }

    /// The page hears of those before `Launched` only from people.
    pub enum Cue {
        Walked, Jumped, Dashed, Refused, TooLow, Attacked, Scored, Lost,
        Launched, WoundUp, Missed, Hit, Out, Thrown, Landed,
        Clicked, Picked, Began, Marked, Struck, Burst, Waved, Crumbled,
    }
}
