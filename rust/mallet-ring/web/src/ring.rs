//! The ring, which is a toy drum, and the table that it stands on.

use crate::marks::circle;
use crate::models::SCENERY;
use crate::palette::*;
use core::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use props::model::Shape;
use props::motion::ramp;
use props::place::above;
use props::{Pen, Place};
use sim::math::sin;
use world::{Effect, Floor, Stage, World};

pub const PAINT: &str = include_str!(concat!(env!("OUT_DIR"), "/ring.glsl"));
/// The height of the table, below the floor.
pub const TABLE_TOP: f32 = -2.0;
/// How much of the table shows round the widest ring.
pub const MARGIN: f32 = 3.4;

/// `widest` is the radius that the ring began with.
pub fn draw_table(pen: &mut Pen, world: &World, widest: f32, time: f32) {
    let (half, top) = (widest + MARGIN, Place::ORIGIN.moved(0.0, TABLE_TOP, 0.0));
    for (swatch, overhang, middle, depth) in [(TABLE, 0.0, -0.3, 0.3), (CREAM, 0.5, -0.5, 0.3), (WOOD, 0.3, -1.4, 1.0)]
    {
        pen.solid(Shape::Plump, swatch, &top.moved(0.0, middle, 0.0), half + overhang, depth, half + overhang);
    }
    // Each corner has a large one between two small. The near corner's are low, so that they hide nothing.
    for spot in 0..12 {
        let (corner, side) = (spot / 3, (spot % 3) as f32 - 1.0);
        let size = (1.5 - side.abs() * 0.55) * if corner == 0 { 0.55 } else { 1.0 };
        let corner = top.yawed(corner as f32 * FRAC_PI_2);
        let place = corner.moved(half - 2.4 + side.min(0.0) * 3.4, 0.0, half - 2.4 - side.max(0.0) * 3.4);
        circle(pen, &place, INK, 0.3, size * 1.8, -size);
        let upright = Place::at(place.0.translation).turned(0.0, FRAC_PI_4, sin(time * 1.5 + spot as f32) * 0.03);
        pen.model(&upright.scaled(size, size, size), SCENERY[world.theme()]);
    }
}

pub fn draw_ring(pen: &mut Pen, world: &World, time: f32) {
    let &World { radius, next_radius, .. } = world;
    let is_hunt = world.stage == Stage::Hunt;
    let (is_hidden, is_dark) = (is_hunt && world.has(Effect::Hidden), is_hunt && world.has(Effect::Dark));
    let swatch = match () {
        () if is_dark => NIGHT,
        () if world.has(Effect::Ice) => ICE,
        () if world.has(Effect::Jelly) => PINK,
        () => FLOOR,
    };
    if is_hidden || world.has(Effect::Fragile) {
        for (tile, &wear) in world.floor.0.iter().enumerate() {
            let Some(middle) = Floor::middle(radius, tile) else { continue };
            let (wear, mut size) = (f32::from(wear), f32::from(!is_hidden));
            for fighter in world.fighters.iter().filter(|fighter| fighter.is_in()) {
                size = size.max(ramp(3.4, 2.2, fighter.at.distance(middle)));
            }
            // It pales with wear. Once cracked it shakes, and has a cross on it. Neighbours overlap, each at its own height.
            let (is_cracked, fall) = (wear >= Floor::CRACKED.into(), ramp(Floor::GONE.into(), 230.0, wear));
            let (shake, layer) = (if is_cracked { sin(wear) * 0.06 } else { 0.0 }, (tile % 5) as f32);
            let place = Place::at(above(middle, layer * -0.008 - fall * 2.0)).turned(shake, layer, 0.0);
            size *= 1.1 - fall * 1.1;
            if size > 0.0 {
                pen.style.wear = wear * 0.008 + layer * 0.08;
                pen.solid(Shape::Patterned, swatch, &place, size, 0.002, size);
            }
            for turn in [0.0, 1.2].into_iter().filter(|_| is_cracked && size > 0.0) {
                pen.solid(Shape::Slab, INK, &place.yawed(turn), size * 0.8, 0.05, 0.07);
            }
        }
    } else {
        pen.style.wear = if is_dark { 0.1 } else { 1.0 };
        let wobble = if world.has(Effect::Jelly) { sin(time * 10.0) * 0.015 } else { 0.0 };
        let place = Place::ORIGIN.moved(0.0, -0.1, 0.0).turned(0.0, FRAC_PI_4 + wobble * 2.0, 0.0);
        pen.solid(Shape::Patterned, swatch, &place, radius, 0.1, radius);
    }
    if is_hidden {
        return;
    }
    circle(pen, &Place::ORIGIN.moved(0.4, TABLE_TOP, -0.3), INK, 0.55, radius + 2.0, -2.2);
    if next_radius < radius {
        circle(pen, &Place::ORIGIN, RED, 0.6 + sin(time * 12.0) * 0.2, radius + 0.6, radius + 0.6 - next_radius);
    }
    draw_staves(pen, radius, 0.0, if is_dark { NIGHT } else { CREAM });
}

/// The drum's side. As `fall` goes to 1 it bursts outward and sinks into the table.
pub fn draw_staves(pen: &mut Pen, radius: f32, fall: f32, second: u8) {
    let count = (radius * 1.7) as u32 * 2;
    for stave in 0..count {
        let place = Place::ORIGIN.yawed(stave as f32 * TAU / count as f32).moved(0.0, -0.95 - fall * 2.5, radius + 0.1);
        let place = place.hinged(-1.0, fall * 1.5, 0.0, 0.0);
        pen.solid(
            Shape::Soft,
            if stave % 2 == 0 { RIM } else { second },
            &place,
            radius * 3.35 / count as f32,
            1.1,
            0.45,
        );
        if stave % 2 == 0 {
            pen.solid(Shape::Ball, GOLD, &place.moved(0.0, 0.1, 0.45), 0.25, 0.25, 0.15);
        }
    }
}
