//! What stands in the streets. Each stands on the origin and faces +z.

use crate::palette::*;
use props::model::{Model, Shape::*, part};

pub const CAR: Model = &[
    part(Soft, TINT, [0.0, 0.45, 0.0], [1.15, 0.5, 2.2]),
    part(Cabin, GLASS, [0.0, 0.85, -0.15], [1.05, 0.45, 1.4]),
    part(Box, TINT, [0.0, 1.1, -0.15], [0.85, 0.1, 1.05]),
    // Each axle is one tube, whose ends are the wheels.
    part(Tube, INK, [0.0, 0.25, 0.65], [0.5, 1.25, 0.5]).turned(0, 0, 90),
    part(Tube, INK, [0.0, 0.25, -0.65], [0.5, 1.25, 0.5]).turned(0, 0, 90),
    part(Box, TRIM, [0.0, 0.4, 0.0], [0.8, 0.15, 2.3]),
];

pub const SPONSOR_MARK: Model = &[part(Gable, YELLOW, [0.0, 1.3, -0.15], [0.75, 0.35, 0.55])];

pub const TREE: Model =
    &[part(Box, WOOD, [0.0, 0.5, 0.0], [0.25, 1.0, 0.25]), part(Ball, TINT, [0.0, 1.55, 0.0], [1.5, 1.6, 1.5])];

pub const LAMP: Model = &[
    part(Pyramid, GLASS, [0.0, 0.35, 0.0], [0.6, 0.7, 0.6]),
    part(Box, GLASS, [0.0, 1.5, 0.0], [0.15, 3.0, 0.15]),
    part(Ball, YELLOW, [0.0, 3.2, 0.0], [0.8, 0.8, 0.8]),
    part(Pyramid, GLASS, [0.0, 3.65, 0.0], [0.8, 0.35, 0.8]),
];

/// A peg of a person.
pub const WALKER: Model =
    &[part(Pyramid, TINT, [0.0, 0.45, 0.0], [0.4, 0.7, 0.4]), part(Ball, TRIM, [0.0, 0.75, 0.0], [0.3, 0.3, 0.3])];

/// A snowy city has over forty, and a cone costs several times what a pyramid does.
pub const FIR: Model =
    &[part(Pyramid, WHITE, [0.0, 2.0, 0.0], [1.0, 1.2, 1.0]), part(Pyramid, LEAF, [0.0, 1.1, 0.0], [1.5, 1.8, 1.5])];

pub const BOAT: Model =
    &[part(Soft, MOUTH, [0.0, 0.15, 0.0], [1.1, 0.5, 2.2]), part(Pyramid, WHITE, [0.0, 1.5, 0.0], [0.1, 2.0, 1.7])];

pub const FOUNTAIN: Model = &[
    part(Tube, WATER, [0.0, 0.2, 0.0], [2.6, 0.4, 2.6]),
    part(Tube, TRIM, [0.0, 0.15, 0.0], [3.0, 0.4, 3.0]),
    part(Cone, TRIM, [0.0, 0.7, 0.0], [0.6, 1.2, 0.6]),
    part(Ball, WATER, [0.0, 1.4, 0.0], [1.1, 0.6, 1.1]),
];
