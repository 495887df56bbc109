//! Counts what happens in matches of bots alone.

use sim::{Command, Named, Rng, Status};
use world::{Bot, Cause, Cue, Effect, SEATS, Setting, Settings, Skill, Stage, World};

/// Far more than any match by the default rules can last.
const MOST_TICKS: u32 = 60_000;

#[derive(Default)]
pub struct Census {
    /// How long each match took.
    pub ticks: Vec<u32>,
    pub unfinished: u32,
    pub wins: [u32; SEATS],
    pub turns: u32,
    pub chaos_turns: u32,
    /// Of the turns with at least four fighters, those with one, two and three hunters.
    pub hunters: [u32; 3],
    /// In the turns that weren't chaos.
    pub effects: [u32; Effect::ALL.len()],
    pub slams: u32,
    pub knockouts: [u32; Cause::ALL.len()],
}

fn bots_alone(seed: u32, settings: &Settings) -> World {
    let mut settings = *settings;
    settings.set(Setting::People as usize, 0);
    let mut world = World::with(seed, &settings);
    world.start();
    world
}

impl Census {
    pub fn of(settings: &Settings, matches: u32) -> Self {
        let mut census = Self::default();
        (0..matches).for_each(|seed| census.watch(bots_alone(seed, settings)));
        census.ticks.sort_unstable();
        census
    }

    /// The length in seconds that this share of the matches are within.
    pub fn seconds(&self, share: f64) -> f64 {
        f64::from(self.ticks[((self.ticks.len() - 1) as f64 * share) as usize]) / 100.0
    }

    fn watch(&mut self, mut world: World) {
        let mut ticks = 0;
        while world.status != Status::Over && ticks < MOST_TICKS {
            if world.stage == Stage::Wheel && world.timer == 0 {
                self.note_turn(&world);
            }
            world.step(&[Command(0); SEATS]);
            ticks += 1;
            for fighter in &world.fighters {
                self.slams += u32::from(fighter.cues.has(Cue::Hit) || fighter.cues.has(Cue::Missed));
                self.knockouts[fighter.cause.index()] += u32::from(fighter.cues.has(Cue::Out));
            }
        }
        self.ticks.push(ticks);
        match (0..SEATS).find(|&seat| world.has_won(seat)) {
            Some(winner) => self.wins[winner] += 1,
            None => self.unfinished += 1,
        }
    }

    fn note_turn(&mut self, world: &World) {
        self.turns += 1;
        self.chaos_turns += u32::from(world.is_chaos);
        if world.left() >= 4 {
            self.hunters[world.fighters.iter().filter(|it| it.is_hunter && it.is_in()).count() - 1] += 1;
        }
        for &effect in Effect::ALL {
            self.effects[effect.index()] += u32::from(world.has(effect) && !world.is_chaos);
        }
    }
}

/// The share of duels that the first skill wins. The two change seats each time.
pub fn duels(skills: [Skill; 2], matches: u32) -> f64 {
    let mut settings = Settings::DEFAULT;
    settings.set(Setting::Fighters as usize, 200);
    let won = (0..matches).filter(|&seed| {
        let (mut world, first) = (bots_alone(seed, &settings), seed as usize % 2);
        for (seat, skill) in [first, 1 - first].into_iter().zip(skills) {
            world.fighters[seat].bot = Bot::new(skill.index(), Rng::new(seed, 50 + seat as u32));
        }
        while world.status != Status::Over {
            world.step(&[Command(0); SEATS]);
        }
        world.has_won(first)
    });
    won.count() as f64 / f64::from(matches)
}
