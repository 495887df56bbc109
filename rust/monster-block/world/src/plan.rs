//! The street plans of the grand edition. Links and saves name cities by their block number, so a plan must never
//! change, and neither may how many there are.

use glam::Vec2;

/// What lies over the streets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cover {
    #[default]
    Grass,
    Paving,
    /// The monster wades through it slowly.
    Water,
    /// A bridge or a pier.
    Boards,
}

/// A rectangle of cover. It lies over any that come before it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch {
    pub cover: Cover,
    pub centre: Vec2,
    pub half: Vec2,
}

pub const PATCHES: usize = 3;

pub struct Plan {
    /// Five rows of five lots: a house, a `L`andmark, a `T`ank, or nothing.
    pub(crate) lots: [[u8; 5]; 5],
    /// Each one's cover, then its centre and half size in fifths of a unit. Lots are 52 of those apart.
    pub(crate) patches: [(Cover, [i8; 4]); PATCHES],
    /// The score for gold, in tenths of what the buildings are worth with no multiplier.
    pub(crate) par: u8,
}

/// What the page calls them.
pub const NAMES: &[&str] = &["park", "river", "plaza", "ring", "avenue", "harbour"];

const NOTHING: (Cover, [i8; 4]) = (Cover::Grass, [0; 4]);

#[rustfmt::skip]
pub static PLANS: [Plan; NAMES.len()] = {
    use Cover::*;
    [
        Plan {
            lots: [
                *b"hhhLh",
                *b"L...h",
                *b"h...T",
                *b"hhhhT",
                *b"hLhhh",
            ],
            patches: [(Grass, [0, -26, 68, 42]), NOTHING, NOTHING],
            par: 60,
        },
        Plan {
            lots: [
                *b"hLhhh",
                *b"hhhTh",
                *b".....",
                *b"hhTTh",
                *b"hhhLh",
            ],
            patches: [(Water, [0, 0, 127, 16]), (Boards, [-78, 0, 11, 19]), (Boards, [78, 0, 11, 19])],
            par: 58,
        },
        Plan {
            lots: [
                *b"hLhhh",
                *b"h..hL",
                *b"h..hh",
                *b"hhhTh",
                *b"hLhTh",
            ],
            patches: [(Paving, [-26, -26, 42, 42]), NOTHING, NOTHING],
            par: 62,
        },
        Plan {
            lots: [
                *b"hLhhh",
                *b"h...T",
                *b"h.L.T",
                *b"h...h",
                *b"hhhLh",
            ],
            patches: [(Water, [0, 0, 68, 68]), (Boards, [0, 0, 70, 9]), (Grass, [0, 0, 30, 30])],
            par: 53,
        },
        Plan {
            lots: [
                *b"hh.hh",
                *b"hL.Th",
                *b"h..Th",
                *b"hh.Lh",
                *b"hh.hh",
            ],
            patches: [(Grass, [0, 0, 16, 120]), (Paving, [-52, 0, 16, 16]), NOTHING],
            par: 55,
        },
        Plan {
            lots: [
                *b"hhhLh",
                *b"hhhhh",
                *b"hLhhh",
                *b"hhTTh",
                *b".....",
            ],
            patches: [(Water, [0, 108, 127, 20]), (Boards, [-26, 104, 11, 18]), (Boards, [26, 104, 11, 18])],
            par: 61,
        },
    ]
};
