//! Munch, the green dinosaur: 5.6 tall.

use super::Toy;
use crate::palette::*;
use glam::vec3;
use props::model::{Shape::*, part};

pub static MUNCH_TOY: Toy = Toy {
    body: &[
        part(Ball, MUNCH, [0.0, 2.0, 0.0], [2.6, 2.9, 2.3]),
        part(Ball, TRIM, [0.0, 1.9, 0.65], [1.8, 2.1, 1.3]),
        // Shoulders and back spikes.
        part(Ball, MUNCH, [1.05, 2.7, 0.3], [0.8, 0.8, 0.8]).pair(),
        part(Cone, ORANGE, [0.0, 3.1, -1.1], [0.45, 0.8, 0.8]).turned(-65, 0, 0),
        part(Cone, ORANGE, [0.0, 2.35, -1.35], [0.45, 0.8, 0.8]).turned(-70, 0, 0),
    ],
    head: &[
        part(Ball, MUNCH, [0.0, 4.1, 0.0], [2.6, 2.1, 2.1]),
        // Snout, nostrils, cheeks and fangs.
        part(Plump, MUNCH, [0.0, 3.85, 0.75], [2.1, 0.9, 1.7]),
        part(Ball, GLASS, [0.35, 4.2, 1.4], [0.2, 0.15, 0.2]).pair(),
        part(Ball, ROSE, [1.15, 3.95, 0.3], [0.25, 0.4, 0.5]).pair(),
        part(Cone, WHITE, [0.6, 3.35, 1.25], [0.3, 0.35, 0.3]).turned(180, 0, 0).pair(),
        part(Cone, WHITE, [0.2, 3.35, 1.35], [0.2, 0.25, 0.2]).turned(180, 0, 0).pair(),
        // Brows, horns and crest.
        part(Pill, LEAF, [0.6, 5.0, 0.6], [0.3, 0.8, 0.4]).turned(0, 20, 85).pair(),
        part(Cone, TRIM, [0.9, 5.1, -0.15], [0.65, 1.05, 0.65]).turned(-10, 0, -25).pair(),
        part(Cone, ORANGE, [0.0, 5.3, -0.1], [0.45, 0.65, 0.8]).turned(-10, 0, 0),
        part(Cone, ORANGE, [0.0, 4.85, -0.95], [0.45, 0.75, 0.8]).turned(-55, 0, 0),
    ],
    jaw: &[
        part(Plump, TRIM, [0.0, 3.2, 0.6], [1.95, 0.5, 1.75]),
        part(Plump, MOUTH, [0.0, 3.45, 0.55], [1.65, 0.35, 1.5]),
    ],
    eyes: &[
        part(Ball, WHITE, [0.6, 4.6, 0.7], [0.8, 0.75, 0.6]).pair(),
        part(Ball, INK, [0.55, 4.6, 0.9], [0.45, 0.45, 0.3]).pair(),
        part(Ball, WHITE, [0.6, 4.7, 1.0], [0.15, 0.15, 0.1]).pair(),
    ],
    arm: &[part(Pill, MUNCH, [0.0, -0.45, 0.0], [0.6, 1.0, 0.6])],
    hand: &[
        part(Ball, TINT, [0.0, 0.0, 0.0], [0.8, 0.75, 0.75]),
        part(Cone, TRIM, [0.2, -0.4, 0.0], [0.2, 0.35, 0.2]).turned(180, 0, -15).pair(),
        part(Cone, TRIM, [0.0, -0.4, 0.15], [0.2, 0.35, 0.2]).turned(165, 0, 0),
    ],
    leg: &[part(Ball, MUNCH, [0.05, -0.35, 0.0], [1.25, 1.55, 1.4])],
    foot: &[
        part(Plump, MUNCH, [0.0, 0.3, 0.25], [1.15, 0.6, 1.5]),
        part(Cone, TRIM, [0.3, 0.2, 1.0], [0.3, 0.35, 0.3]).turned(90, 10, 0).pair(),
        part(Cone, TRIM, [0.0, 0.2, 1.1], [0.3, 0.35, 0.3]).turned(90, 0, 0),
    ],
    key: &[],
    tail: &[
        part(Ball, MUNCH, [0.0, 0.0, 0.0], [1.7, 2.0, 1.6]),
        part(Cone, ORANGE, [0.0, -0.15, -0.95], [0.45, 0.8, 0.65]).turned(-95, 0, 0),
    ],
    hand_colour: MUNCH,
    neck_height: 3.4,
    eye_height: 4.6,
    shoulder: vec3(1.1, 2.7, 0.3),
    wrist: vec3(1.45, 2.1, 0.85),
    hip: vec3(0.8, 1.4, 0.0),
    load: vec3(0.0, 1.9, 1.4),
    wrist_limit: 1.65,
    wrist_clearance: 0.38,
};
