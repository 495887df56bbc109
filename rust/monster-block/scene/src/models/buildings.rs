//! The sixteen buildings. Every block has each design once, in its own order, heights and colours. They are written
//! for a collision box 5 wide, and scaled to their own. A roof stands on the top of the last storey.

use crate::facade::{ARCHED, RIBBON, SQUARE};
use crate::palette::*;
use props::model::{Model, Shape::*, part};
use render::Pattern;

sim::named! {
    /// What signs say, in the order that the page paints them into the atlas.
    pub enum Word { Hotel, Noods, Sponsor }
}

#[derive(Clone, Copy)]
pub enum Lettering {
    Blank,
    /// A board of this colour on the roof.
    Sign(Word, u8),
    /// The sponsor's name in solid letters.
    Statue,
    /// The sponsor's name over the shop window.
    Fascia,
}

#[derive(Clone, Copy)]
pub enum Outline {
    Plain,
    /// A ledge over every storey.
    Banded,
    Rounded,
    /// Each storey is narrower than the one below, and has a terrace.
    Stepped,
}

pub struct Design {
    pub roof: Model,
    pub lettering: Lettering,
    pub windows: Pattern,
    pub outline: Outline,
    /// The ground floor is a shop with an awning.
    pub shop: bool,
}

const fn design(roof: Model, lettering: Lettering, windows: Pattern, outline: Outline, shop: bool) -> Design {
    Design { roof, lettering, windows, outline, shop }
}

pub static DESIGNS: [Design; 16] = {
    use {Lettering::*, Outline::*};
    [
        design(WATER_TANK, Blank, SQUARE, Plain, true),
        design(WATER_TANK, Blank, ARCHED, Banded, false),
        design(VENTS, Sign(Word::Hotel, GLASS), ARCHED, Banded, true),
        design(VENTS, Sign(Word::Noods, MOUTH), SQUARE, Plain, true),
        design(VENTS, Sign(Word::Sponsor, YELLOW), RIBBON, Plain, false),
        design(GARDEN, Sign(Word::Sponsor, YELLOW), SQUARE, Banded, false),
        design(PLINTH, Statue, RIBBON, Rounded, false),
        design(SAWTOOTH, Fascia, SQUARE, Plain, true),
        design(GABLE, Blank, SQUARE, Plain, true),
        design(GABLE, Blank, ARCHED, Plain, false),
        design(DOME, Blank, ARCHED, Banded, false),
        design(CLOCK, Blank, ARCHED, Plain, false),
        design(MAST, Blank, SQUARE, Stepped, false),
        design(GARDEN, Blank, RIBBON, Stepped, true),
        design(POOL, Blank, RIBBON, Rounded, true),
        design(MAST, Blank, RIBBON, Rounded, false),
    ]
};

pub const AWNING: Model = &[part(Striped, ORANGE, [0.0, 1.15, 2.2], [3.8, 0.15, 0.6]).turned(35, 0, 0)];

pub const DOORWAY: Model = &[
    part(Box, WOOD, [0.0, 0.45, 2.1], [0.8, 0.95, 0.15]),
    part(Gable, TRIM, [0.0, 1.1, 2.15], [0.6, 0.35, 1.3]).turned(0, 90, 0),
];

pub const FASCIA: Model = &[part(Box, YELLOW, [0.0, 1.7, 2.15], [3.6, 0.9, 0.2])];

/// The board is `TINT`.
pub const SIGN: Model = &[
    part(Box, STEEL, [1.2, 0.6, 1.4], [0.15, 1.0, 0.15]).pair(),
    part(Box, TRIM, [0.0, 1.35, 1.55], [3.9, 1.35, 0.2]),
    part(Box, TINT, [0.0, 1.35, 1.6], [3.65, 1.1, 0.2]),
];

/// Only on the two sides that the camera sees.
pub const LEDGE: Model =
    &[part(Slab, TRIM, [0.0, 1.25, 2.05], [4.4, 0.15, 0.3]), part(Slab, TRIM, [2.05, 1.25, 0.0], [0.3, 0.15, 4.4])];

/// What a storey wears in a fortified level.
pub const GIRDERS: Model = &[
    part(Box, STEEL, [2.0, 0.6, 2.0], [0.45, 1.3, 0.45]).pair(),
    part(Box, STEEL, [2.0, 0.6, -2.0], [0.45, 1.3, 0.45]),
    part(Box, STEEL, [0.0, 1.2, 0.0], [4.4, 0.2, 4.4]),
];

/// What a roof wears in a dominoes level.
pub const DOMINO: Model = &[
    part(Box, WHITE, [0.0, 1.35, 0.0], [1.1, 2.2, 0.35]),
    part(Box, INK, [0.0, 1.35, 0.0], [0.9, 0.05, 0.4]),
    part(Ball, INK, [0.0, 1.9, 0.15], [0.35, 0.35, 0.15]),
    part(Ball, INK, [0.25, 0.8, 0.15], [0.35, 0.35, 0.15]).pair(),
];

