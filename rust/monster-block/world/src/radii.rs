//! How wide the rules take each monster to be. Play depends on it, so it is frozen with the rules' version, and the art
//! must fit inside it. `footprints.rs` is measured from the art, and no rule reads it.

use crate::{Kind, footprints};

/// In the order of `Kind`. A new monster adds one, and changes none.
const BODY_RADII: [f32; Kind::ALL.len()] = [2.3, 2.3, 2.1];

impl Kind {
    pub fn body_radius(self) -> f32 {
        BODY_RADII[self as usize]
    }
}

pub fn holds_the_art(kind: Kind) -> bool {
    footprints::BODY_RADII[kind as usize] <= BODY_RADII[kind as usize]
}
