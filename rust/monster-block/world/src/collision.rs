//! Circles against the boxes of standing buildings. The narrowest street is wider than the widest monster, so a
//! monster touches one building at most, and one push resolves any contact exactly.

use crate::city::{Building, City, EDGE, PITCH};
use glam::Vec2;

/// The gap kept between a footprint and a wall.
pub const CLEARANCE: f32 = 0.05;

/// Walking at a wall within this sine of head-on doesn't slide along it.
const HEAD_ON: f32 = 0.3;
/// Head-on and further than this from the wall's middle, the monster slips toward the corner.
const SLIP_BEYOND: f32 = 1.2;
/// The share of its speed that the monster keeps along a wall.
const SLIDE_PACE: f32 = 0.85;

impl City {
    /// A standing building that the circle overlaps.
    pub fn touching(&self, centre: Vec2, radius: f32) -> Option<&Building> {
        // Most are ruled out by x alone, which makes a round much quicker to verify.
        let near = |building: &Building| (centre.x - building.centre.x).abs() < radius + PITCH / 4.0;
        self.buildings.iter().find(|building| near(building) && building.stands() && building.distance(centre) < radius)
    }

    /// The nearest place where the circle is on the platform and overlaps nothing. Its centre must be outside every box.
    pub fn push_out(&self, centre: Vec2, radius: f32) -> Vec2 {
        let centre = on_platform(centre, radius);
        self.touching(centre, radius).map_or(centre, |building| {
            let inward = building.offset_from(centre);
            centre + inward - inward.normalize_or_zero() * radius
        })
    }

    /// Where a circle ends up when it tries a step much shorter than its radius.
    pub fn slide(&self, from: Vec2, step: Vec2, radius: f32, slip_corners: bool) -> Vec2 {
        let mut step = step;
        if let Some(building) = self.touching(from + step, radius) {
            let along_wall = building.offset_from(from).normalize_or_zero().perp();
            let ahead = step.normalize_or_zero();
            let lean = ahead.dot(along_wall);
            let off_middle = (from - building.centre).dot(ahead.perp());
            let pace = step.length() * SLIDE_PACE;
            if lean.abs() > HEAD_ON {
                step = along_wall * pace.copysign(lean);
            } else if slip_corners && (off_middle.abs() > SLIP_BEYOND || along_wall.x * along_wall.y != 0.0) {
                step = along_wall * pace.copysign(off_middle);
            }
        } else if (from + step).abs().max_element() < EDGE - radius {
            return from + step;
        }
        self.push_out(from + step, radius)
    }

    /// How far a circle gets on a straight line before it would overlap a building.
    pub fn sweep(&self, from: Vec2, to: Vec2, radius: f32) -> Vec2 {
        const STEPS: u32 = 48;
        let step = (to - from) / STEPS as f32;
        let mut reached = from;
        for _ in 0..STEPS {
            if self.touching(reached + step, radius).is_some() {
                break;
            }
            reached += step;
        }
        reached
    }
}

/// The nearest place where the whole circle is on the platform.
pub fn on_platform(centre: Vec2, radius: f32) -> Vec2 {
    let limit = Vec2::splat(EDGE - radius);
    centre.max(-limit).min(limit)
}
