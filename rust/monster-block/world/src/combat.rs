//! The three attacks, and what their damage does.

use crate::car::CarState;
use crate::city::LOTS;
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
            self.damage(lot, if golden { 2 * CLAW_DAMAGE } else { CLAW_DAMAGE }, self.monster.position);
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

    fn throw(&mut self, index: usize) {
        let from = self.monster.position;
        let flight = self.throw_target().map_or(self.facing * BLIND_THROW, |lot| {
            let offset = self.city.buildings[lot].offset_from(from);
            offset - offset.normalize_or_zero() * WRECK_GAP
        });
        let car = &mut self.city.cars[index];
        car.enter(CarState::Flying);
        car.to = on_platform(from + flight, 2.0);
        car.heading = self.monster.heading;
        self.monster.holding = None;
        self.throw_kept = false;
        self.events.push(Event::Threw);
    }

    pub(crate) fn move_cars(&mut self) {
        for index in 0..self.city.cars.len() {
            let car = &mut self.city.cars[index];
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
        for lot in 0..LOTS {
            if self.city.buildings[lot].distance(centre) <= radius {
                self.damage(lot, damage, centre);
            }
        }
    }

    /// Scores the hit, then any demolition, then any domino that follows from it.
    fn damage(&mut self, lot: usize, damage: u32, from: Vec2) {
        if self.quota_is_down() || !self.city.buildings[lot].stands() {
            return;
        }
        let building = &mut self.city.buildings[lot];
        building.health = building.health.saturating_sub(damage);
        let blow = (building.centre - from).normalize_or_zero();
        self.events.push(Event::Hit { lot, blow, points: self.score.award(HIT_POINTS) });
        if building.stands() {
            return;
        }
        self.events.push(Event::Demolished { lot, blow, points: self.score.demolition(building.height()) });
        let centre = building.centre;
        if let Some(next) = next_along(lot, blow).filter(|_| self.setup.twists.has(Twists::DOMINOES)) {
            self.damage(next, 1, centre);
        }
    }
}

/// The neighbouring lot in the grid direction nearest to the blow's.
fn next_along(lot: usize, blow: Vec2) -> Option<usize> {
    let (place, stride, push) = if blow.x.abs() > blow.y.abs() { (lot % 4, 1, blow.x) } else { (lot / 4, 4, blow.y) };
    if push > 0.0 { (place < 3).then(|| lot + stride) } else { (place > 0).then(|| lot - stride) }
}
