//! The city of a block number: buildings on a grid, and the cars between them. A classic city has four lots each way
//! and a street all round; a grand one has five, out to the verge, and leaves some open. Links and saves name cities by
//! that number, so what is drawn here, and in what order, must never change.

pub use crate::building::{Building, BuildingKind, Buildings, FLOOR_HEIGHT, HINGE, MOST_LOTS};
use crate::car::Car;
use crate::grand::{Grand, Look};
use crate::plan::{Cover, PATCHES, PLANS, Patch};
use crate::rules::{LANDMARK_HEALTH, TANK_HEALTH};
use core::f32::consts::{FRAC_PI_2, PI};
use glam::Vec2;
use sim::{Named, Rng};

/// Half the platform's width.
pub const EDGE: f32 = 26.3;
/// From one building's centre to the next, and from one street's to the next.
pub const PITCH: f32 = 10.4;
/// How many buildings a classic city has, and the most houses that a grand one has.
pub const LOTS: usize = 16;
/// The last is the yellow one beside the start.
pub const CARS: usize = 13;

/// The generator's stream for all that affects play. Decor must use another.
const LAYOUT_STREAM: u32 = 0;
/// Stretches of street that run past a lot, along two axes: five streets of four, or in a grand city four of five.
pub const STRETCHES: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct City {
    /// In a classic city, in grid order: x rises along a row, then z from row to row.
    pub buildings: Buildings,
    pub cars: [Car; CARS],
    /// Those that aren't used have no size.
    pub patches: [Patch; PATCHES],
    /// `None` in the classic edition.
    pub grand: Option<Grand>,
}

impl City {
    /// A classic city.
    pub fn new(block: u32, extra_health: u32) -> Self {
        Self::laid_out(block, extra_health, None)
    }

    pub(crate) fn laid_out(block: u32, extra_health: u32, grand: Option<Grand>) -> Self {
        let mut rng = Rng::new(block, LAYOUT_STREAM);
        let mut city = Self { grand, ..Self::default() };
        if let Some(grand) = &grand {
            for (patch, &(cover, box_)) in city.patches.iter_mut().zip(&PLANS[grand.plan].patches) {
                let point = |at: usize| grand.turned(f32::from(box_[at]) * 0.2, f32::from(box_[at + 1]) * 0.2);
                *patch = Patch { cover, centre: point(0), half: point(2).abs() };
            }
        }
        city.build(&mut rng, extra_health);
        city.park(&mut rng);
        city
    }

    fn build(&mut self, rng: &mut Rng, extra_health: u32) {
        let (ranks, side) = (rng.order::<LOTS>(), self.side());
        let (mut houses, mut landmarks) = (0, 0);
        for lot in 0..side * side {
            let mut centre = self.lot_centre(lot);
            let (mut letter, mut first_landmark) = (b'h', 0);
            if let Some(grand) = &self.grand {
                centre = grand.turned(centre.x, centre.y);
                (letter, first_landmark) = (PLANS[grand.plan].lots.as_flattened()[lot], grand.first_landmark);
            }
            let (kind, floors, health) = match letter {
                b'h' => {
                    let floors = 2 + u32::from(ranks[houses]) / 4;
                    houses += 1;
                    (BuildingKind::House, floors, floors + 1)
                }
                b'L' => {
                    let which = (first_landmark + landmarks) % 3;
                    landmarks += 1;
                    (BuildingKind::ALL[BuildingKind::ClockTower as usize + which as usize], 12 + which, LANDMARK_HEALTH)
                }
                b'T' => (BuildingKind::Tank, 3, TANK_HEALTH),
                _ => continue,
            };
            let mut half = || (22 + rng.below(4)) as f32 / 10.0;
            let (half, health) = (Vec2::new(half(), half()), health + extra_health);
            let blow = Vec2::ZERO;
            self.buildings.push(Building { kind, centre, half, floors, health, full_health: health, blow, fuse: 0 });
        }
    }

    fn park(&mut self, rng: &mut Rng) {
        let order = rng.order::<STRETCHES>();
        let yellow = self.start() + Vec2::new(-1.2, 3.3);
        let mut spare = STRETCHES;
        for index in 0..CARS {
            let mut number = order[index];
            // A stretch that is covered over, or is the yellow car's, gives way to one from the far end of the order.
            let (middle, along) = loop {
                let (middle, along) = self.stretch(usize::from(number));
                if self.cover(middle).is_none() && (middle - yellow).length() > 3.0 {
                    break (middle, along);
                }
                spare -= 1;
                number = order[spare];
            };
            let heading = along + PI * rng.below(2) as f32;
            let ahead = sim::math::direction(heading);
            self.cars[index] = Car::parked(middle + ahead * rng.between(-1.0, 1.0) + ahead.perp() * 1.2, heading);
        }
        self.cars[CARS - 1] = Car::parked(yellow, 0.0);
    }

    /// How many lots there are each way.
    pub fn side(&self) -> usize {
        4 + usize::from(self.grand.is_some())
    }

    pub fn looks(&self, look: Look) -> bool {
        self.grand.is_some_and(|grand| grand.look == look)
    }

    /// The crossing that the monster starts on.
    pub fn start(&self) -> Vec2 {
        Vec2::new(0.0, PITCH) + if self.grand.is_some() { PITCH / 2.0 } else { 0.0 }
    }

    /// Counting along x, then z, whether anything is built there or not.
    pub fn lot_centre(&self, lot: usize) -> Vec2 {
        let side = self.side();
        Vec2::new(spaced(lot % side, side), spaced(lot / side, side))
    }

    /// The middle of a stretch of street, and the heading that it runs along.
    pub fn stretch(&self, number: usize) -> (Vec2, f32) {
        let side = self.side();
        let (across, along) = (spaced(number % 20 / side, 20 / side), spaced(number % side, side));
        if number < 20 { (Vec2::new(across, along), 0.0) } else { (Vec2::new(along, across), FRAC_PI_2) }
    }

    /// What lies over the street at a point.
    pub fn cover(&self, point: Vec2) -> Option<Cover> {
        let mut cover = None;
        for patch in &self.patches {
            if (point.x - patch.centre.x).abs() < patch.half.x && (point.y - patch.centre.y).abs() < patch.half.y {
                cover = Some(patch.cover);
            }
        }
        cover
    }
}

/// Where one of a row of `count` lots or streets is, about the platform's centre.
fn spaced(index: usize, count: usize) -> f32 {
    (index as f32 + 0.5 - count as f32 * 0.5) * PITCH
}
