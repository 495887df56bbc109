//! The colours, the models and how they move. A part is `part(shape, colour, centre, size)`.

use core::f32::consts::TAU;
use glam::Vec2;
use props::model::{Model, Shape::*, part};
use props::motion::{chase, ramp, wobble};
use props::{Beat, Pen, Place, decal::Outline, place::above};
use sim::{Status, math::heading, math::sin, math::wrap};
use world::{EDGE, SPEED, World};

props::swatches! {
    CREAM = "trim" "#fbf0d8", INK = "ink" "#1f2729", CHICK = "chick" "#ffd95a", ORANGE = "highlight" "#fb7a2c",
    GOLD = "star" "#ffc928", GRASS = "grass" "#9cc46c", LEAF = "leaf" "#549a58", WOOD = "platform" "#d3a468",
    ROSE = "flower" "#ee8f8a", BLUE = "key" "#4b9fe6", MOWN = "mown" "#aed27c",
}

const BODY: Model = &[
    part(Ball, CHICK, [0.0, 1.35, 0.0], [2.2, 1.9, 2.3]),
    part(Cone, CHICK, [0.0, 1.4, -1.2], [0.9, 0.9, 0.5]).turned(-70, 0, 0),
];
const HEAD: Model = &[
    part(Ball, CHICK, [0.0, 2.65, 0.3], [1.9, 1.7, 1.75]),
    part(Cone, ORANGE, [0.0, 2.55, 1.35], [0.65, 0.55, 0.45]).turned(90, 0, 0),
    part(Ball, ROSE, [0.65, 2.45, 0.85], [0.35, 0.25, 0.25]).pair(),
    part(Ball, ORANGE, [0.15, 3.6, 0.35], [0.25, 0.6, 0.35]).turned(0, 0, -25).pair(),
];
const EYES: Model = &[part(Ball, INK, [0.4, 0.0, 1.0], [0.3, 0.4, 0.2]).pair()];
const WING: Model = &[part(Ball, GOLD, [0.1, -0.4, 0.0], [0.35, 1.1, 1.2])];
const FOOT: Model = &[part(Ball, ORANGE, [0.5, 0.15, 0.3], [0.7, 0.35, 1.1])];
const KEY: Model = &[
    part(Tube, BLUE, [0.0, 0.4, 0.0], [0.2, 1.0, 0.2]),
    part(Ball, BLUE, [0.35, 1.1, 0.0], [0.75, 0.75, 0.25]).pair(),
];
const STAR_POINT: Model = &[part(Cone, GOLD, [0.0, 0.5, 0.0], [0.85, 1.0, 0.55])];
const TREE: Model = &[
    part(Tube, WOOD, [0.0, 0.6, 0.0], [0.35, 1.2, 0.35]),
    part(Ball, LEAF, [0.0, 1.8, 0.0], [1.9, 1.9, 1.9]),
    part(Ball, ROSE, [0.6, 2.1, 0.6], [0.4, 0.4, 0.4]).pair(),
];
const FLOWER: Model =
    &[part(Ball, LEAF, [0.0, 0.1, 0.0], [1.2, 0.8, 1.0]), part(Ball, ROSE, [0.2, 0.55, 0.0], [0.4, 0.3, 0.4])];

pub fn draw_meadow(pen: &mut Pen, world: &World, time: f32) {
    for star in world.stars {
        let place = Place::at(above(star, 1.5 + sin(time * 3.0 + star.x) * 0.2)).yawed(0.7 + sin(time * 2.0) * 0.6);
        pen.outline(&Place::at(above(star, 0.05)), CREAM, 0.8, Outline::new(1.0, 0.15));
        (0..5).for_each(|point| pen.model(&place.turned(0.0, 0.0, point as f32 * TAU / 5.0), STAR_POINT));
    }
    for spot in 0..16 {
        let tile = Vec2::new((spot % 4) as f32 - 1.5, (spot / 4) as f32 - 1.5) * EDGE * 0.55;
        pen.solid(Slab, [GRASS, MOWN][(spot + spot / 4) % 2], &Place::at(above(tile, 0.01)), 2.2, 0.0002, 2.2);
        let side = Place::ORIGIN.yawed((spot / 4) as f32 * TAU / 4.0);
        let place = side.moved(((spot % 4) as f32 / 2.0 - 1.0) * (EDGE + 1.6), 0.0, EDGE + 1.6);
        // No tree stands in the near corner, where it would hide the game.
        let plant = if spot % 4 == 0 && spot != 4 { TREE } else { FLOWER };
        pen.model(&place.turned(sin(time * 1.5 + spot as f32) * 0.04, spot as f32, 0.0), plant);
    }
    pen.platform(EDGE + 2.5, [GRASS, CREAM, WOOD]);
}

#[derive(Default)]
pub struct Chick {
    pub position: Vec2,
    pub heading: f32,
    /// The share of walking speed.
    pub pace: f32,
    pub time: f32,
    /// When it last had something to flap about.
    pub excited_at: f32,
}

impl Chick {
    pub fn follow(&mut self, world: &World, &Beat { seconds, between_ticks, .. }: &Beat) {
        let playing = world.status == Status::Playing;
        let (velocity, facing) = if playing { (world.velocity, world.facing) } else { (Vec2::ZERO, Vec2::ONE) };
        self.time += seconds;
        self.position = world.position + velocity * between_ticks;
        self.pace = (velocity.length() / SPEED).min(3.0);
        self.heading += wrap(heading(facing) - self.heading) * chase(20.0, seconds);
    }

    pub fn draw(&self, pen: &mut Pen) {
        let &Self { time, pace, .. } = self;
        let (step, joy) = (sin(time * 18.0) * pace.min(1.0), wobble(time - self.excited_at, 0.6));
        let root = Place::at(above(self.position, step.abs() * 0.2)).yawed(self.heading);
        let body = root.squashed(sin(time * 3.0) * 0.025 + joy * 0.15).hinged(1.0, pace * 0.15, 0.0, step * 0.12);
        let head = body.hinged(2.0, -0.15, sin(time * 1.1) * 0.3, sin(time * 1.7) * 0.1);
        pen.style.hero = true;
        pen.model(&body, BODY);
        pen.model(&head, HEAD);
        pen.model(&head.moved(0.0, 2.85, 0.0).scaled(1.0, ramp(1.01, 0.98, sin(time * 2.0)), 1.0), EYES);
        pen.model(&body.moved(0.0, 1.8, -0.8).turned(-1.0, 0.0, 0.0).yawed(time * 4.0), KEY);
        for side in [-1.0, 1.0] {
            let flap = 0.25 + joy.abs() * 1.6 + step.abs() * 0.4;
            pen.model_on_side(&body.moved(side, 1.85, 0.0).turned(0.0, 0.0, side * flap), WING, side);
            pen.model_on_side(&root.moved(0.0, 0.0, side * step * 0.5), FOOT, side);
        }
    }
}
