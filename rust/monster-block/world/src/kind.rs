//! The three monsters.

use sim::Named;

sim::named! {
    pub enum Kind { Munch, Bongo, Bolt }
}

impl Kind {
    pub const ALL: [Self; <Self as Named>::ALL.len()] = *<Self as Named>::ALL.first_chunk().unwrap();
}
