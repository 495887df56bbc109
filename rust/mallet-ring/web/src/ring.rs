//! The ring, which is a toy drum, and the table that it stands on.

use crate::marks::{FILLED, circle};
use crate::models::SCENERY;
use crate::palette::*;
use core::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use props::decal::Outline;
use props::model::Shape;
use props::motion::ramp;
use props::{Pen, Place};
use sim::math::{heading, sin};
use world::{Effect, Floor, Stage, World};

pub const PAINT: &str = include_str!(concat!(env!("OUT_DIR"), "/ring.glsl"));
/// The height of the table, below the floor.
pub const TABLE_TOP: f32 = -2.0;
/// How much of the table shows round the widest ring.
pub const MARGIN: f32 = 3.4;

/// `widest` is the radius that the ring began with.
pub fn draw_table(pen: &mut Pen, world: &World, widest: f32, time: f32) {
    let (half, top) = (widest + MARGIN, Place::ORIGIN.moved(0.0, TABLE_TOP, 0.0));
    // The drum's shadow is painted on it, unless the drum is hidden.
    (pen.style.wear, pen.style.variation) = (0.0, if is_hidden(world) { -0.01 } else { -2.0 - world.radius });
    pen.shadowless(|pen| {
        pen.solid(Shape::Patterned, TABLE, &top.moved(0.0, -0.1, 0.0), half, 0.1, half);
        pen.edging(TABLE_TOP + 0.15, half + 0.3, half + 0.3, [CREAM, WOOD]);
    });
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

fn is_hidden(world: &World) -> bool {
    world.stage == Stage::Hunt && world.has(Effect::Hidden)
}

pub fn draw_ring(pen: &mut Pen, world: &World, time: f32) {
    let &World { radius, next_radius, .. } = world;
    let (is_hidden, is_dark) = (is_hidden(world), world.stage == Stage::Hunt && world.has(Effect::Dark));
    let swatch = match () {
        () if is_dark => NIGHT,
        () if world.has(Effect::Ice) => ICE,
        () if world.has(Effect::Jelly) => PINK,
        () => FLOOR,
    };
    for (tile, &wear) in world.floor.0.iter().enumerate().filter(|&(_, &wear)| is_hidden || wear > 0) {
        let Some(middle) = Floor::middle(radius, tile) else { continue };
        let (is_cracked, wear) = (wear >= Floor::CRACKED, f32::from(wear));
        let (place, mut size) = (Place::on_ground(middle).yawed(heading(middle)), 0.0);
        if is_hidden {
            for fighter in world.fighters.iter().filter(|fighter| fighter.is_in()) {
                size = ramp(3.2, 2.2, fighter.at.distance(middle)).max(size);
            }
        } else {
            // It darkens with wear. Once cracked it lies loose in its hole, and shakes.
            let opacity = if is_cracked { 1.0 } else { wear * 0.003 };
            pen.outline(&place.moved(0.0, 0.02, 0.0), INK, opacity, Outline::new(0.45, FILLED));
            size = f32::from(is_cracked) * 0.9;
        }
        size *= ramp(215.0, 190.0, wear) * 0.97;
        let place = place.yawed(if is_cracked { sin(wear * 0.7) * 0.1 } else { 0.0 }).scaled(size, 1.0, size);
        if size > 0.0 {
            pen.solid(Shape::Plump, swatch, &place.moved(0.0, -0.1, 0.0), 1.0, 0.2, 1.0);
            for turn in [0.5, 1.8].into_iter().filter(|_| is_cracked) {
                pen.solid(Shape::Slab, INK, &place.yawed(turn), 0.9, 0.12, 0.06);
            }
        }
    }
    if is_hidden {
        return;
    }
    pen.style.variation = world.has(Effect::Fragile).into();
    pen.style.wear = if is_dark { 0.1 } else { 1.0 } * (1.0 - pen.style.variation);
    let wobble = if world.has(Effect::Jelly) { sin(time * 10.0) * 0.03 } else { 0.0 };
    pen.solid(Shape::Patterned, swatch, &Place::ORIGIN.moved(0.0, -0.1, 0.0).yawed(wobble), radius, 0.1, radius);
    draw_staves(pen, radius, 0.0, if is_dark { NIGHT } else { CREAM }, radius - next_radius, time);
}

/// The drum's side. As `fall` goes to 1 it bursts outward and sinks into the table. The `doomed` width of floor inside
/// it is striped.
pub fn draw_staves(pen: &mut Pen, radius: f32, fall: f32, second: u8, doomed: f32, time: f32) {
    let count = (radius * 1.7) as u32 * 2;
    let half_width = radius * 3.35 / count as f32;
    for stave in 0..count {
        let (is_even, edge) =
            (stave % 2 == 0, Place::ORIGIN.yawed(stave as f32 * TAU / count as f32).moved(0.0, 0.0, radius));
        let place = edge.moved(0.0, -0.95 - fall * 2.5, 0.1).hinged(-1.0, fall * 1.5, 0.0, 0.0);
        pen.solid(Shape::Soft, if is_even { RIM } else { second }, &place, half_width, 1.1, 0.45);
        // The far side's studs can't be seen.
        if is_even && edge.0.translation.element_sum() > 0.0 {
            pen.solid(Shape::Ball, GOLD, &place.moved(0.0, 0.1, 0.45), 0.25, 0.25, 0.15);
        }
        if doomed > 0.0 {
            let (swatch, height) = if is_even { (RED, 0.06) } else { (INK, 0.04) };
            pen.style.flash = 0.15 + sin(time * 12.0) * 0.15;
            pen.solid(Shape::Slab, swatch, &edge.moved(0.0, 0.0, doomed * -0.5), half_width, height, doomed * 0.5);
            pen.style.flash = 0.0;
        }
    }
}
