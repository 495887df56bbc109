//! Shows what the next claw, throw and grab would take.

use crate::palette::{GLASS, ORANGE, TRIM, YELLOW};
use props::Pen;
use props::camera::Camera;
use props::decal::Outline;
use props::place::{Place, above};
use sim::math::sin;
use world::World;

/// Just over the pavement.
const HEIGHT: f32 = 0.14;

pub fn draw(pen: &mut Pen, world: &World, camera: &Camera, time: f32) {
    let pulse = sin(time * 7.0) * 0.08;
    if let Some(car) = world.car_in_reach() {
        let (place, radius) = (Place::at(above(world.city.cars[car].position, HEIGHT)), 1.7 + pulse);
        pen.outline(&place.scaled(radius, 1.0, radius), YELLOW, 1.0, Outline::new(radius, 0.25));
    }
    for (target, swatch) in [(world.claw_target(), ORANGE), (world.throw_target(), YELLOW)] {
        let Some(lot) = target else { continue };
        let building = &world.city.buildings[lot];
        let half = building.half + 0.75 + pulse;
        pen.outline(
            &Place::at(above(building.centre, HEIGHT)).scaled(half.x, 1.0, half.y),
            swatch,
            1.0,
            Outline::new(0.7, 0.3),
        );

        // Its health, as a row of pips over the roof.
        let row = camera.overlay(above(building.centre, building.height() + 2.2));
        let scale = row.0.x_axis.length();
        let pips = building.full_health as f32;
        pen.outline(&row.scaled(pips * 0.33 + 0.14, 1.0, 0.44), GLASS, 0.92, Outline::new(0.44 * scale, 9.0));
        for pip in 0..building.full_health {
            let place = row.moved((pip as f32 * 2.0 + 1.0 - pips) * 0.33, 0.0, 0.0).scaled(0.27, 1.0, 0.27);
            let (swatch, opacity) = if pip < building.health { (swatch, 1.0) } else { (TRIM, 0.25) };
            pen.outline(&place, swatch, opacity, Outline::new(0.27 * scale, 9.0));
        }
    }
}
