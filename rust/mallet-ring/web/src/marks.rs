//! What is drawn flat on the floor, and the dangers that it warns of.

use crate::models::{BOLT, CHARGE, CLOUD};
use crate::palette::*;
use core::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use glam::Vec2;
use props::decal::Outline;
use props::motion::ramp;
use props::{Pen, Place, Style};
use sim::math::sin;
use world::{Hazard, Peril};

/// As a width, it fills the circle.
pub const FILLED: f32 = 99.0;

/// A circle on the level of a place's origin. A negative `width` gives a blot whose edge fades over that much.
pub fn circle(pen: &mut Pen, place: &Place, swatch: u8, opacity: f32, radius: f32, width: f32) {
    let (corner, line) = (radius * place.0.x_axis.length(), if width < 0.0 { FILLED } else { width });
    let outline = Outline { feather: -width.min(0.0), ..Outline::new(corner, line) };
    pen.outline(&place.moved(0.0, 0.2, 0.0).scaled(radius, 1.0, radius), swatch, opacity, outline);
}

/// What knocks out has an unbroken rim and a cross. It fills as its moment comes, from 0 to 1.
pub fn deadly_mark(pen: &mut Pen, at: Vec2, radius: f32, nearness: f32) {
    let place = &Place::on_ground(at);
    fill(pen, place, RED, radius, nearness);
    // Two dark bars, and then two thinner pale ones.
    for bar in 0..4 {
        let (swatch, half_width) = if bar < 2 { (INK, 0.24) } else { (WHITE, 0.12) };
        let place = place.moved(0.0, 0.2, 0.0).yawed(bar as f32 * FRAC_PI_2).scaled(radius - 0.1, 1.0, half_width);
        pen.outline(&place, swatch, 1.0, Outline::new(0.1, FILLED));
    }
    circle(pen, place, INK, 0.8, radius + 0.07, 0.34);
    circle(pen, place, RED, 1.0, radius, 0.2);
}

/// What only stuns or throws has a rim of beads. Their dark edges show on any floor.
fn beads(pen: &mut Pen, place: &Place, radius: f32) {
    let count = (radius * 3.0) as u32 + 5;
    for bead in 0..count {
        let place = &place.yawed(bead as f32 * TAU / count as f32).moved(0.0, 0.0, radius - 0.2);
        circle(pen, place, INK, 0.8, 0.34, FILLED);
        circle(pen, place, VIOLET, 1.0, 0.24, FILLED);
    }
}

fn fill(pen: &mut Pen, place: &Place, swatch: u8, radius: f32, nearness: f32) {
    circle(pen, place, swatch, 0.25, radius, FILLED);
    circle(pen, place, swatch, 0.7, radius * nearness + 0.25 * (1.0 - nearness), FILLED);
}

/// A chevron that points down the screen, for a place that faces the eye.
pub fn arrow(pen: &mut Pen, place: &Place) {
    for (swatch, half_width) in [(INK, 0.4), (GOLD, 0.26)] {
        for side in [-FRAC_PI_4, FRAC_PI_4] {
            let bar = place.moved(0.0, 0.0, 0.3).yawed(side).moved(0.0, 0.0, -0.4);
            let outline = Outline::new(half_width * place.0.x_axis.length(), FILLED);
            pen.outline(&bar.scaled(half_width, 1.0, half_width + 0.4), swatch, 1.0, outline);
        }
    }
}

pub fn draw_hazard(pen: &mut Pen, hazard: &Hazard) {
    let (place, fuse) = (&Place::on_ground(hazard.at).yawed(FRAC_PI_4), hazard.fuse as f32);
    if hazard.is_wave() {
        beads(pen, place, hazard.radius);
        let front = hazard.front().max(fuse * 0.025) + 0.3;
        circle(pen, place, VIOLET, 0.95, front, 0.6);
        circle(pen, &place.moved(0.0, 0.25, 0.0), WHITE, 0.95, front, 0.18);
        return;
    }
    let is_deadly = hazard.peril == Peril::Lightning;
    let swatch = if is_deadly { RED } else { VIOLET };
    let nearness = ramp(100.0, 0.0, fuse);
    if fuse > 0.0 && is_deadly {
        deadly_mark(pen, hazard.at, hazard.radius, nearness);
    } else if fuse > 0.0 {
        fill(pen, place, VIOLET, hazard.radius, nearness);
        beads(pen, place, hazard.radius);
    }
    pen.style.tint = if is_deadly { NIGHT } else { STEEL };
    if hazard.peril != Peril::Charge {
        pen.model(place, CLOUD);
        (pen.style.tint, pen.style.flash) = (swatch, 0.25);
        if fuse <= 0.0 {
            pen.model(place, BOLT);
        }
    } else if fuse > 0.0 {
        pen.model(&place.squashed(sin(fuse * 0.4) * 0.15), CHARGE);
    }
    pen.style = Style::PLAIN;
}
