//! What a bot remembers from one tick to the next. `tactics.rs` has what it decides.

use sim::{Command, Rng};

sim::named! {
    pub enum Skill { Easy, Normal, Hard }
}

#[derive(Clone, Copy)]
pub struct Bot {
    pub(crate) skill: usize,
    pub(crate) rng: Rng,
    /// What it is doing, and then what it has decided to do at each look to come.
    pub(crate) plans: [Command; 5],
}

impl Bot {
    pub(crate) const IDLE: Self = Self { skill: 0, rng: Rng::UNSEEDED, plans: [Command(0); 5] };

    /// `skill` is the index of a [`Skill`].
    pub fn new(skill: usize, rng: Rng) -> Self {
        Self { skill, rng, ..Self::IDLE }
    }
}
