//! The models. A part is `part(shape, colour, centre, size)`, and a toy faces +z.

use crate::palette::*;
use props::model::{Model, Shape::*, part};
use world::{SEATS, THEMES};

pub const BODY: Model =
    &[part(Ball, TINT, [0.0, 0.8, 0.0], [1.3, 1.25, 1.2]), part(Ball, CREAM, [0.0, 0.75, 0.45], [0.8, 0.85, 0.45])];
/// A head's parts are placed from its middle.
pub const HEAD: Model = &[
    part(Ball, TINT, [0.0, 0.0, 0.0], [1.6, 1.35, 1.4]),
    part(Ball, WHITE, [0.3, 0.15, 0.55], [0.5, 0.55, 0.3]).pair(),
];
pub const PUPILS: Model = &[part(Ball, INK, [0.3, 0.15, 0.65], [0.3, 0.35, 0.2]).pair()];
pub const ARM: Model = &[part(Ball, TINT, [0.0, -0.3, 0.0], [0.4, 0.8, 0.4])];
pub const FOOT: Model = &[part(Ball, TINT, [0.35, 0.15, 0.15], [0.55, 0.4, 0.8])];
pub const KEY: Model =
    &[part(Ball, GOLD, [0.0, 0.6, 0.0], [0.2, 1.0, 0.2]), part(Ball, GOLD, [0.3, 1.1, 0.0], [0.6, 0.6, 0.2]).pair()];

/// What makes each seat's toy itself, so that no two differ by colour alone.
pub const FEATURES: [Model; SEATS] = [
    // Pip, a rabbit.
    &[
        part(Ball, TINT, [0.4, 1.1, 0.1], [0.5, 1.5, 0.35]).turned(10, 0, -10).pair(),
        part(Ball, CREAM, [0.4, 1.1, 0.2], [0.25, 1.1, 0.25]).turned(10, 0, -10).pair(),
        part(Ball, PINK, [0.0, -0.15, 0.7], [0.3, 0.2, 0.2]),
    ],
    // Moss, a frog with a crown of buds.
    &[
        part(Ball, TINT, [0.4, 0.45, 0.25], [0.7, 0.7, 0.7]).pair(),
        part(Ball, CREAM, [0.0, -0.3, 0.2], [1.4, 0.6, 1.1]),
    ],
    // Tiko, a cat.
    &[
        part(Cone, TINT, [0.5, 0.75, 0.0], [0.7, 0.7, 0.5]).turned(0, 0, -20).pair(),
        part(Ball, CREAM, [0.15, -0.25, 0.6], [0.45, 0.35, 0.3]).pair(),
    ],
    // Bram, a bear.
    &[
        part(Ball, TINT, [0.6, 0.6, 0.0], [0.6, 0.6, 0.35]).pair(),
        part(Ball, CREAM, [0.0, -0.25, 0.6], [0.7, 0.5, 0.5]),
        part(Ball, INK, [0.0, -0.15, 0.85], [0.3, 0.2, 0.2]),
    ],
    // Dilly, a duck in a sailor's cap.
    &[part(Ball, ORANGE, [0.0, -0.2, 0.75], [0.9, 0.3, 0.8]), part(Tube, WHITE, [0.0, 0.7, 0.0], [0.8, 0.35, 0.8])],
    // Nub, a pig.
    &[
        part(Cone, TINT, [0.6, 0.6, 0.15], [0.6, 0.6, 0.3]).turned(30, 0, -40).pair(),
        part(Ball, TINT, [0.0, -0.2, 0.7], [0.7, 0.5, 0.5]),
        part(Ball, INK, [0.15, -0.2, 0.9], [0.1, 0.2, 0.1]).pair(),
    ],
    // Zink, a robot.
    &[
        part(Tube, GOLD, [0.0, 0.0, 0.0], [0.6, 1.9, 0.6]).turned(0, 0, 90),
        part(Cone, TINT, [0.0, 0.9, 0.0], [0.5, 0.7, 0.5]),
        part(Ball, GOLD, [0.0, 1.3, 0.0], [0.4, 0.4, 0.4]),
    ],
    // Umi, an elephant.
    &[
        part(Ball, TINT, [0.95, 0.1, 0.0], [0.9, 1.2, 0.3]).pair(),
        part(Pill, TINT, [0.0, -0.3, 0.9], [0.4, 1.0, 0.4]).turned(-60, 0, 0),
    ],
    // Otto, an owl.
    &[
        part(Cone, CREAM, [0.6, 0.7, 0.2], [0.35, 0.8, 0.35]).turned(0, 0, -40).pair(),
        part(Cone, GOLD, [0.0, -0.2, 0.8], [0.4, 0.5, 0.4]).turned(100, 0, 0),
    ],
    // Luma, a unicorn.
    &[
        part(Cone, GOLD, [0.0, 1.0, 0.3], [0.35, 1.0, 0.35]).turned(20, 0, 0),
        part(Ball, PINK, [0.0, 0.3, -0.35], [0.6, 1.2, 1.2]),
        part(Ball, PINK, [0.0, -0.3, 0.55], [0.8, 0.5, 0.6]),
    ],
];

