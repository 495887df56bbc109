//! Marks hazards on the floor, and sets them off.

use crate::{Cause, Cue, Effect, Hazard, Peril, SEATS, Setting, Stage, Stance, World};
use glam::Vec2;
use sim::math::direction;

const STUN: u32 = 130;

impl World {
    pub(crate) fn mark(&mut self, peril: Peril, at: Vec2, by: usize) {
        let numbers = &self.settings.numbers[Setting::ThunderDelay as usize + 2 * peril as usize..];
        let (fuse, radius) = (numbers[0].into(), f32::from(numbers[1]) / 100.0);
        self.hazards_made += 1;
        self.hazards[self.hazards_made as usize % self.hazards.len()] = Hazard { peril, at, radius, fuse, by };
        self.cues.add(Cue::Marked);
    }

    /// Marks a spot near any fighter.
    pub(crate) fn mark_near_someone(&mut self, peril: Peril, by: usize) {
        let chosen = self.rng.below(self.left() as u32) as usize;
        let at = self.fighters.iter().filter(|fighter| fighter.is_in()).nth(chosen).map_or(Vec2::ZERO, |it| it.at);
        let aside = direction(self.rng.between(0.0, 6.3)) * 1.2;
        self.mark(peril, at + aside, by);
    }

    pub(crate) fn run_hazards(&mut self) {
        if self.stage == Stage::Hunt {
            let is_due = |world: &Self, every| world.timer % world.settings.hundredths(every) == 1;
            let is_stormy = self.has(Effect::Thunder) && self.timer < self.settings.hundredths(Setting::ThunderSeconds);
            if is_stormy && is_due(self, Setting::ThunderEvery) {
                self.mark_near_someone(Peril::Thunder, SEATS);
            }
            if self.has(Effect::Pulse) && is_due(self, Setting::PulseEvery) {
                self.mark(Peril::Pulse, Vec2::ZERO, SEATS);
            }
            self.cues.add_if(Cue::Crumbled, self.has(Effect::Fragile) && self.floor.crumble());
        }
        for hazard in self.hazards.iter_mut().filter(|hazard| hazard.is_live()) {
            hazard.fuse -= 1;
            let cue = [Cue::Struck, Cue::Burst, Cue::Struck, Cue::Waved, Cue::Waved][hazard.peril as usize];
            self.cues.add_if(cue, hazard.fuse == 0);
            for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_in()) {
                let distance = fighter.at.distance(hazard.at);
                let is_caught = if hazard.is_wave() {
                    (distance - hazard.front()).abs() < 0.2 && fighter.y < 0.3 && fighter.stance != Stance::Thrown
                } else {
                    hazard.fuse == 0
                };
                match hazard.peril {
                    _ if !is_caught || distance > hazard.radius => {}
                    Peril::Thunder => fighter.take(Stance::Stunned, STUN, Cue::Thrown),
                    Peril::Lightning => {
                        fighter.by = hazard.by;
                        fighter.knock_out(Cause::Lightning);
                    }
                    Peril::Pulse => fighter.throw(hazard.at, 0.11, hazard.by),
                    Peril::Charge | Peril::Shockwave => fighter.throw(hazard.at, 0.22, hazard.by),
                }
            }
        }
    }
}
