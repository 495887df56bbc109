//! A building on show: a stack of toy storeys that recoils, cracks and slips as it is hit. When it falls it leaps, comes
//! apart in the air and pancakes, each storey bursting as it lands, until the roof lies askew on the rubble.
//!
//! The picture keeps its own copy of the health, because it shows a blow when the hand or the foot arrives.

mod tower;

use crate::boards;
use crate::facade::{LIGHTS_ON, SHOPFRONT, SQUARE};
use crate::models::buildings::{self, DESIGNS, Design, Lettering, Outline, Word};
use crate::palette::*;
use glam::{Vec2, Vec3A};
use props::decal::PLUS;
use props::effects::{Effects, Look};
use props::model::Shape;
use props::motion::{fade, ramp, wobble};
use props::place::{Place, above};
use props::{Pen, Style};
use sim::Rng;
use sim::math::{clamp, mix};
use world::city::{Building, BuildingKind, FLOOR_HEIGHT};
use world::grand::Look as Season;
use world::{Twists, World};

/// The half width that designs are written for, and that of their walls.
const DESIGN_HALF: f32 = 2.5;
const WALL_HALF: f32 = 2.1;
const BASE_HEIGHT: f32 = 0.25;
/// At their tallest.
const ROOF_HEIGHT: f32 = 3.5;
const RUBBLE_HEIGHT: f32 = 3.0;
/// Pieces in a heap. A grand city has more heaps, so each has fewer.
const CLASSIC_RUBBLE: u32 = 15;
const GRAND_RUBBLE: u32 = 9;

#[derive(Clone, Copy)]
pub struct BuildingView {
    pub design: &'static Design,
    colour: u8,
    /// Decides how it slips and how its rubble lies.
    seed: u32,
    health: u32,
    /// Seconds since the last blow showed.
    age: f32,
    blow: Vec2,
    /// Seconds until the next blow shows, and what it scored. There is none while the points are 0.
    due: f32,
    points: u32,
    storeys_burst: u32,
    /// The age that the next blow shows at.
    head_start: f32,
}

impl BuildingView {
    pub fn new(design: u8, colour: u8, seed: u32, health: u32) -> Self {
        let design = &DESIGNS[usize::from(design) % DESIGNS.len()];
        Self {
            design,
            colour,
            seed,
            health,
            age: 9.0,
            blow: Vec2::ZERO,
            due: 0.0,
            points: 0,
            storeys_burst: 0,
            head_start: 0.0,
        }
    }

    pub fn redesigned(&self, design: &'static Design) -> Self {
        Self { design, ..*self }
    }

    pub fn strike(&mut self, blow: Vec2, points: u32, delay: f32) {
        (self.blow, self.due) = (blow, delay);
        self.points += points;
    }

    /// A house that a landmark lands on has no time to leap.
    pub fn crush(&mut self) {
        self.head_start = 0.5;
    }

    /// How far the stack has sunk. It is negative at first, during the leap.
    fn drop(&self) -> f32 {
        if self.health > 0 { 0.0 } else { self.age * (self.age * 24.0 - 8.5) }
    }

    pub fn advance(&mut self, building: &Building, seconds: f32, effects: &mut Effects) {
        self.age += seconds;
        self.due -= seconds;
        if self.points > 0 && self.due <= 0.0 {
            self.show_blow(building, effects);
        }
        if building.kind != BuildingKind::House {
            return self.advance_tower(building, effects);
        }
        while self.storeys_burst < building.floors && self.drop() > self.storeys_burst as f32 * FLOOR_HEIGHT + 0.1 {
            self.storeys_burst += 1;
            effects.scatter(Look::Brick, self.colour, above(building.centre, 0.8), 2.0, 5.0, 5);
            effects.dust(building.centre, 2.0, 7.5, if self.storeys_burst == 1 { 12 } else { 5 });
            effects.shake(above(Vec2::ZERO, 0.15));
        }
    }

    fn show_blow(&mut self, building: &Building, effects: &mut Effects) {
        (self.health, self.age) = (building.health, self.head_start);
        let wall = above(building.centre - self.blow * 2.4, 2.4);
        let top = above(building.centre, label_height(building));
        let number = Look::Number(PLUS, core::mem::take(&mut self.points));
        effects.scatter(Look::Brick, self.colour, wall, 0.4, 4.0, 5);
        effects.scatter(Look::Brick, TRIM, wall, 0.4, 4.0, 2);
        if self.health > 0 {
            effects.signal(Look::Burst, WHITE, wall, 1.8, 0.22);
            effects.signal(number, WHITE, top - Vec3A::Y, 0.75, 0.6);
            effects.shake(above(self.blow * -0.16, 0.0));
        } else {
            effects.signal(Look::Ring, YELLOW, above(building.centre, 0.2), 6.0, 0.5);
            effects.signal(Look::Burst, YELLOW, wall, 3.2, 0.28);
            effects.signal(number, YELLOW, top + Vec3A::Y, 1.1, 1.2);
            effects.shake(above(self.blow * -0.4, 0.0));
            effects.hold = 0.07;
        }
    }