const WATER_TANK: Model = &[
    part(Box, STEEL, [0.6, 0.45, -0.5], [1.0, 0.5, 1.0]),
    part(Tube, WOOD, [0.6, 1.25, -0.5], [1.5, 1.2, 1.5]),
    part(Tube, STEEL, [0.6, 1.1, -0.5], [1.55, 0.1, 1.55]),
    part(Cone, GLASS, [0.6, 2.15, -0.5], [1.85, 0.65, 1.85]),
    part(Box, TRIM, [-1.0, 0.45, 0.9], [0.9, 0.45, 0.7]),
];

const VENTS: Model = &[
    part(Box, TINT, [-0.8, 0.65, -0.8], [1.4, 0.9, 1.3]),
    part(Box, TRIM, [-0.8, 1.1, -0.8], [1.6, 0.15, 1.5]),
    part(Box, TRIM, [1.0, 0.45, -0.5], [0.9, 0.5, 0.9]),
    part(Tube, STEEL, [1.0, 0.7, -0.5], [0.65, 0.1, 0.65]),
];

const GARDEN: Model = &[
    part(Box, GRASS, [0.0, 0.25, -0.1], [3.4, 0.2, 3.2]),
    part(Ball, LEAF, [-0.9, 0.85, -0.9], [1.3, 1.3, 1.3]),
    part(Ball, LEAF, [-1.0, 0.55, 0.3], [0.8, 0.7, 0.8]),
    part(Box, TRIM, [0.8, 0.8, -0.3], [0.1, 1.0, 0.1]),
    part(Cone, ORANGE, [0.8, 1.45, -0.3], [1.7, 0.45, 1.7]),
];

const PLINTH: Model = &[part(Soft, GLASS, [0.0, 0.45, 0.0], [3.8, 0.5, 1.5])];

const SAWTOOTH: Model = &[
    part(Gable, STEEL, [0.0, 0.65, 1.0], [4.0, 0.9, 2.0]),
    part(Gable, STEEL, [0.0, 0.65, -1.0], [4.0, 0.9, 2.0]),
    part(Tube, TERRACOTTA, [-1.2, 1.2, -1.2], [0.6, 2.0, 0.6]),
    part(Tube, TRIM, [-1.2, 2.0, -1.2], [0.7, 0.2, 0.7]),
];

const GABLE: Model = &[
    part(Gable, MOUTH, [0.0, 1.0, 0.0], [4.5, 1.6, 4.5]),
    part(Gable, TINT, [0.0, 0.85, 0.0], [4.6, 1.25, 3.6]),
    // Dormers and chimney.
    part(Box, TRIM, [0.95, 0.95, 1.2], [0.8, 0.7, 1.0]).pair(),
    part(Box, GLASS, [0.95, 1.0, 1.7], [0.45, 0.4, 0.1]).pair(),
    part(Box, TRIM, [-1.2, 1.4, -1.2], [0.55, 1.5, 0.55]),
];

const DOME: Model = &[
    part(Tube, TRIM, [0.0, 0.5, 0.0], [3.0, 0.6, 3.0]),
    part(Ball, TEAL, [0.0, 0.8, 0.0], [2.7, 2.5, 2.7]),
    part(Cone, YELLOW, [0.0, 2.35, 0.0], [0.4, 0.8, 0.4]),
];

pub const CLOCK: Model = &[
    part(Box, TINT, [0.0, 1.0, 0.0], [1.9, 1.6, 1.9]),
    part(Pyramid, GLASS, [0.0, 2.4, 0.0], [2.4, 1.2, 2.4]),
    part(Tube, WHITE, [0.0, 1.05, 0.0], [1.2, 2.05, 1.2]).turned(90, 0, 0),
    part(Tube, WHITE, [0.0, 1.05, 0.0], [1.2, 2.05, 1.2]).turned(0, 0, 90),
    part(Box, INK, [0.0, 1.25, 0.0], [0.1, 0.45, 2.15]),
    part(Box, INK, [0.0, 1.25, 0.0], [2.15, 0.45, 0.1]),
    part(Box, INK, [0.15, 1.05, 0.0], [0.35, 0.1, 2.15]),
];

pub const MAST: Model = &[
    part(Cabin, TRIM, [0.0, 0.6, 0.0], [2.0, 0.8, 2.0]),
    part(Pyramid, STEEL, [0.0, 1.9, 0.0], [0.6, 1.9, 0.6]),
    part(Ball, ORANGE, [0.0, 2.85, 0.0], [0.35, 0.35, 0.35]),
];

const POOL: Model = &[
    part(Soft, WHITE, [0.3, 0.25, 0.3], [2.7, 0.25, 2.7]),
    part(Soft, BOLT, [0.3, 0.3, 0.3], [2.3, 0.2, 2.3]),
    part(Ball, YELLOW, [0.7, 0.5, 0.5], [0.5, 0.45, 0.5]),
    part(Box, TRIM, [-1.2, 0.8, -1.2], [0.1, 1.1, 0.1]),
    part(Cone, ROSE, [-1.2, 1.45, -1.2], [1.6, 0.45, 1.6]),
];
