//! The depot itself: its floor, its back wall and the yard round it.

use crate::grid::{PITCH, is_lane, reach, storey};
use crate::models::{BARRELS, BEACON, CONE, TREE, VAN, WALL_BAY};
use crate::palette::*;
use core::f32::consts::FRAC_PI_2;
use glam::Vec2;
use props::model::Shape;
use props::{Pen, Place, Style};
use sim::math::sin;
use world::{Depot, World};

sim::named! {
    /// The lettering that the page paints.
    pub enum Word { Sponsor }
}

/// How far the yard reaches beyond the depot, to each side and toward the player.
pub const YARD_WIDTH: f32 = 4.2;
pub const YARD_DEPTH: f32 = 2.4;

/// How much further it reaches toward the player at home.
pub const FORECOURT: f32 = 18.0;

/// The top of the back wall.
fn eaves(depot: &Depot) -> f32 {
    if is_lane(depot) { storey(depot) * depot.height as f32 + 2.1 } else { 4.4 }
}

/// The top of the sign.
pub fn skyline(depot: &Depot) -> f32 {
    eaves(depot) + 1.9
}

/// `alarm` lights the beacons, `sign` raises the sign, and `forecourt` draws the yard out. Each is 0..=1.
pub fn draw(pen: &mut Pen, World { depot, .. }: &World, time: f32, alarm: f32, sign: f32, forecourt: f32) {
    let [x, z] = reach(depot).to_array();
    let at = |x, y, z| Place::ORIGIN.moved(x, y, z);
    let wall = -z - 0.9;

    // Behind the lane the wall is plain, in a stripe for each column, and has its windows over the highest crate.
    let eaves = eaves(depot);
    let plain = if is_lane(depot) { eaves - 3.1 } else { 0.0 };
    for column in 0..depot.width {
        let along = (column as f32 + 0.5) * PITCH - x;
        if is_lane(depot) {
            pen.style.flash = 0.3;
            pen.solid(Shape::Slab, GLASS + column as u8 % 2, &at(along, plain / 2.0, wall), 1.0, plain / 2.0, 0.2);
            pen.style.flash = 0.0;
        }
        if column % 2 == 0 {
            pen.model(&at(along + 1.0, plain, wall).scaled(1.0, (eaves - plain) / 4.4, 1.0), WALL_BAY);
        }
    }
    pen.style.variation = 1.2;
    pen.solid(Shape::Striped, ROOF, &at(0.0, eaves + 0.1, wall + 0.1).turned(0.3, 0.0, 0.0), x + 0.4, 0.12, 0.8);
    let sign = at(0.0, eaves + 1.1 * sign, wall).turned(-0.3, 0.0, 0.0).scaled(sign, sign, sign);
    if let Some(logo) = pen.logo() {
        let half = logo.within(3.2, 0.85).max(Vec2::new(1.3, 0.6));
        pen.solid(Shape::Soft, ROOF, &sign, half.x + 0.2, half.y + 0.16, 0.15);
        pen.logo_panel(logo, &sign.moved(0.0, 0.0, 0.18), half);
    } else {
        pen.solid(Shape::Soft, ROOF, &sign, 2.7, 0.8, 0.15);
        pen.word(&sign.moved(0.0, 0.0, 0.2), props::palette::AGAINST + ROOF, Word::Sponsor, 2.4, 0.6);
    }

    pen.style.variation = 0.8;
    for side in [-1.0, 1.0] {
        let (edge, yard) = (side * (x + 0.3), side * (x + 2.5));
        pen.solid(Shape::Striped, ORANGE, &at(edge, 0.05, 0.0).yawed(1.571), z + 0.5, 0.1, 0.2);
        pen.solid(Shape::Striped, ORANGE, &at(0.0, 0.05, side * (z + 0.3)), x + 0.1, 0.1, 0.2);
        pen.model(&at(yard, 0.0, wall + 0.2).turned(0.0, 0.0, sin(time * 1.3 + side) * 0.02), TREE);
        pen.model(&at(yard + side * 0.7, 0.0, z + 1.4), CONE);
        pen.style.tint = if alarm > 0.0 { RED } else { GLASS };
        pen.style.flash = alarm * 0.5;
        pen.model(&at(side * x, eaves, wall), BEACON);
        pen.style.flash = 0.0;
    }
    pen.style = Style::PLAIN;
    let bay = &at(x + 2.6, 0.0, z * 0.2 + 0.7);
    pen.model(bay, if is_lane(depot) { BARRELS } else { VAN });
    if let Some(logo) = pen.logo().filter(|_| !is_lane(depot)) {
        // The van's sides, and its roof, which is what shows in play.
        for side in [-FRAC_PI_2, FRAC_PI_2] {
            pen.logo_panel(logo, &bay.moved(0.0, 1.55, -0.6).yawed(side).moved(0.0, 0.0, 1.05), Vec2::new(1.15, 0.75));
        }
        pen.logo_panel(logo, &bay.moved(0.0, 2.57, -0.6).turned(-FRAC_PI_2, 0.0, 0.0), Vec2::new(0.78, 1.15));
    }
    pen.model(&at(-x - 2.4, 0.0, z * 0.2 + 0.6).yawed(z * 0.25), BARRELS);

    for tile in 0..depot.width * depot.depth {
        let (across, down) = (tile % depot.width, tile / depot.width);
        let place = at((across as f32 + 0.5) * PITCH - x, 0.02, (down as f32 + 0.5) * PITCH - z);
        pen.solid(Shape::Slab, FLOOR + ((across + down) % 2) as u8, &place, 0.97, 0.005, 0.97);
    }
    // Under the tiles, the yard is only their grout, since what is hidden would be shaded all the same.
    for line in 1..depot.width {
        pen.solid(Shape::Slab, YARD, &at(line as f32 * PITCH - x, 0.0, 0.0), 0.1, 0.005, z);
    }
    for line in 1..depot.depth {
        pen.solid(Shape::Slab, YARD, &at(0.0, 0.0, line as f32 * PITCH - z), x, 0.005, 0.1);
    }
    pen.shadowless(|pen| {
        let (width, more) = (YARD_WIDTH / 2.0, FORECOURT / 2.0 * forecourt);
        for side in [-1.0f32, 1.0] {
            let (flank, depth) = (at(side * (x + width - 0.2), -0.3, more), YARD_DEPTH / 2.0 + side.max(0.0) * more);
            pen.solid(Shape::Plump, YARD, &flank, width + 0.2, 0.3, z + YARD_DEPTH + more);
            pen.solid(Shape::Plump, YARD, &at(0.0, -0.3, side * (z + depth - 0.2)), x + 0.6, 0.3, depth + 0.2);
        }
        pen.edging(-0.2, x + YARD_WIDTH, z + YARD_DEPTH, [TRIM, WOOD]);
    });
}
