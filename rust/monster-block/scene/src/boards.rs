//! A sponsor's logo in the city, in place of its name. Boards take the logo's shape, as far as there is room.

use crate::palette::*;
use core::f32::consts::FRAC_PI_2;
use glam::Vec2;
use props::model::Shape;
use props::{Logo, Pen, Place};

/// Half a turn toward the camera, so that it reads well and still belongs to its street.
const TOWARD_EYE: f32 = 0.35;

/// Over the awning.
pub fn draw_fascia(pen: &mut Pen, logo: Logo, storey: &Place) {
    let half = Vec2::new(1.8, logo.within(1.8, 0.6).y.max(0.42));
    draw_board(pen, logo, &even(&storey.moved(0.0, 1.35, 2.2)).moved(0.0, half.y, 0.0), half);
}

pub fn draw_sign(pen: &mut Pen, logo: Logo, roof: &Place) {
    let half = logo.within(1.95, 1.15).max(Vec2::new(1.2, 0.55));
    let foot = even(&roof.moved(0.0, 0.0, 1.45));
    for side in [-0.65, 0.65] {
        pen.solid(Shape::Box, STEEL, &foot.moved(half.x * side, 0.6, -0.15), 0.08, 0.5, 0.08);
    }
    draw_board(pen, logo, &foot.moved(0.0, 0.75 + half.y, 0.0), half);
}

/// It stands on the roof's plinth.
pub fn draw_sculpture(pen: &mut Pen, logo: Logo, roof: &Place) {
    let (half, foot) = (logo.within(2.7, 1.7), even(roof).yawed(TOWARD_EYE));
    pen.solid(Shape::Soft, GLASS, &foot.moved(0.0, 0.4, 0.0), (half.x * 0.85).max(1.0), 0.22, 0.65);
    pen.logo_sculpture(&foot.moved(0.0, 0.55 + half.y, 0.0), half, 0.14 + half.y * 0.14);
}

/// On a post, facing the camera.
pub fn draw_placard(pen: &mut Pen, logo: Logo, foot: &Place) {
    let (half, foot) = (logo.within(1.15, 0.9).max(Vec2::new(0.8, 0.4)), foot.yawed(TOWARD_EYE * 2.0));
    pen.solid(Shape::Box, STEEL, &foot.moved(0.0, 1.5, -0.15), 0.1, 1.5, 0.1);
    draw_board(pen, logo, &foot.moved(0.0, 2.8 + half.y, 0.0), half);
}

/// A board along the roof, with the logo on both sides.
pub fn draw_on_car(pen: &mut Pen, logo: Logo, car: &Place) {
    let half = logo.within(1.0, 0.5).max(Vec2::new(0.55, 0.28));
    let board = car.moved(0.0, 1.17 + half.y, -0.1);
    pen.solid(Shape::Box, TRIM, &board, 0.1, half.y + 0.04, half.x + 0.04);
    for side in [-FRAC_PI_2, FRAC_PI_2] {
        pen.logo_panel(logo, &board.yawed(side).moved(0.0, 0.0, 0.12), half);
    }
}

/// A house is narrowed to fit its lot, and a logo mustn't be. It is still squashed with the house.
fn even(place: &Place) -> Place {
    let width = place.0.x_axis.length();
    place.scaled(1.0, (width / place.0.y_axis.length()).min(1.0), width / place.0.z_axis.length())
}

fn draw_board(pen: &mut Pen, logo: Logo, place: &Place, half: Vec2) {
    pen.solid(Shape::Box, YELLOW, place, half.x + 0.12, half.y + 0.12, 0.1);
    pen.logo_panel(logo, &place.moved(0.0, 0.0, 0.12), half);
}
