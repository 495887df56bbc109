//! The worker, the tools, the drone and what stands round the depot. Each faces +z.

use crate::palette::*;
use props::model::{Model, Shape::*, part};
use props::palette::TINT;

// Tuck, a beaver in overalls and a hard hat. The models are twice life size, for finer steps.
pub const BODY: Model =
    &[part(Ball, FUR, [0.0, 1.65, 0.0], [2.2, 2.0, 1.9]), part(Ball, CLOTH, [0.0, 1.2, 0.0], [2.45, 1.85, 2.15])];
pub const BIB: Model = &[
    part(Soft, CLOTH, [0.0, 1.75, 0.75], [1.1, 0.9, 0.5]),
    part(Ball, YELLOW, [0.35, 1.95, 1.0], [0.25, 0.25, 0.15]).pair(),
    part(Soft, CLOTH, [0.55, 2.05, -0.55], [0.35, 0.9, 0.5]).turned(25, 0, 0).pair(),
];
pub const HEAD: Model = &[
    part(Ball, FUR, [0.0, 3.05, 0.1], [2.45, 2.0, 2.1]),
    part(Ball, MUZZLE, [0.35, 2.75, 0.95], [0.95, 0.7, 0.75]).pair(),
    part(Ball, TAIL, [1.15, 3.45, -0.05], [0.6, 0.6, 0.35]).pair(),
];
pub const NOSE_AND_TEETH: Model = &[
    part(Ball, INK, [0.0, 3.05, 1.25], [0.5, 0.35, 0.35]),
    part(Soft, TRIM, [0.15, 2.35, 1.15], [0.25, 0.45, 0.15]).pair(),
];
pub const EYES: Model = &[
    part(Ball, TRIM, [0.5, 0.0, 0.9], [0.6, 0.65, 0.35]).pair(),
    part(Ball, INK, [0.5, 0.0, 1.05], [0.35, 0.45, 0.2]).pair(),
];
pub const HAT: Model = &[
    part(Ball, TRIM, [0.0, 0.1, -0.15], [1.8, 1.35, 1.75]),
    part(Tube, TRIM, [0.0, 0.0, -0.05], [2.05, 0.15, 2.1]),
    part(Ball, ORANGE, [0.0, 0.15, -0.15], [0.55, 1.4, 1.8]),
];
pub const ARM: Model =
    &[part(Ball, FUR, [0.0, -0.45, 0.0], [0.65, 1.25, 0.65]), part(Ball, ORANGE, [0.0, -1.05, 0.0], [0.8, 0.75, 0.8])];
pub const BOOT: Model = &[part(Ball, TAIL, [0.6, 0.25, 0.25], [0.85, 0.55, 1.3])];
pub const PADDLE: Model = &[part(Ball, TAIL, [0.0, 0.0, -0.8], [1.3, 0.35, 1.8])];

/// By `Kind`, from the heart. They are twice life size too, and centred.
pub const TOOLS: [Model; 4] = [
    &[part(Pill, PINK, [0.3, 0.0, 0.0], [1.25, 2.1, 0.8]).turned(0, 0, -40).pair()],
    &[
        part(Soft, CLOTH, [0.0, -0.7, 0.0], [1.9, 0.7, 0.7]),
        part(Soft, CLOTH, [0.7, -0.15, 0.0], [0.7, 1.5, 0.7]).pair(),
        part(Soft, TRIM, [0.7, 0.75, 0.0], [0.75, 0.6, 0.75]).pair(),
    ],
    &[
        part(Tube, TINT, [0.6, -0.1, 0.0], [0.65, 1.8, 0.65]).pair(),
        part(Tube, TINT, [0.0, -0.05, 0.15], [0.7, 1.9, 0.7]),
        part(Box, TRIM, [0.0, -0.1, 0.1], [2.0, 0.3, 0.9]),
        part(Ball, ORANGE, [0.15, 1.2, 0.15], [0.45, 0.6, 0.45]).turned(0, 0, -25),
    ],
    &[
        part(Ball, CLOTH, [0.15, 0.15, 0.0], [1.15, 2.1, 0.3]).turned(0, 0, -25),
        part(Ball, PINK, [0.45, 0.8, 0.0], [0.75, 1.1, 0.35]).turned(0, 0, -30),
        part(Box, TRIM, [-0.1, -0.35, 0.1], [0.15, 2.1, 0.2]).turned(0, 0, -25),
    ],
];