    /// `trodden` presses its rubble flat, 0..=1.
    pub fn draw(&self, pen: &mut Pen, building: &Building, world: &World, trodden: f32) {
        let (design, fallen, twists) = (self.design, self.health == 0, world.setup.twists);
        let toppling = fallen && (self.age < 2.0 || building.is_landmark());
        let height = if fallen { RUBBLE_HEIGHT } else { building.height() + ROOF_HEIGHT };
        if !toppling && !pen.sight.may_show(above(building.centre, 0.0), 4.0, height) {
            return;
        }
        let mut rng = Rng::new(self.seed, 0);
        let wear = 1.0 - self.health as f32 / building.full_health as f32;
        let corner = if matches!(design.outline, Outline::Rounded) { 0.85 } else { 0.0 };
        let flash = fade(self.age, 0.16) * 0.35 + if world.city.looks(Season::Dusk) { LIGHTS_ON } else { 0.0 };
        pen.style = Style { tint: self.colour, flash, corner, wear, ..Style::PLAIN };

        let trodden = if fallen { trodden * ramp(0.6, 0.9, self.age) } else { 0.0 };
        if building.kind != BuildingKind::House {
            self.draw_tower(pen, building, trodden);
            pen.style = Style::PLAIN;
            return;
        }
        let size = building.half / DESIGN_HALF;
        let lot = Place::on_ground(building.centre).scaled(size.x, 1.0 - trodden * 0.8, size.y);
        let drop = self.drop();
        let settled = ramp(0.0, building.height() - 0.5, drop);
        // While it falls the storeys draw apart, and the whole stack topples along the blow.
        let apart = if fallen { ramp(0.0, 0.15, self.age) * (1.0 - settled) } else { 0.0 };
        let recoil = wobble(self.age, 0.5) * (1.0 - settled);
        let lean = self.blow * (recoil * 0.07 + apart * self.age * 0.8);
        let stack = lot.turned(lean.y, 0.0, -lean.x).scaled(1.0, 1.0 - recoil * 0.05, 1.0);

        let mut width = 1.0;
        let mut next_place = |storey: u32, width: f32| {
            let slip = wear * storey.min(1) as f32 * (0.06 + apart * 0.2);
            let bottom = BASE_HEIGHT + storey as f32 * FLOOR_HEIGHT * (1.0 + apart * 0.3) - drop;
            let mut askew = || rng.between(-slip, slip);
            let place = stack.moved(askew(), clamp(bottom, BASE_HEIGHT, 99.0), askew());
            (place.turned(askew() * apart, askew() * 1.3, askew() * 0.3).scaled(width, 1.0, width), bottom)
        };
        for storey in 0..building.floors {
            let (place, bottom) = next_place(storey, width);
            let crushed = ramp(BASE_HEIGHT, BASE_HEIGHT - FLOOR_HEIGHT, bottom);
            // Until they slip, the upper storeys are one solid, which spares drawing the floors between them.
            let joined = wear == 0.0 && storey > 0 && !matches!(design.outline, Outline::Stepped);
            let walls = if !joined {
                1
            } else if storey == 1 {
                building.floors - 1
            } else {
                0
            };
            pen.style.variation = (self.seed % 97 + storey * 31) as f32 * 0.011;
            if crushed < 1.0 && settled < 1.0 {
                self.draw_storey(pen, &place.squashed(crushed), storey, walls, twists);
            }
            if matches!(design.outline, Outline::Stepped) && storey + 1 < building.floors {
                width -= 0.08;
            }
        }

        let (roof, _) = next_place(building.floors, width);
        let rest = self.blow * settled;
        let shrunk = mix(1.0, 0.6, settled);
        let roof =
            roof.moved(rest.x * 0.5, settled * 0.6, rest.y * 0.5).turned(rest.y * 0.3, settled * 0.5, rest.x * -0.3);
        self.draw_roof(pen, &roof.scaled(shrunk, shrunk, shrunk), world);

        if drop > 0.0 {
            let pieces = if world.city.grand.is_some() { GRAND_RUBBLE } else { CLASSIC_RUBBLE };
            draw_rubble(pen, &lot.scaled(1.0, ramp(0.0, 2.0, drop), 1.0), &mut rng, pieces);
        } else {
            pen.solid(Shape::Slab, TRIM, &lot.moved(0.0, 0.15, 0.0), 2.2, 0.12, 2.2);
        }
        pen.style = Style::PLAIN;
    }

