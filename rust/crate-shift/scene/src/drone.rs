//! The crane, which is a wind-up drone. It carries the next object to its column, and waits there.

use crate::grid::{foot, storey};
use crate::models::{CLAW, DRONE, ROTOR};
use crate::stock::draw_object;
use glam::Vec3A;
use props::motion::{chase, fade};
use props::{Pen, Place};
use sim::math::sin;
use world::World;

#[derive(Clone, Copy)]
pub struct Drone {
    /// Of the foot of what it carries.
    pub position: Vec3A,
    /// Seconds since it last let go.
    pub dropped: f32,
}

fn post(World { depot, crane, .. }: &World) -> Vec3A {
    foot(depot, depot.top(crane.column) + depot.up)
}

impl Drone {
    pub fn new(world: &World) -> Self {
        Self { position: post(world), dropped: 9.0 }
    }

    pub fn advance(&mut self, world: &World, seconds: f32) {
        self.dropped += seconds;
        self.position = self.position.lerp(post(world), chase(14.0, seconds));
    }

    /// What it carries is small and askew, so that it hides little and isn't taken for something at rest.
    pub fn draw(&self, pen: &mut Pen, world: &World, time: f32) {
        let (lean, opened) = ((post(world) - self.position) * 0.04, fade(self.dropped, 0.35));
        let size = 0.56 * (1.0 - opened);
        let hook = Place::at(self.position)
            .moved(0.0, storey(&world.depot) * 0.6 + sin(time * 3.0) * 0.08 + opened * 0.5, 0.0)
            .turned(lean.z, 0.0, sin(time * 2.0) * 0.04 - lean.x);
        let load = hook.yawed(0.6).scaled(size, size, size).moved(0.0, -storey(&world.depot), 0.0);
        draw_object(pen, &world.depot, &load, world.crane.next, time, false);
        let body = hook.scaled(0.66, 0.66, 0.66).moved(0.0, 0.1, 0.0);
        pen.model(&body, DRONE);
        pen.model(&body.yawed(time * 25.0), ROTOR);
        for side in [-1.0, 1.0] {
            pen.model_on_side(&body.turned(0.0, 0.0, side * opened * 0.8), CLAW, side);
        }
    }
}
