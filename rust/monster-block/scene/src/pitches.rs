//! Which houses carry a sponsor's logo. Its name falls where the block's designs put it, but a logo must be seen.

use crate::models::buildings::{DESIGNS, Design, Lettering, Word};
use glam::Vec2;
use world::city::{BuildingKind, City, MOST_LOTS};

/// The sculpture, the shop and the two signs: each one's design, and where it would best be from the monster's start.
/// Three are behind the monster, as the camera sees it, and the last is behind where it waits at home.
const PITCHES: [(usize, Vec2); 4] =
    [(6, Vec2::new(-5.2, -5.2)), (7, Vec2::new(5.2, -5.2)), (4, Vec2::new(-5.2, 5.2)), (5, Vec2::new(20.0, 10.0))];
/// The eight designs from this one on have no lettering.
const FIRST_BLANK: usize = 8;

pub struct Pitches([usize; PITCHES.len()]);

impl Pitches {
    pub fn new(city: &City) -> Self {
        let mut lots = [MOST_LOTS; PITCHES.len()];
        for (pitch, &(_, offset)) in PITCHES.iter().enumerate() {
            let mut nearest = f32::MAX;
            for (lot, building) in city.buildings.iter().enumerate() {
                let distance = building.centre.distance(city.start() + offset);
                if building.kind == BuildingKind::House && !lots[..pitch].contains(&lot) && distance < nearest {
                    (lots[pitch], nearest) = (lot, distance);
                }
            }
        }
        Self(lots)
    }

    /// A lot's design in a city that has a logo.
    pub fn design(&self, lot: usize, own: &'static Design) -> &'static Design {
        match (self.0.iter().position(|&pitch| pitch == lot), own.lettering) {
            (Some(pitch), _) => &DESIGNS[PITCHES[pitch].0],
            (_, Lettering::Statue | Lettering::Fascia | Lettering::Sign(Word::Sponsor, _)) => {
                &DESIGNS[FIRST_BLANK + lot % 8]
            }
            _ => own,
        }
    }
}
