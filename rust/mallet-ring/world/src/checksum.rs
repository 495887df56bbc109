//! One number for all that a match's future depends on, so that two copies can be compared.

use crate::{Fighter, World};

impl World {
    pub fn checksum(&self) -> u32 {
        let mut sum = 0x811c_9dc5_u32;
        let mut add =
            |words: &[u32]| words.iter().for_each(|word| sum = (sum.rotate_left(5) ^ word).wrapping_mul(0x0100_0193));
        add(&[
            self.status as u32,
            self.stage as u32,
            self.timer,
            self.turn,
            self.ticks,
            self.seed,
            { self.rng }.bits(),
        ]);
        add(&[self.effects.0, self.picks, self.hazards_made as u32, self.fixed]);
        add(&[self.radius, self.next_radius, self.shrunk].map(f32::to_bits));
        add(&self.settings.numbers.map(u32::from));
        add(&self.settings.weights.map(u32::from));
        add(&self.floor.0.map(u32::from));
        for hazard in &self.hazards {
            add(&[hazard.peril as u32, hazard.fuse as u32, hazard.by as u32]);
            add(&[hazard.at.x, hazard.at.y, hazard.radius].map(f32::to_bits));
        }
        for fighter in &self.fighters {
            let &Fighter { at, velocity, facing, y, rise, peak, tally, mut bot, .. } = fighter;
            add(&[at.x, at.y, velocity.x, velocity.y, facing.x, facing.y, y, rise, peak].map(f32::to_bits));
            add(&[fighter.stance as u32, fighter.is_hunter.into(), fighter.is_person.into(), fighter.by as u32]);
            add(&[fighter.timer, fighter.dash_wait, fighter.lasted, fighter.rests_until]);
            add(&[tally.knockouts, tally.times_picked, tally.turns_survived, bot.skill as u32, bot.rng.bits()]);
            add(&bot.plans.map(|plan| plan.0));
        }
        sum
    }
}
