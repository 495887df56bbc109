//! Bolt, the blue wind-up robot: 4.9 tall.

use super::Toy;
use crate::palette::*;
use glam::vec3;
use props::model::{Shape::*, part};

pub static BOLT_TOY: Toy = Toy {
    body: &[
        part(Plump, BOLT, [0.0, 2.1, 0.0], [2.1, 1.8, 1.7]),
        part(Tube, STEEL, [0.0, 2.1, 0.0], [1.1, 2.1, 1.1]),
        part(Ball, TRIM, [1.25, 2.55, 0.0], [0.95, 0.95, 0.95]).pair(),
        // The chest plate and its lightning.
        part(Soft, TRIM, [0.0, 2.1, 0.7], [1.3, 1.1, 0.45]),
        part(Box, ORANGE, [-0.05, 2.25, 0.9], [0.25, 0.5, 0.15]).turned(0, 0, -30),
        part(Box, ORANGE, [0.05, 1.95, 0.9], [0.25, 0.5, 0.15]).turned(0, 0, -30),
    ],
    head: &[
        part(Plump, BOLT, [0.0, 3.7, 0.05], [2.3, 1.5, 1.8]),
        part(Soft, GLASS, [0.0, 3.7, 0.75], [1.7, 1.0, 0.5]),
        // Cheeks, ears and aerial.
        part(Ball, ROSE, [0.6, 3.45, 1.0], [0.25, 0.15, 0.05]).pair(),
        part(Tube, YELLOW, [0.0, 3.7, 0.0], [0.75, 2.7, 0.75]).turned(0, 0, 90),
        part(Cone, STEEL, [0.0, 4.55, 0.0], [0.35, 0.35, 0.35]),
        part(Ball, ORANGE, [0.0, 4.7, 0.0], [0.4, 0.4, 0.4]),
    ],
    jaw: &[part(Soft, GLOW, [0.0, 3.45, 1.0], [0.4, 0.1, 0.1])],
    eyes: &[part(Ball, GLOW, [0.4, 3.8, 1.0], [0.35, 0.5, 0.15]).pair()],
    arm: &[part(Tube, STEEL, [0.0, -0.45, 0.0], [0.5, 0.9, 0.5]), part(Soft, BOLT, [0.0, -0.85, 0.0], [0.8, 0.7, 0.8])],
    hand: &[
        part(Ball, TINT, [0.0, 0.0, 0.0], [0.9, 0.8, 0.9]),
        part(Soft, TINT, [0.0, -0.35, 0.25], [0.45, 0.5, 0.25]).turned(10, 0, 0),
        part(Soft, TINT, [0.0, -0.35, -0.25], [0.45, 0.5, 0.25]).turned(-10, 0, 0),
    ],
    leg: &[part(Soft, BOLT, [0.0, -0.5, 0.0], [0.8, 0.8, 0.85])],
    foot: &[part(Soft, TRIM, [0.0, 0.25, 0.15], [0.95, 0.5, 1.35])],
    key: &[
        part(Tube, YELLOW, [0.0, 0.0, -1.1], [0.25, 0.8, 0.25]).turned(90, 0, 0),
        part(Tube, YELLOW, [0.35, 0.0, -1.5], [0.7, 0.2, 0.7]).pair(),
    ],
    tail: &[],
    hand_colour: STEEL,
    neck_height: 3.3,
    eye_height: 3.8,
    shoulder: vec3(1.3, 2.55, 0.0),
    wrist: vec3(1.55, 1.2, 0.2),
    hip: vec3(0.55, 1.35, 0.0),
    load: vec3(0.0, 4.9, 0.1),
    wrist_limit: 1.58,
    wrist_clearance: 0.52,
};
