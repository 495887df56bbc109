//! Munch's tail: a chain of circles that bends away from walls and from the platform's edge. It never pushes back on
//! the body, so a monster with a tail moves just as one without.

use crate::city::City;
use crate::collision::{CLEARANCE, on_platform};
use crate::footprints::TAIL_RADII;
use glam::Vec2;
use sim::math::{direction, wrap};

pub const JOINTS: usize = TAIL_RADII.len();
/// From the body's centre to the first joint, and from each joint to the next.
pub const LINK: f32 = 0.68;

/// Radians between the headings tried for a joint that is blocked.
const SEARCH_STEP: f32 = 0.04;

#[derive(Clone, Copy, Default)]
pub struct Tail {
    /// The heading of each link, from the root outward.
    pub headings: [f32; JOINTS],
    pub joints: [Vec2; JOINTS],
}

impl Tail {
    /// Each link turns by `follow` (0..=1) of the way to lying `curl` radians off the link before it, then by as
    /// little more as frees it. Folding back is always free, since the circles shrink toward the tip.
    pub fn trail(&mut self, city: &City, body: Vec2, heading: f32, curl: f32, follow: f32) {
        let (mut from, mut parent) = (body, heading + core::f32::consts::PI);
        for (link, radius) in TAIL_RADII.iter().enumerate() {
            let last = self.headings[link];
            let wanted = if link == 0 { parent } else { last + wrap(parent + curl - last) * follow };
            let mut turn: f32 = 0.0;
            let joint = loop {
                let joint = from + direction(wanted + turn) * LINK;
                let free = city.touching(joint, radius + CLEARANCE).is_none() && on_platform(joint, *radius) == joint;
                if free || turn > 3.2 {
                    break joint;
                }
                turn = if turn > 0.0 { -turn } else { SEARCH_STEP - turn };
            };
            (from, parent) = (joint, wanted + turn);
            self.headings[link] = parent;
            self.joints[link] = joint;
        }
    }
}