/// Held at the origin, with its head at y = 2.
pub const MALLET: Model = &[
    part(Tube, WOOD, [0.0, 0.7, 0.0], [0.25, 2.0, 0.25]),
    part(Ball, TINT, [0.0, -0.3, 0.0], [0.45, 0.45, 0.45]),
    part(Pill, TINT, [0.0, 2.0, 0.0], [1.25, 1.9, 1.25]).turned(90, 0, 0),
    part(Tube, CREAM, [0.0, 2.0, 0.5], [1.3, 0.25, 1.3]).turned(90, 0, 0),
    part(Tube, CREAM, [0.0, 2.0, -0.5], [1.3, 0.25, 1.3]).turned(90, 0, 0),
];
pub const CROWN: Model = &[
    part(Tube, GOLD, [0.0, 0.75, 0.2], [0.9, 0.35, 0.9]),
    part(Cone, GOLD, [0.35, 1.1, 0.2], [0.4, 0.55, 0.4]).pair(),
    part(Cone, GOLD, [0.0, 1.1, 0.5], [0.4, 0.55, 0.4]),
];
pub const CHARGE: Model =
    &[part(Ball, INK, [0.0, 0.6, 0.0], [1.2, 1.2, 1.2]), part(Ball, ORANGE, [0.0, 1.3, 0.0], [0.4, 0.5, 0.4])];
/// On a tile that reaches 1 each way.
pub const CRACKS: Model = &[part(Slab, INK, [0.0, 0.0, 0.0], [1.8, 2.4, 0.15]).turned(0, 35, 0).pair()];
pub const CLOUD: Model =
    &[part(Ball, TINT, [0.0, 6.2, 0.0], [1.6, 1.4, 1.4]), part(Ball, TINT, [0.8, 6.0, 0.0], [1.2, 1.0, 1.0]).pair()];
pub const BOLT: Model = &[
    part(Slab, TINT, [0.0, 4.7, 0.0], [0.5, 2.6, 0.5]).turned(0, 0, -20),
    part(Slab, TINT, [0.0, 3.2, 0.0], [0.5, 1.4, 0.5]).turned(0, 0, 55),
    part(Slab, TINT, [0.0, 1.4, 0.0], [0.4, 3.0, 0.4]).turned(0, 0, -20),
];

/// What stands in the table's corners, for each theme: a tree, a tent, a volcano, a crystal and a cactus.
pub const SCENERY: [Model; THEMES] = [
    &[
        part(Tube, BROWN, [0.0, 0.6, 0.0], [0.4, 1.2, 0.4]),
        part(Ball, DECOR, [0.0, 2.0, 0.0], [2.1, 2.1, 2.1]),
        part(Ball, DECOR, [0.7, 1.5, 0.3], [1.3, 1.2, 1.3]).pair(),
        part(Ball, PINK, [0.3, 2.6, 0.7], [0.4, 0.4, 0.4]),
    ],
    &[
        part(Tube, CREAM, [0.0, 0.6, 0.0], [2.1, 1.2, 2.1]),
        part(Cone, DECOR, [0.0, 1.9, 0.0], [2.6, 1.4, 2.6]),
        part(Ball, INK, [0.0, 0.2, 0.9], [0.8, 1.6, 0.4]),
        part(Ball, GOLD, [0.0, 2.7, 0.0], [0.5, 0.5, 0.5]),
    ],
    &[
        part(Cone, DECOR, [0.0, 1.0, 0.0], [2.6, 2.0, 2.6]),
        part(Ball, ORANGE, [0.0, 1.9, 0.0], [1.0, 1.0, 1.0]),
        part(Cone, GOLD, [0.0, 2.7, 0.0], [0.8, 1.1, 0.8]),
    ],
    &[
        part(Pyramid, DECOR, [0.0, 1.7, 0.0], [1.2, 3.4, 1.2]),
        part(Pyramid, ICE, [0.8, 0.8, 0.0], [0.8, 2.0, 0.8]).turned(0, 0, -25).pair(),
    ],
    &[
        part(Pill, DECOR, [0.0, 1.4, 0.0], [0.9, 2.8, 0.9]),
        part(Pill, DECOR, [0.7, 1.7, 0.0], [0.55, 1.3, 0.55]).turned(0, 0, -35).pair(),
        part(Ball, PINK, [0.0, 2.9, 0.0], [0.5, 0.4, 0.5]),
    ],
];
