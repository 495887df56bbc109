//! Shows what the next claw, throw and grab would take, and what a landmark or a tank would take with it.

use crate::building::label_height;
use crate::palette::{GLASS, ORANGE, TRIM, YELLOW};
use glam::Vec2;
use props::Pen;
use props::camera::Camera;
use props::decal::{Outline, TIMES};
use props::place::{Place, above};
use sim::math::{heading, sin};
use world::World;
use world::city::{Building, BuildingKind};
use world::rules::{BURST_BONUS, FALL_BONUS};

/// Just over the pavement.
const HEIGHT: f32 = 0.14;

/// The landmark that is falling, or else the landmark or tank that the next claw or throw would hit, with its blow.
pub fn threat(world: &World) -> Option<(&Building, Vec2)> {
    let buildings = &*world.city.buildings;
    if let Some(falling) = buildings.iter().find(|building| building.fuse > 0 && building.is_landmark()) {
        return Some((falling, falling.blow));
    }
    let aimed = |target: Option<usize>, from: Vec2| {
        let building = &buildings[target?];
        (building.kind != BuildingKind::House).then(|| (building, building.blow_from(from)))
    };
    aimed(world.claw_target(), world.monster.position).or(aimed(world.throw_target(), world.landing()))
}

/// The ground that it would cover, and the bonus over each building there.
fn draw_threat(pen: &mut Pen, world: &World, camera: &Camera, source: &Building, blow: Vec2) {
    let (length, radius) = source.havoc();
    let middle = Place::at(above(source.centre + blow * (length / 2.0), HEIGHT));
    let place = middle.yawed(heading(blow)).scaled(radius, 1.0, length / 2.0 + radius);
    pen.outline(&place, ORANGE, 0.45, Outline::new(radius, 9.0));
    pen.outline(&place, YELLOW, 1.0, Outline::new(radius, 0.3));
    let bonus = if source.is_landmark() { FALL_BONUS } else { BURST_BONUS };
    for other in &world.city.buildings {
        if source.threatens(blow, other) {
            pen.number(&camera.overlay(above(other.centre, label_height(other) + 1.0)), YELLOW, 1.0, TIMES, bonus);
        }
    }
}

pub fn draw(pen: &mut Pen, world: &World, camera: &Camera, time: f32) {
    let pulse = sin(time * 7.0) * 0.08;
    if let Some(car) = world.car_in_reach() {
        let (place, radius) = (Place::at(above(world.city.cars[car].position, HEIGHT)), 1.7 + pulse);
        pen.outline(&place.scaled(radius, 1.0, radius), YELLOW, 1.0, Outline::new(radius, 0.25));
    }
    if let Some((source, blow)) = threat(world) {
        draw_threat(pen, world, camera, source, blow);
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
        let row = camera.overlay(above(building.centre, label_height(building) + 2.2));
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
