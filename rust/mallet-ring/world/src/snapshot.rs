//! All that a match's future depends on, as words that are the same on every machine, and one number to compare them by.

use crate::{Bot, Cause, Fighter, Hazard, Peril, SEATS, Stage, Stance, Tally, World};
use glam::Vec2;
use sim::{Named, Status};

pub type Snapshot = [u32; World::WORDS];

/// Trades each of a world's numbers for the next word. So one list of fields both writes a snapshot and reads one.
struct Trader<'a>(core::slice::IterMut<'a, u32>);

impl Trader<'_> {
    fn words(&mut self, words: &mut [&mut u32]) {
        words.iter_mut().for_each(|word| **word = self.trade(**word));
    }

    fn trade(&mut self, word: u32) -> u32 {
        core::mem::replace(self.0.next().unwrap(), word)
    }

    fn floats(&mut self, floats: &mut [&mut f32]) {
        floats.iter_mut().for_each(|float| **float = f32::from_bits(self.trade(float.to_bits())));
    }

    fn index(&mut self, index: usize, count: usize) -> usize {
        self.trade(index as u32) as usize % count
    }

    fn member<T: Named>(&mut self, member: &mut T) {
        *member = T::ALL[self.index(member.index(), T::ALL.len())];
    }

    fn flag(&mut self, flag: &mut bool) {
        *flag = self.trade((*flag).into()) != 0;
    }

    fn hazard(&mut self, Hazard { peril, at: Vec2 { x, y }, radius, fuse, by }: &mut Hazard) {
        self.member::<Peril>(peril);
        self.floats(&mut [x, y, radius]);
        *fuse = self.trade(*fuse as u32) as i32;
        *by = self.index(*by, SEATS + 1);
    }

    /// The patterns name every field, so that a new one can't be forgotten.
    fn fighter(&mut self, fighter: &mut Fighter) {
        let Fighter {
            stance,
            cause,
            is_hunter,
            is_person,
            is_remote: _,
            at,
            velocity,
            y,
            rise,
            facing,
            timer,
            dash_wait,
            by,
            cues: _,
            tally: Tally { knockouts, times_picked, turns_survived },
            lasted,
            peak,
            rests_until,
            command: _,
            bot: Bot { skill, rng, plans },
        } = fighter;
        self.member::<Stance>(stance);
        self.member::<Cause>(cause);
        self.flag(is_hunter);
        self.flag(is_person);
        for Vec2 { x, y } in [at, velocity, facing] {
            self.floats(&mut [x, y]);
        }
        self.floats(&mut [y, rise, peak]);
        self.words(&mut [timer, dash_wait, knockouts, times_picked, turns_survived, lasted, rests_until, &mut rng.0]);
        *by = self.index(*by, SEATS + 1);
        *skill = self.index(*skill, crate::Skill::ALL.len());
        plans.iter_mut().for_each(|plan| plan.0 = self.trade(plan.0));
    }
}

impl World {
    pub const WORDS: usize = 804;

    pub fn snapshot(&self) -> Snapshot {
        let mut words = [0; Self::WORDS];
        { *self }.trade(&mut words);
        words
    }

    /// Becomes the world of a snapshot, and leaves its own in that one's place.
    pub fn trade(&mut self, words: &mut Snapshot) {
        let Self {
            status,
            stage,
            timer,
            turn,
            effects,
            is_chaos,
            is_guess: _,
            radius,
            next_radius,
            cues: _,
            fixed_turns,
            ticks,
            seed,
            rng,
            shrunk,
            picks,
            hazards_made,
            fixed,
            settings,
            hazards,
            fighters,
            floor,
        } = self;
        let trader = &mut Trader(words.iter_mut());
        *status = [Status::Waiting, Status::Playing, Status::Over][trader.index(*status as usize, 3)];
        trader.member::<Stage>(stage);
        trader.flag(is_chaos);
        trader.words(&mut [
            timer,
            turn,
            &mut effects.0,
            fixed_turns,
            ticks,
            seed,
            &mut rng.0,
            picks,
            hazards_made,
            fixed,
        ]);
        trader.floats(&mut [radius, next_radius, shrunk]);
        for numbers in [&mut settings.numbers[..], &mut settings.weights] {
            numbers.iter_mut().for_each(|number| *number = trader.trade((*number).into()) as u16);
        }
        floor.0.iter_mut().for_each(|wear| *wear = trader.trade((*wear).into()) as u8);
        hazards.iter_mut().for_each(|hazard| trader.hazard(hazard));
        fighters.iter_mut().for_each(|fighter| trader.fighter(fighter));
        debug_assert_eq!(trader.0.len(), 0);
    }

    pub fn checksum(&self) -> u32 {
        self.snapshot().iter().fold(0x811c_9dc5, |sum, word| (sum.rotate_left(5) ^ word).wrapping_mul(0x0100_0193))
    }
}
