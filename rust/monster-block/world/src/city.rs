//! The city of a block number: sixteen buildings on a grid, and the cars between them. Links and saves name cities by
//! that number, so what is drawn here, and in what order, must never change.

use crate::car::Car;
use core::f32::consts::{FRAC_PI_2, PI};
use glam::Vec2;
use sim::Rng;

/// Half the platform's width.
pub const EDGE: f32 = 26.3;
/// From one building's centre to the next, and from one street's to the next.
pub const PITCH: f32 = 10.4;
pub const LOTS: usize = 16;
/// The last is the yellow one beside the start.
pub const CARS: usize = 13;
pub const START: Vec2 = Vec2::new(0.0, PITCH);
pub const FLOOR_HEIGHT: f32 = 1.25;

/// The generator's stream for all that affects play. Decor must use another.
const LAYOUT_STREAM: u32 = 0;
/// Stretches of street between two crossings: five streets of four, along two axes.
pub const STRETCHES: usize = 40;
/// The stretch that is kept clear for the yellow car.
const START_STRETCH: u8 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Building {
    pub centre: Vec2,
    /// Half the collision box, 2.2..=2.5 each way. All that is drawn of the building fits inside.
    pub half: Vec2,
    /// 2..=5.
    pub floors: u32,
    /// 0 once it is down.
    pub health: u32,
    pub full_health: u32,
}

impl Building {
    pub fn height(&self) -> f32 {
        0.5 + FLOOR_HEIGHT * self.floors as f32
    }

    pub fn stands(&self) -> bool {
        self.health > 0
    }

    /// From a point to the nearest part of the box; zero inside it.
    pub fn offset_from(&self, point: Vec2) -> Vec2 {
        let local = point - self.centre;
        local.max(-self.half).min(self.half) - local
    }

    pub fn distance(&self, point: Vec2) -> f32 {
        self.offset_from(point).length()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct City {
    /// In grid order: x rises along a row, then z from row to row.
    pub buildings: [Building; LOTS],
    pub cars: [Car; CARS],
}

impl City {
    pub fn new(block: u32, extra_health: u32) -> Self {
        let mut rng = Rng::new(block, LAYOUT_STREAM);
        let mut city = Self::default();

        let ranks = rng.order::<LOTS>();
        for (lot, building) in city.buildings.iter_mut().enumerate() {
            let floors = 2 + u32::from(ranks[lot]) / 4;
            let health = floors + 1 + extra_health;
            let mut half = || (22 + rng.below(4)) as f32 / 10.0;
            *building = Building {
                centre: (Vec2::new((lot % 4) as f32, (lot / 4) as f32) - 1.5) * PITCH,
                half: Vec2::new(half(), half()),
                floors,
                health,
                full_health: health,
            };
        }

        let order = rng.order::<STRETCHES>();
        for (car, &drawn) in city.cars.iter_mut().zip(&order) {
            let number = if drawn == START_STRETCH { order[STRETCHES - 1] } else { drawn };
            let (middle, along) = stretch(usize::from(number));
            let heading = along + PI * rng.below(2) as f32;
            let ahead = sim::math::direction(heading);
            *car = Car::parked(middle + ahead * rng.between(-1.0, 1.0) + ahead.perp() * 1.2, heading);
        }
        city.cars[CARS - 1] = Car::parked(START + Vec2::new(-1.2, 3.3), 0.0);
        city
    }
}

/// The middle of a stretch of street, and the heading that it runs along.
pub fn stretch(number: usize) -> (Vec2, f32) {
    let across = ((number % 20 / 4) as f32 - 2.0) * PITCH;
    let along = ((number % 4) as f32 - 1.5) * PITCH;
    if number < 20 { (Vec2::new(across, along), 0.0) } else { (Vec2::new(along, across), FRAC_PI_2) }
}
