//! What each action would be aimed at, were it used now. The picture marks these, and the attacks use them.

use crate::World;
use crate::car::CarState;
use crate::rules::{CLAW_REACH, GRAB_REACH, STOMP_RANGE, THROW_RANGE};

impl World {
    /// The building that a claw would hit: any in reach, even behind, with the one ahead preferred.
    pub fn claw_target(&self) -> Option<usize> {
        self.best_building(CLAW_REACH, 1.2, -2.0)
    }

    /// The building that a held car would fly to: the best in the half of the city that the monster faces.
    pub fn throw_target(&self) -> Option<usize> {
        self.monster.holding?;
        self.best_building(THROW_RANGE, 9.0, -0.1)
    }

    /// The car that a grab would lift.
    pub fn car_in_reach(&self) -> Option<usize> {
        let (mut best, mut nearest) = (None, GRAB_REACH);
        for (index, car) in self.city.cars.iter().enumerate() {
            let distance = (car.position - self.monster.position).length();
            if car.state == CarState::Parked && distance <= nearest && self.monster.holding.is_none() {
                (best, nearest) = (Some(index), distance);
            }
        }
        best
    }

    /// How many buildings a stomp would hit.
    pub fn in_stomp_range(&self) -> u32 {
        let buildings = self.city.buildings.iter();
        buildings
            .map(|building| u32::from(building.stands() && building.distance(self.monster.position) <= STOMP_RANGE))
            .sum()
    }

    /// Being dead ahead is worth `ahead_bonus` units of distance. `min_ahead` is the cosine of the widest angle.
    fn best_building(&self, range: f32, ahead_bonus: f32, min_ahead: f32) -> Option<usize> {
        let (mut best, mut lowest) = (None, f32::MAX);
        for (lot, building) in self.city.buildings.iter().enumerate() {
            let offset = building.offset_from(self.monster.position);
            let distance = offset.length();
            if !building.stands() || distance > range {
                continue;
            }
            if self.aim == Some(lot) {
                return self.aim;
            }
            let ahead = offset.dot(self.facing) / distance;
            let cost = distance - ahead * ahead_bonus;
            if ahead >= min_ahead && cost < lowest {
                (best, lowest) = (Some(lot), cost);
            }
        }
        best
    }
}
