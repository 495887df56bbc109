//! The three landmarks and the fuel tank. They are written for a collision box 5 wide, and scaled to their own.

use super::buildings::{CLOCK, MAST};
use crate::palette::*;
use props::model::{Model, Shape::*, part};

/// Of one tier.
pub const TIER_HEIGHT: f32 = 2.5;

/// A stack of tiers, in two colours by turns, under a crown.
pub struct Tower {
    pub tier: Model,
    pub tiers: u8,
    pub colours: [u8; 2],
    /// How much narrower each tier is than the one below, in hundredths of the first.
    pub taper: u8,
    /// It is drawn at `CROWN_SCALE`.
    pub crown: Model,
}

pub const CROWN_SCALE: f32 = 1.8;

/// In the order of `BuildingKind`, from the tank on.
pub static TOWERS: [Tower; 4] = [
    Tower { tier: &[], tiers: 0, colours: [MOUTH; 2], taper: 0, crown: TANK },
    Tower { tier: STONEWORK, tiers: 4, colours: [SAND; 2], taper: 3, crown: CLOCK },
    Tower { tier: DRUM, tiers: 5, colours: [MOUTH, WHITE], taper: 8, crown: LANTERN },
    Tower { tier: LATTICE, tiers: 5, colours: [ORANGE, WHITE], taper: 12, crown: MAST },
];

const STONEWORK: Model =
    &[part(Patterned, TINT, [0.0, 1.25, 0.0], [3.8, 2.55, 3.8]), part(Box, MOUTH, [0.0, 2.5, 0.0], [4.2, 0.3, 4.2])];

const DRUM: Model =
    &[part(Tube, TINT, [0.0, 1.25, 0.0], [4.4, 2.55, 4.4]), part(Box, GLASS, [0.0, 1.25, 2.1], [0.6, 0.9, 0.3])];

const LATTICE: Model = &[
    part(Box, TINT, [1.8, 1.25, 1.8], [0.5, 2.55, 0.5]).pair(),
    part(Box, TINT, [1.8, 1.25, -1.8], [0.5, 2.55, 0.5]).pair(),
    part(Box, TINT, [0.0, 1.25, 1.8], [4.2, 0.25, 0.25]).turned(0, 0, 35).pair(),
    part(Box, TINT, [1.8, 1.25, 0.0], [0.25, 0.25, 4.2]).turned(35, 0, 0).pair(),
    part(Box, TINT, [0.0, 2.5, 0.0], [4.2, 0.25, 4.2]),
];

const LANTERN: Model = &[
    part(Tube, STEEL, [0.0, 0.1, 0.0], [2.2, 0.2, 2.2]),
    part(Tube, YELLOW, [0.0, 0.7, 0.0], [1.3, 1.2, 1.3]),
    part(Cone, MOUTH, [0.0, 1.75, 0.0], [1.9, 0.9, 1.9]),
];

/// A red drum on a striped plinth, with a warning diamond on each side that shows.
const TANK: Model = &[
    part(Striped, INK, [0.0, 0.15, 0.0], [2.4, 0.3, 2.4]),
    part(Tube, WHITE, [0.0, 1.3, 0.0], [2.15, 0.9, 2.15]),
    part(Tube, STEEL, [0.4, 2.4, 0.0], [0.6, 0.3, 0.6]),
    part(Tube, MOUTH, [0.0, 1.3, 0.0], [2.1, 2.1, 2.1]),
    part(Box, ORANGE, [0.0, 1.3, 0.0], [0.6, 0.6, 2.2]).turned(0, 0, 45),
    part(Box, ORANGE, [0.0, 1.3, 0.0], [2.2, 0.6, 0.6]).turned(45, 0, 0),
];
