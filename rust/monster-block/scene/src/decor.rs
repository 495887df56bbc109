//! Life that has no part in the rules: trees, lamps, boats, walkers, birds and weather. What the monster treads on
//! squashes and springs back.

use crate::boards::draw_placard;
use crate::ground::PAVEMENT_HALF;
use crate::models::street::{BOAT, FIR, FOUNTAIN, LAMP, TREE, WALKER};
use crate::palette::*;
use core::f32::consts::{FRAC_PI_2, TAU};
use glam::Vec2;
use props::model::Shape;
use props::motion::{ramp, wobble};
use props::place::{Place, above, below};
use props::{Pen, Style};
use sim::Rng;
use sim::math::{direction, sin, wrap};
use world::World;
use world::city::{CARS, MOST_LOTS};
use world::grand::Look;
use world::plan::Cover;

const DECOR_STREAM: u32 = 2;
/// A logo stands on the verge beside where the monster waits, so that every home screen has one.
const PLACARD: Vec2 = Vec2::new(25.1, 21.3);
const FLAKES: u32 = 48;
const TREES_ON_A_SIDE: u32 = 8;
/// Everything that can be trodden on: what lines the verge, what stands on each lot, rubble and cars.
const SPRINGS: usize = 4 + 32 + 25 * 3 + MOST_LOTS + CARS;

/// Remembers when each thing was last pressed. Things are known by the order in which a frame asks about them.
#[derive(Clone)]
pub struct Springs {
    pressed_at: [f32; SPRINGS],
    next: usize,
    time: f32,
    foot: Vec2,
    radius: f32,
}

impl Springs {
    pub fn new() -> Self {
        Self { pressed_at: [-9.0; SPRINGS], next: 0, time: 0.0, foot: Vec2::ZERO, radius: 0.0 }
    }

    /// Starts a frame in which everything within `radius` of `foot` is pressed.
    pub fn press(&mut self, time: f32, foot: Vec2, radius: f32) {
        (self.next, self.time, self.foot, self.radius) = (0, time, foot, radius);
    }

    /// How flat the next thing is: 1 under the foot, then swinging about 0 as it recovers.
    pub fn flatness(&mut self, position: Vec2, size: f32) -> f32 {
        let pressed_at = &mut self.pressed_at[self.next];
        self.next += 1;
        if (position - self.foot).length() < self.radius + size {
            *pressed_at = self.time;
        }
        let swing = wobble((self.time - *pressed_at) * 0.7, 0.55);
        if swing < 0.0 { swing * 0.5 } else { swing }
    }
}

pub fn draw(pen: &mut Pen, world: &World, springs: &mut Springs) {
    let mut rng = Rng::new(world.setup.block, DECOR_STREAM);
    let (time, monster) = (springs.time, springs.foot);
    let city = &world.city;
    let tree = if city.looks(Look::Snow) { FIR } else { TREE };
    let street_tree = if city.looks(Look::Dusk) { LAMP } else { tree };
    let mut plant = |pen: &mut Pen, spot: Place, model, size: f32| {
        let size = size * rng.between(0.8, 1.15);
        let flatness = springs.flatness(below(spot.0.translation), 0.3);
        pen.style.tint = if rng.below(3) == 0 { GRASS } else { LEAF };
        if pen.sight.may_show(spot.0.translation, size, size * 4.0) {
            let sway = sin(time * 1.5 + size * 60.0) * 0.03;
            pen.model(&spot.turned(sway, 0.0, sway).scaled(size, size, size).squashed(flatness * 0.8), model);
        }
    };

    for number in 0..4 {
        let side = Place::ORIGIN.yawed(number as f32 * FRAC_PI_2);
        // The nearest corner is where the monster waits.
        if number > 0 {
            plant(pen, side.moved(24.9, 0.0, 24.9), LAMP, 1.0);
        }
        for along in 0..TREES_ON_A_SIDE {
            plant(pen, side.moved((along as f32 - 3.5) * 5.5, 0.0, 24.9), tree, 1.1);
        }
    }
    for lot in 0..city.side() * city.side() {
        let centre = city.lot_centre(lot);
        let (model, count, radius) = match city.cover(centre) {
            Some(Cover::Grass) if centre != Vec2::ZERO => (tree, 3, 2.0),
            Some(Cover::Water) => (BOAT, 1, 0.7),
            Some(Cover::Paving) => (FOUNTAIN, 1, 0.0),
            _ => continue,
        };
        for each in 0..count {
            plant(pen, Place::on_ground(centre).yawed((lot + each * 2) as f32).moved(radius, 0.0, 0.0), model, 1.5);
        }
    }
    for (lot, building) in world.city.buildings.iter().enumerate() {
        // A grand city has more pavements, so it puts less on them.
        if city.grand.is_some() && lot % 3 == 2 {
            continue;
        }
        let corner = PAVEMENT_HALF - 0.3;
        let centre = Place::on_ground(building.centre);
        plant(pen, centre.moved(corner, 0.0, corner), street_tree, 0.62);
        if city.grand.is_none() {
            plant(pen, centre.yawed((lot % 2) as f32 * 2.0 * FRAC_PI_2).moved(-corner, 0.0, corner), TREE, 0.7);
        }

        // A walker goes round each pavement, and leaps clear of the monster.
        let round = direction(time * if lot % 2 == 0 { 0.2 } else { -0.26 } + lot as f32 * 2.0);
        let path = building.centre + round / round.abs().max_element() * (PAVEMENT_HALF - 0.25);
        let fright = ramp(5.0, 2.0, (path - monster).length());
        let hop = sin(time * 9.0 + lot as f32).abs() * (0.08 + fright * 0.7);
        pen.style.tint = [ORANGE, BOLT, MOUTH, PLUM][lot % 4];
        pen.model(&Place::at(above(path + (path - monster).normalize_or_zero() * fright * 1.8, hop)), WALKER);
    }
    pen.style = Style::PLAIN;

    if let Some(logo) = pen.logo() {
        let flatness = springs.flatness(PLACARD, 0.8);
        draw_placard(pen, logo, &Place::on_ground(PLACARD).squashed(flatness * 0.8));
    }

    // Petals, leaves, snowflakes or fireflies drift down.
    if let Some(grand) = &city.grand {
        let swatch = [LEAF, LEAF, WHITE, YELLOW][grand.look as usize];
        for _ in 0..FLAKES {
            let phase = rng.between(0.0, TAU);
            let place = Place::ORIGIN.moved(
                rng.between(-24.0, 24.0),
                5.0 - wrap(phase + time * 0.7) * 1.7,
                rng.between(-24.0, 24.0),
            );
            pen.solid(
                Shape::Slab,
                swatch,
                &place.turned(time, phase + time, 0.0).moved(0.6, 0.0, 0.0),
                0.2,
                0.06,
                0.15,
            );
        }
    }

    // Birds wheel over the far corner, where they never come between the camera and the game.
    for bird in 0..5 {
        let bird = bird as f32;
        let place = Place::ORIGIN.moved(-13.0, 10.0, -13.0).yawed(bird * 0.2 - time * 0.4).moved(
            8.0 + sin(bird * 2.5),
            0.0,
            0.0,
        );
        for wing in [-1.0, 1.0] {
            let flap = place.turned(0.0, wing * 0.35, wing * (0.2 + sin(time * 8.0 + bird * 2.0) * 0.45));
            pen.solid(Shape::Slab, STEEL, &flap.moved(wing * 0.24, 0.0, 0.0), 0.26, 0.03, 0.08);
        }
    }
}