    /// `walls` is how many storeys' walls to draw, from this one up.
    fn draw_storey(&self, pen: &mut Pen, place: &Place, storey: u32, walls: u32, twists: Twists) {
        let (design, half_height) = (self.design, walls as f32 * FLOOR_HEIGHT / 2.0);
        pen.style.pattern = if storey == 0 && design.shop { SHOPFRONT } else { design.windows };
        if walls > 0 {
            pen.solid(
                Shape::Patterned,
                TINT,
                &place.moved(0.0, half_height, 0.0),
                WALL_HALF,
                half_height + 0.02,
                WALL_HALF,
            );
        }
        if twists.has(Twists::FORTIFIED) {
            pen.model(place, buildings::GIRDERS);
        } else if matches!(design.outline, Outline::Banded | Outline::Stepped) {
            pen.model(place, buildings::LEDGE);
        }
        if storey == 0 {
            pen.style.variation = 0.95;
            pen.model(place, if design.shop { buildings::AWNING } else { buildings::DOORWAY });
            if let (Lettering::Fascia, Some(logo)) = (design.lettering, pen.logo()) {
                boards::draw_fascia(pen, logo, place);
            } else if let Lettering::Fascia = design.lettering {
                pen.model(place, buildings::FASCIA);
                pen.word(&place.moved(0.0, 1.7, 2.28), AGAINST + YELLOW, Word::Sponsor, 1.65, 0.42);
            }
        }
    }

    fn draw_roof(&self, pen: &mut Pen, place: &Place, world: &World) {
        let floor = if world.city.looks(Season::Snow) { WHITE } else { TINT };
        pen.solid(Shape::Tray, floor, &place.moved(0.0, 0.125, 0.0), 2.3, 0.14, 2.3);
        if let (Lettering::Statue, Some(logo)) = (self.design.lettering, pen.logo()) {
            return boards::draw_sculpture(pen, logo, place);
        }
        pen.model(place, self.design.roof);
        if world.setup.twists.has(Twists::DOMINOES) {
            pen.model(&place.moved(1.6, 0.0, -1.4).turned(-0.1, 0.7, 0.15), buildings::DOMINO);
        }
        if let (Lettering::Sign(Word::Sponsor, _), Some(logo)) = (self.design.lettering, pen.logo()) {
            return boards::draw_sign(pen, logo, place);
        }
        match self.design.lettering {
            Lettering::Sign(word, board) => {
                pen.style.tint = board;
                pen.model(place, buildings::SIGN);
                pen.word(&place.moved(0.0, 1.35, 1.73), AGAINST + board, word, 1.7, 0.5);
                pen.style.tint = self.colour;
            }
            Lettering::Statue => {
                const SLICES: u32 = 10;
                for slice in 1..SLICES + 1 {
                    let place = place.moved(0.0, 1.35, slice as f32 * 0.05 - 0.25);
                    pen.word(&place, if slice == SLICES { YELLOW } else { AGAINST + YELLOW }, Word::Sponsor, 2.3, 1.05);
                }
            }
            Lettering::Blank | Lettering::Fascia => {}
        }
    }
}

/// What a building's scores and health are shown over: its roof, or part of the way up a landmark.
pub fn label_height(building: &Building) -> f32 {
    clamp(building.height(), 0.0, 7.0)
}

fn draw_rubble(pen: &mut Pen, lot: &Place, rng: &mut Rng, pieces: u32) {
    pen.style = Style { tint: pen.style.tint, pattern: SQUARE, wear: 0.5, ..Style::PLAIN };
    pen.solid(Shape::Pyramid, WOOD, &lot.moved(0.0, 0.45, 0.0), 2.2, 0.4, 2.2);
    for piece in 0..pieces {
        let mut about = |limit: f32| rng.between(-limit, limit);
        let place = lot.yawed(piece as f32 * 2.4 + about(0.3)).moved(0.0, 0.4, 1.7 + about(0.5));
        let place = place.turned(0.3 + about(0.4), about(0.8), about(0.4));
        if piece < 3 {
            // A stump of wall.
            pen.solid(Shape::Patterned, TINT, &place.turned(-0.7, 0.0, 0.0), 1.3, 0.62, 0.16);
        } else {
            pen.solid(Shape::Box, if piece % 3 == 0 { TRIM } else { TINT }, &place, 0.5 + about(0.2), 0.26, 0.36);
        }
    }
}
