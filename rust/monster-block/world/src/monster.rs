//! How a monster walks and turns. The three differ only in their footprints, so a challenge is fair.

use crate::Kind;
use crate::city::City;
use crate::collision::CLEARANCE;
pub use crate::footprints::TAIL_RADII;
use crate::rules::SPEED;
use glam::Vec2;
use sim::TICK_MS;
use sim::math::{clamp, heading, wrap};

/// The share of the way to the wanted velocity that one tick covers.
const GRIP: f32 = 0.2;
const ICE_GRIP: f32 = 0.028;
/// Radians a tick.
const TURN_RATE: f32 = 0.24;

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub position: Vec2,
    /// Units a tick.
    pub velocity: Vec2,
    /// Radians in -π..=π: 0 faces +z, and π/2 faces +x.
    pub heading: f32,
    /// How near its centre may come to a wall.
    pub radius: f32,
    /// The index of the car in its hands.
    pub holding: Option<usize>,
}

impl Monster {
    pub(crate) fn new(kind: Kind, position: Vec2) -> Self {
        let radius = kind.body_radius() + CLEARANCE;
        Self { position, velocity: Vec2::ZERO, heading: 0.0, radius, holding: None }
    }

    /// `pace` is a direction, as long as the share of full speed that is wanted.
    pub(crate) fn walk(&mut self, city: &City, pace: Vec2, on_ice: bool, slip_corners: bool) {
        let wanted = pace * (SPEED * TICK_MS as f32 / 1000.0);
        self.velocity += (wanted - self.velocity) * if on_ice { ICE_GRIP } else { GRIP };
        if pace == Vec2::ZERO && self.velocity.length() < 0.001 {
            self.velocity = Vec2::ZERO;
        }
        self.position = city.slide(self.position, self.velocity, self.radius, slip_corners);
    }

    pub(crate) fn turn_toward(&mut self, direction: Vec2) {
        if direction != Vec2::ZERO {
            let turn = wrap(heading(direction) - self.heading);
            self.heading = wrap(self.heading + clamp(turn * 0.3, -TURN_RATE, TURN_RATE));
        }
    }
}
