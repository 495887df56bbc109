//! The ring, which is a toy drum, and the table that it stands on.

use crate::marks::{FILLED, circle};
use crate::models::{CRACKS, SCENERY};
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
pub fn draw_scenery(pen: &mut Pen, world: &World, widest: f32, time: f32) {
    let inset = widest + MARGIN - 2.1;
    // Each corner has a large one between two small. The near corner's are low, so that they hide nothing.
    for spot in 0..12 {
        let (corner, side) = (spot / 3, (spot % 3) as f32 - 1.0);
        let size = (1.5 - side.abs() * 0.55) * if corner == 0 { 0.55 } else { 1.0 };
        let corner = Place::ORIGIN.yawed(corner as f32 * FRAC_PI_2);
        let place = corner.moved(inset + side.min(0.0) * 3.1, TABLE_TOP, inset - side.max(0.0) * 3.1);
        circle(pen, &place, INK, 0.3, size * 1.6, -size * 0.8);
        let upright = Place::at(place.0.translation).turned(0.0, FRAC_PI_4, sin(time * 1.5 + spot as f32) * 0.03);
        pen.model(&upright.scaled(size, size, size), SCENERY[world.theme()]);
    }
}

/// The table and the drum. No large surface lies under another, since what is hidden would be shaded all the same.
pub fn draw_ring(pen: &mut Pen, world: &World, widest: f32, time: f32) {
    let &World { radius, next_radius, .. } = world;
    let is_hunt = world.stage == Stage::Hunt;
    let (is_hidden, is_dark) = (is_hunt && world.has(Effect::Hidden), is_hunt && world.has(Effect::Dark));
    // Four leaves make the table, round a square hole under the drum.
    let (half, hole) = ((widest + MARGIN) * 0.5, if is_hidden { 0.0 } else { radius * 0.35 });
    for leaf in 0..4 {
        // Each laps over those behind it, so that no seam shows.
        let height = TABLE_TOP - 0.1 - (leaf ^ leaf >> 1) as f32 * 0.02;
        let place = Place::ORIGIN.yawed(leaf as f32 * FRAC_PI_2).moved(half - hole, height, half + hole);
        pen.solid(Shape::Slab, TABLE, &place, half + hole + 0.1, 0.1, half - hole + 0.1);
    }
    pen.edging(TABLE_TOP + 0.1, half * 2.0 + 0.2, half * 2.0 + 0.2, [CREAM, WOOD]);

    let swatch = match () {
        () if is_dark => NIGHT,
        () if world.has(Effect::Ice) => ICE,
        () if world.has(Effect::Jelly) => PINK,
        () => FLOOR,
    };
    for (tile, &wear) in world.floor.0.iter().enumerate() {
        let Some(middle) = Floor::middle(radius, tile) else { continue };
        let (is_cracked, wear) = (wear >= Floor::CRACKED, f32::from(wear));
        let (place, mut size) = (Place::on_ground(middle).yawed(heading(middle)), 0.0);
        if is_hidden {
            for fighter in world.fighters.iter().filter(|fighter| fighter.is_in()) {
                size = ramp(3.0, 2.5, fighter.at.distance(middle)).max(size);
            }
        } else if wear > 20.0 {
            // It darkens with wear. Once cracked it lies loose in its hole, and shakes.
            size = f32::from(is_cracked) * 0.8;
            pen.outline(&place, INK, (wear * 0.003 + size).min(1.0), Outline::new(0.4, FILLED));
        }
        size *= ramp(215.0, 190.0, wear);
        if size > 0.0 {
            let place = place.yawed(sin(wear) * 0.1).scaled(size, 0.1, size);
            pen.solid(Shape::Plump, swatch, &place, 1.0, 1.0, 1.0);
            if is_cracked {
                pen.model(&place, CRACKS);
            }
        }
    }
    if is_hidden {
        return;
    }
    let is_fragile = world.has(Effect::Fragile);
    pen.style.variation = f32::from(is_fragile) * 0.25;
    pen.style.wear = if is_dark || is_fragile { 0.1 } else { 1.0 };
    pen.solid(Shape::Patterned, swatch, &Place::ORIGIN.moved(0.0, -0.12, 0.0), radius, 0.1, radius);
    // It would cover the tiles that wear through, and shine in the dark.
    if let Some(logo) = pen.logo().filter(|_| !is_dark && !is_fragile) {
        let middle = Place::ORIGIN.moved(0.0, -0.015, 0.0).turned(-FRAC_PI_2, FRAC_PI_4, 0.0).scaled(1.0, 1.0, 0.25);
        pen.logo_disc(logo, &middle, radius * 0.45);
    }
    draw_staves(pen, radius, 0.0, if is_dark { NIGHT } else { CREAM }, radius - next_radius, time);
}

/// The drum's side. As `fall` goes to 1 it bursts outward and sinks into the table. The `doomed` width of floor inside
/// it throbs red.
pub fn draw_staves(pen: &mut Pen, radius: f32, fall: f32, second: u8, doomed: f32, time: f32) {
    let count = (radius * 1.7) as u32 * 2;
    let half_width = radius * 3.35 / count as f32;
    for stave in 0..count {
        let edge = Place::ORIGIN.yawed(stave as f32 * TAU / count as f32).moved(0.0, 0.0, radius);
        let place = edge.moved(0.0, -0.95 - fall * 2.5, 0.1).hinged(-1.0, fall * 1.5, 0.0, 0.0);
        pen.solid(Shape::Soft, if stave % 2 == 0 { RIM } else { second }, &place, half_width, 1.1, 0.45);
        // The far side's studs can't be seen, and the sunny side has no shadow.
        let outward = edge.0.z_axis;
        if stave % 2 == 0 && outward.x + outward.z > 0.0 {
            pen.solid(Shape::Ball, GOLD, &place.moved(0.0, 0.1, 0.45), 0.25, 0.25, 0.15);
        }
        if outward.x > 0.45 {
            circle(pen, &edge.moved(0.0, TABLE_TOP, 0.5), INK, outward.x - 0.45, 2.1, -2.1);
        }
        if doomed > 0.0 {
            pen.style.flash = 0.15 + sin(time * 12.0) * 0.15;
            pen.solid(Shape::Slab, RED, &edge.moved(0.0, 0.0, doomed * -0.5), half_width, 0.05, doomed * 0.5);
            pen.style.flash = 0.0;
        }
    }
}
