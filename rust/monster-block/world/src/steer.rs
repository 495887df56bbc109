//! Turns "go there" into ordinary input, walking round any building in the way. The mouse plays through it.

use crate::city::{EDGE, PITCH};
use crate::rules::CLAW_REACH;
use crate::{Input, World};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Walk to this point.
    Ground(Vec2),
    /// Walk up to this building and claw it.
    Building(usize),
}

/// Near enough to a point to stop.
const ARRIVED: f32 = 0.5;

impl World {
    /// Sets the walk, and the claw and aim if the goal is a building. Leaves the rest of the input as it is.
    pub fn steer(&self, goal: Goal, input: &mut Input) {
        let (position, radius) = (self.monster.position, self.monster.radius);
        let (point, arrived) = match goal {
            Goal::Ground(point) => {
                let point = self.city.push_out(point, radius);
                (point, (point - position).length() < ARRIVED)
            }
            Goal::Building(lot) => {
                let building = &self.city.buildings[lot];
                let distance = building.distance(position);
                input.aim = Some(lot);
                input.claw_held |= distance <= CLAW_REACH;
                (building.centre, distance < radius + ARRIVED)
            }
        };
        input.walk = if arrived { Vec2::ZERO } else { (point - position).normalize_or_zero() };

        if let Some(obstacle) = self.city.touching(position, radius + 0.2) {
            let inward = obstacle.offset_from(position).normalize_or_zero();
            if inward.dot(input.walk) > 0.1 {
                // There is no way behind a building on the verge, so it counts as reaching out to the platform's edge.
                let reach_out = |along: f32| if along.abs() > 1.75 * PITCH { EDGE.copysign(along) } else { along };
                let pivot = obstacle.centre.map(reach_out);
                let shorter_way = (point - pivot).perp_dot(position - pivot);
                input.walk = inward.perp() * 1f32.copysign(shorter_way);
            }
        }
    }
}
