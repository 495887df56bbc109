//! What is drawn flat on the floor, and the dangers that it warns of.

use crate::models::{BOLT, CHARGE, CLOUD};
use crate::palette::*;
use core::f32::consts::FRAC_PI_4;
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

/// A target that fills as its moment comes, from 0 to 1. Its dark rim shows on any floor.
pub fn target(pen: &mut Pen, at: Vec2, swatch: u8, radius: f32, nearness: f32) {
    let place = &Place::on_ground(at);
    circle(pen, place, swatch, 0.25, radius, FILLED);
    circle(pen, place, swatch, 0.7, radius * nearness + 0.25 * (1.0 - nearness), FILLED);
    circle(pen, place, INK, 0.8, radius + 0.07, 0.34);
    circle(pen, place, swatch, 1.0, radius, 0.2);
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

/// Red knocks out, and violet only stuns or throws.
pub fn draw_hazard(pen: &mut Pen, hazard: &Hazard) {
    let (place, fuse) = (&Place::on_ground(hazard.at).yawed(FRAC_PI_4), hazard.fuse as f32);
    if hazard.is_wave() {
        circle(pen, place, VIOLET, 0.6, hazard.radius, 0.12);
        let front = hazard.front().max(fuse * 0.025) + 0.3;
        circle(pen, place, VIOLET, 0.95, front, 0.6);
        circle(pen, &place.moved(0.0, 0.25, 0.0), WHITE, 0.95, front, 0.18);
        return;
    }
    let is_deadly = hazard.peril == Peril::Lightning;
    let swatch = if is_deadly { RED } else { VIOLET };
    if fuse > 0.0 {
        target(pen, hazard.at, swatch, hazard.radius, ramp(100.0, 0.0, fuse));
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
