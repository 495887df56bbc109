//! What can be different about a turn.

sim::named! {
    pub enum Effect {
        Thunder, Ice, Hidden, Fragile, Jelly, Pulse,
        Golden, Explosive, Magnetic,
        Slow, Fast, Grounded, Dark, Ghost,
        Lightning, Shockwave, Updraft,
    }
}

/// Where the effects of the floor, the mallet, the fighters and a hit each begin, and where the last end.
pub const CATEGORIES: [usize; 5] = [0, 6, 9, 14, 17];
