//! A hunt among people alone, whom a test places and plays.
#![allow(dead_code, reason = "each test file uses some of it")]

use glam::Vec2;
use mallet_ring_world::{Cue, Effect, Fighter, SEATS, Setting, Settings, Stage, World, fixed_turn};
use sim::math::from_screen;
use sim::{Command, Rules};

pub const IDLE: Command = Command(0);
pub const LEAP: Command = Command(1 << Command::WALK_BITS);
pub const DASH: Command = Command(2 << Command::WALK_BITS);

pub fn right() -> Command {
    Command::keyed(0, 0)
}

pub fn left() -> Command {
    Command::keyed(4, 0)
}

pub fn both(a: Command, b: Command) -> Command {
    Command(a.0 | b.0)
}

/// A spot so far to the right of the middle on the screen, and so far down.
pub fn spot(right: f32, down: f32) -> Vec2 {
    from_screen(1.0, 0.0) * right + from_screen(0.0, 1.0) * down
}

pub fn settings(changes: &[(Setting, f32)]) -> Settings {
    let mut settings = Settings::DEFAULT;
    changes.iter().for_each(|&(setting, value)| settings.set(setting as usize, (value * 100.0).round() as u16));
    settings
}

pub fn people(count: usize, seed: u32, changes: &[(Setting, f32)]) -> World {
    let all = [&[(Setting::People, count as f32), (Setting::Fighters, count as f32)], changes].concat();
    World::with(seed, &settings(&all))
}

pub trait Ring {
    /// The first seats' commands, for this many ticks. A press is made on the first alone.
    fn run(&mut self, ticks: u32, commands: &[Command]);
    /// Gives how many ticks it took. Panics if it takes a minute.
    fn until(&mut self, commands: &[Command], is_done: impl Fn(&World) -> bool) -> u32;
    /// The first seat launches, slams at the top of its leap, and lands.
    fn slam(&mut self);
    fn place(&mut self, spots: &[Vec2]);
}

impl Ring for World {
    fn run(&mut self, ticks: u32, commands: &[Command]) {
        let mut all = [IDLE; SEATS];
        all[..commands.len()].copy_from_slice(commands);
        for _ in 0..ticks {
            self.step(&all);
            all = all.map(Command::carried_on);
        }
    }

    fn until(&mut self, commands: &[Command], is_done: impl Fn(&World) -> bool) -> u32 {
        let took = (1..6000).find(|_| {
            self.run(1, commands);
            is_done(self)
        });
        took.expect("it should have happened within a minute")
    }

    fn slam(&mut self) {
        self.run(60, &[LEAP]);
        self.run(1, &[LEAP]);
        self.until(&[], |world| has_landed(&world.fighters[0]));
    }

    fn place(&mut self, spots: &[Vec2]) {
        for (fighter, &at) in self.fighters.iter_mut().zip(spots) {
            (fighter.at, fighter.velocity) = (at, Vec2::ZERO);
        }
    }
}

pub fn has_landed(hunter: &Fighter) -> bool {
    hunter.cues.has(Cue::Hit) || hunter.cues.has(Cue::Missed)
}

/// The start of a hunt among six, on a ring of radius 11. The first seat hunts, and those with no spot stand far off.
pub fn hunt(effects: &[Effect], spots: &[Vec2]) -> World {
    hunt_by(&[0], effects, spots, &[])
}

pub fn hunt_by(hunters: &[usize], effects: &[Effect], spots: &[Vec2], changes: &[(Setting, f32)]) -> World {
    let mut world = people(6, 1, changes);
    world.play(fixed_turn(hunters, Some(effects)));
    world.start();
    world.until(&[], |world| world.stage == Stage::Hunt);
    world.place(&[-5.0, -3.0, -1.0, 1.0, 3.0, 5.0].map(|right| spot(right, -8.0)));
    world.place(spots);
    world
}
