//! Bongo, the orange gorilla: 4.5 tall.

use super::Toy;
use crate::palette::*;
use glam::vec3;
use props::model::{Shape::*, part};

pub static BONGO_TOY: Toy = Toy {
    body: &[
        part(Ball, BONGO, [0.0, 2.45, -0.1], [2.8, 2.3, 2.2]),
        part(Ball, BONGO, [0.0, 1.5, -0.2], [1.9, 1.6, 1.8]),
        part(Ball, BONGO, [1.25, 2.85, 0.0], [1.35, 1.35, 1.4]).pair(),
        part(Ball, SAND, [0.0, 2.05, 0.6], [1.6, 1.8, 1.0]).turned(15, 0, 0),
    ],
    head: &[
        part(Ball, BONGO, [0.0, 3.55, 0.4], [1.8, 1.7, 1.7]),
        // Mask, brow, muzzle, nostrils and teeth.
        part(Ball, SAND, [0.3, 3.7, 0.95], [0.85, 0.85, 0.55]).pair(),
        part(Pill, PLUM, [0.35, 4.05, 1.05], [0.2, 0.6, 0.2]).turned(0, 15, 85).pair(),
        part(Ball, SAND, [0.0, 3.25, 1.05], [1.3, 0.7, 0.9]),
        part(Ball, PLUM, [0.15, 3.45, 1.4], [0.15, 0.15, 0.15]).pair(),
        part(Soft, WHITE, [0.0, 3.0, 1.1], [0.7, 0.25, 0.5]),
        // Ears and quiff.
        part(Ball, SAND, [0.9, 3.6, 0.45], [0.45, 0.55, 0.25]).pair(),
        part(Cone, BONGO, [0.0, 4.3, 0.55], [0.5, 0.5, 0.5]).turned(25, 0, 0),
        part(Cone, BONGO, [0.2, 4.3, 0.25], [0.5, 0.45, 0.5]).turned(0, 0, -25).pair(),
    ],
    jaw: &[
        part(Ball, SAND, [0.0, 2.85, 1.0], [1.2, 0.45, 0.9]),
        part(Ball, MOUTH, [0.0, 3.0, 0.95], [1.0, 0.35, 0.75]),
    ],
    eyes: &[
        part(Ball, WHITE, [0.3, 3.75, 1.15], [0.45, 0.5, 0.25]).pair(),
        part(Ball, INK, [0.3, 3.75, 1.25], [0.3, 0.35, 0.15]).pair(),
        part(Ball, WHITE, [0.35, 3.8, 1.3], [0.1, 0.1, 0.1]).pair(),
    ],
    arm: &[
        part(Pill, BONGO, [0.0, -0.5, 0.0], [0.85, 1.2, 0.85]),
        part(Ball, BONGO, [0.0, -1.25, 0.0], [1.1, 1.5, 1.1]),
    ],
    hand: &[
        part(Plump, TINT, [0.0, 0.0, 0.0], [1.2, 1.1, 1.15]),
        part(Pill, TINT, [0.35, -0.2, 0.35], [0.4, 0.7, 0.45]).pair(),
        part(Pill, TINT, [0.0, -0.25, 0.4], [0.4, 0.7, 0.45]),
    ],
    leg: &[part(Ball, BONGO, [0.0, -0.35, 0.0], [0.95, 1.25, 1.05])],
    foot: &[part(Plump, PLUM, [0.0, 0.2, 0.2], [0.85, 0.4, 1.15])],
    key: &[],
    tail: &[],
    hand_colour: PLUM,
    neck_height: 3.1,
    eye_height: 3.75,
    shoulder: vec3(1.3, 2.85, 0.0),
    wrist: vec3(1.45, 0.85, 0.4),
    hip: vec3(0.55, 1.2, -0.25),
    load: vec3(0.0, 5.0, 0.1),
    wrist_limit: 1.48,
    wrist_clearance: 0.58,
};
