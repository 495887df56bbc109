//! The three attacks, and what their damage does: collapses, dominoes, falling landmarks and bursting tanks.

use crate::car::CarState;
use crate::city::{BuildingKind, PITCH};
use crate::collision::on_platform;
use crate::rules::*;
use crate::{Action, Event, Input, World};
use glam::Vec2;

/// How far a car flies with no building to aim at.
const BLIND_THROW: f32 = 9.0;
/// How far short of its target's wall a car comes down, so that the wreck lies in the street.
const WRECK_GAP: f32 = 1.0;

impl World {
    pub(crate) fn claw(&mut self, input: &Input) {
        self.claw_kept |= input.claw && self.claw_wait <= PRESS_KEPT_TICKS;
        if self.claw_wait > 0 || !(self.claw_kept || input.claw_held) {
            return;
        }
        self.claw_kept = false;
        self.claw_wait = CLAW_TICKS;
        self.clawing = self.claw_target();
        self.events.push(Event::Swiped(self.clawing));
        if let Some(lot) = self.clawing {
            let golden = self.setup.twists.has(Twists::GOLDEN_CLAW);
            self.damage(lot, if golden { 2 * CLAW_DAMAGE } else { CLAW_DAMAGE }, self.monster.position, 1);
        }
    }

    pub(crate) fn stomp(&mut self, pressed: bool) {
        if pressed && self.stomp_wait > PRESS_KEPT_TICKS {
            self.events.push(Event::Refused(Action::Stomp));
        } else {
            self.stomp_kept |= pressed;
        }
        if self.stomp_kept && self.stomp_wait == 0 {
            self.stomp_kept = false;
            self.stomp_wait = self.setup.stomp_ticks();
            self.events.push(Event::Stomped);
            self.blast(self.monster.position, STOMP_RANGE, STOMP_DAMAGE);
        }
    }

    pub(crate) fn grab_or_throw(&mut self, pressed: bool) {
        if let Some(index) = self.monster.holding {
            self.throw_kept |= pressed;
            if self.throw_kept && self.city.cars[index].ticks >= LIFT_TICKS {
                self.throw(index);
            }
        } else if pressed {
            self.monster.holding = self.car_in_reach();
            self.events.push(match self.monster.holding {
                Some(index) => {
                    self.city.cars[index].enter(CarState::Held);
                    Event::Grabbed
                }
                None => Event::Refused(Action::Grab),
            });
        }
    }

    /// Where a car would come down, were it thrown now.
    pub fn landing(&self) -> Vec2 {
        let from = self.monster.position;
        let flight = self.throw_target().map_or(self.facing * BLIND_THROW, |lot| {
            let offset = self.city.buildings[lot].offset_from(from);
            offset - offset.normalize_or_zero() * WRECK_GAP
        });
        on_platform(from + flight, 2.0)
    }

    fn throw(&mut self, index: usize) {
        let landing = self.landing();
        let car = &mut self.city.cars[index];
        car.enter(CarState::Flying);
        car.to = landing;
        car.heading = self.monster.heading;
        self.monster.holding = None;
        self.throw_kept = false;
        self.events.push(Event::Threw);
    }

    pub(crate) fn move_cars(&mut self) {
        for index in 0..self.city.cars.len() {
            let car = &mut self.city.cars[index];
            if car.state == CarState::Parked {
                continue;
            }
            car.ticks += 1;
            match car.state {
                CarState::Held => car.position = self.monster.position,
                CarState::Flying => {
                    car.position = car.from + (car.to - car.from) * (car.ticks as f32 / FLIGHT_TICKS as f32);
                    if car.ticks == FLIGHT_TICKS {
                        car.enter(CarState::Wrecked);
                        let at = car.position;
                        self.land(at);
                    }
                }
                CarState::Parked | CarState::Wrecked => {}
            }
        }
    }

    fn land(&mut self, at: Vec2) {
        if !self.quota_is_down() {
            let points = self.score.award(IMPACT_POINTS);
            self.events.push(Event::Landed { at, points });
            self.blast(at, BLAST_RADIUS, CAR_DAMAGE);
        }
    }

    fn blast(&mut self, centre: Vec2, radius: f32, damage: u32) {
        for lot in 0..self.city.buildings.len() {
            if self.city.buildings[lot].distance(centre) <= radius {
                self.damage(lot, damage, centre, 1);
            }
        }
    }

    pub(crate) fn burn_fuses(&mut self) {
        let mut lit = self.lit;
        while lit != 0 {
            let lot = lit.trailing_zeros() as usize;
            lit ^= 1 << lot;
            let building = &mut self.city.buildings[lot];
            building.fuse -= 1;
            if building.fuse == 0 {
                self.lit ^= 1 << lot;
                self.go_off(lot);
            }
        }
    }

    fn go_off(&mut self, source: usize) {
        let source = self.city.buildings[source];
        let (event, damage, bonus) = if source.is_landmark() {
            (Event::Toppled, u32::MAX, FALL_BONUS)
        } else {
            (Event::Burst, BURST_DAMAGE, BURST_BONUS)
        };
        self.events.push(event);
        for lot in 0..self.city.buildings.len() {
            if source.threatens(source.blow, &self.city.buildings[lot]) {
                self.damage(lot, damage, source.centre, bonus);
            }
        }
    }

    /// Scores the hit, then any demolition `bonus` times over, then any domino that follows from it.
    fn damage(&mut self, lot: usize, damage: u32, from: Vec2, bonus: u32) {
        let over = self.quota_is_down();
        let building = &mut self.city.buildings[lot];
        if over || !building.stands() {
            return;
        }
        let blow = building.blow_from(from);
        building.health = building.health.saturating_sub(damage);
        building.blow = blow;
        self.events.push(Event::Hit { lot, blow, points: self.score.award(HIT_POINTS) });
        if building.stands() {
            return;
        }
        self.events.push(Event::Demolished { lot, blow, points: self.score.demolition(building.worth() * bonus) });
        if building.is_landmark() {
            building.fuse = FALL_TICKS;
            self.events.push(Event::Leaned);
        } else if building.kind == BuildingKind::Tank {
            building.fuse = BURST_TICKS;
        }
        if building.fuse > 0 {
            self.lit |= 1 << lot;
        } else if self.setup.twists.has(Twists::DOMINOES) {
            let centre = building.centre;
            let next = centre + next_along(blow);
            if let Some(next) = self.city.buildings.iter().position(|building| building.distance(next) < 1.0) {
                self.damage(next, 1, centre, bonus);
            }
        }
    }
}

/// To the neighbouring lot in the grid direction nearest to the blow's.
fn next_along(blow: Vec2) -> Vec2 {
    let step = |push: f32| if push > 0.0 { PITCH } else { -PITCH };
    if blow.x.abs() > blow.y.abs() { Vec2::new(step(blow.x), 0.0) } else { Vec2::new(0.0, step(blow.y)) }
}