/// It hangs what it carries from its origin.
pub const DRONE: Model = &[
    part(Ball, ORANGE, [0.0, 0.6, 0.0], [1.0, 0.75, 1.0]),
    part(Ball, TRIM, [0.2, 0.75, 0.4], [0.3, 0.35, 0.2]).pair(),
    part(Ball, INK, [0.2, 0.75, 0.5], [0.15, 0.2, 0.1]).pair(),
    part(Box, STEEL, [0.0, 0.6, 0.0], [0.15, 1.3, 0.15]),
];
pub const ROTOR: Model = &[part(Ball, TRIM, [0.45, 1.2, 0.0], [0.9, 0.1, 0.25]).pair()];
pub const CLAW: Model =
    &[part(Box, STEEL, [0.45, 0.0, 0.0], [0.95, 0.15, 0.25]), part(Box, STEEL, [0.9, -0.25, 0.0], [0.15, 0.6, 0.25])];

/// One bay of the back wall, four units wide.
pub const WALL_BAY: Model = &[
    part(Slab, WALL, [0.0, 2.2, 0.0], [4.0, 4.4, 0.5]),
    part(Slab, ROOF, [0.0, 0.5, 0.05], [4.0, 1.0, 0.55]),
    part(Slab, TRIM, [0.0, 2.75, 0.05], [2.3, 1.8, 0.6]),
    part(Slab, GLASS, [0.5, 2.75, 0.1], [0.9, 1.45, 0.55]).pair(),
    part(Slab, TRIM, [1.9, 2.2, 0.1], [0.2, 4.4, 0.7]).pair(),
];
pub const BEACON: Model =
    &[part(Box, STEEL, [0.0, 0.5, 0.0], [0.25, 1.0, 0.25]), part(Ball, TINT, [0.0, 1.15, 0.0], [0.65, 0.7, 0.65])];
pub const TREE: Model = &[
    part(Tube, WALL, [0.0, 0.4, 0.0], [1.1, 0.8, 1.1]),
    part(Box, TAIL, [0.0, 1.2, 0.0], [0.25, 1.0, 0.25]),
    part(Ball, LEAF, [0.0, 2.2, 0.0], [1.8, 1.8, 1.8]),
];
pub const VAN: Model = &[
    part(Soft, TRIM, [0.0, 1.55, -0.6], [2.0, 2.0, 2.8]),
    part(Slab, ORANGE, [0.0, 1.4, -0.6], [2.05, 0.45, 2.3]),
    part(Cabin, ROOF, [0.0, 1.25, 1.45], [2.0, 1.6, 1.6]),
    part(Soft, GLASS, [0.0, 1.6, 1.6], [1.5, 0.6, 1.15]),
    part(Tube, INK, [0.0, 0.45, 1.35], [0.9, 2.25, 0.9]).turned(0, 0, 90),
    part(Tube, INK, [0.0, 0.45, -1.2], [0.9, 2.25, 0.9]).turned(0, 0, 90),
    part(Ball, YELLOW, [0.6, 0.85, 2.2], [0.35, 0.35, 0.2]).pair(),
];
pub const BARRELS: Model = &[
    part(Box, WOOD, [0.0, 0.1, 0.0], [2.3, 0.25, 1.6]),
    part(Tube, ROOF, [0.55, 0.85, 0.0], [1.0, 1.3, 1.0]).pair(),
    part(Tube, TRIM, [0.55, 0.9, 0.0], [1.05, 0.3, 1.05]).pair(),
];
pub const CONE: Model = &[
    part(Box, ORANGE, [0.0, 0.05, 0.0], [0.8, 0.1, 0.8]),
    part(Cone, ORANGE, [0.0, 0.55, 0.0], [0.65, 1.0, 0.65]),
    part(Tube, TRIM, [0.0, 0.55, 0.0], [0.45, 0.2, 0.45]),
];
