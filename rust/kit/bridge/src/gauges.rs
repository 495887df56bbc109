//! What the page reads back: structs of numbers, which it sees as one `Float64Array`.

use sim::{Deal, Standing, TICK_MS};

/// A struct written with [`gauges!`](crate::gauges), a number, or an array of either.
pub trait Gauges {
    const ZERO: Self;
    /// Each field's name, and its index among the numbers.
    const FIELDS: &'static [(&'static str, usize)] = &[];
}

impl Gauges for f64 {
    const ZERO: Self = 0.0;
}

impl<T: Gauges, const LENGTH: usize> Gauges for [T; LENGTH] {
    const ZERO: Self = [T::ZERO; LENGTH];
}

/// Writes structs that are [`Gauges`]. A field is an `f64`, unless it is given another type that is `Gauges`.
#[macro_export]
macro_rules! gauges {
    (@type) => { f64 };
    (@type $type:ty) => { $type };
    ($($(#[$about:meta])* $visible:vis struct $name:ident {
        $($(#[$each:meta])* $field:ident $(: $type:ty)?),* $(,)?
    })+) => {$(
        $(#[$about])*
        #[repr(C)]
        $visible struct $name {
            $($(#[$each])* pub $field: $crate::gauges!(@type $($type)?)),*
        }

        impl $crate::Gauges for $name {
            const ZERO: Self = Self { $($field: $crate::Gauges::ZERO),* };
            const FIELDS: &'static [(&'static str, usize)] =
                &[$((stringify!($field), core::mem::offset_of!(Self, $field) / size_of::<f64>())),*];
        }
    )+};
}

gauges! {
    /// The gauges that every game has. A game's own come after these.
    pub struct CommonGauges {
        /// The seed that the round was laid out from.
        block,
        played_ms,
        time_left_ms,
        score,
        /// The part of the score that came from the time left.
        time_bonus,
        /// How much of the goal is done.
        done,
        goal,
        /// 1 once the goal is reached, so that the time can be a best.
        won,
        /// 1 if the round, as it stands, counts as complete.
        complete,
        /// The round's `Deal`.
        seed,
        level,
        level_count,
        variant,
        edition,
        /// 1 if there is a ghost.
        has_ghost,
        /// The player's score less the ghost's at the same tick, or 0 with no ghost.
        lead,
    }
}

impl CommonGauges {
    pub fn show(&mut self, standing: &Standing, deal: &Deal) {
        self.block = standing.block.into();
        self.played_ms = (standing.ticks_played * TICK_MS).into();
        self.time_left_ms = (standing.ticks_left * TICK_MS).into();
        self.score = standing.score.into();
        self.time_bonus = standing.time_bonus.into();
        self.done = standing.done.into();
        self.goal = standing.goal.into();
        self.won = standing.won().into();
        self.complete = standing.is_complete(deal).into();
    }
}

pub(crate) const fn numbers_in<T: Gauges>() -> usize {
    size_of::<T>() / size_of::<f64>()
}
