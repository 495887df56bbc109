//! The rules: gather the stars before the clock runs out. Times are in ticks, and a `Vec2` is the ground's x and z.

use glam::Vec2;
use sim::{Rng, Status, TICK_MS};

pub const ROUND_TICKS: u32 = 3000;
pub const DASH_WAIT: u32 = 150;
/// How far the chick may go from the middle, each way.
pub const EDGE: f32 = 8.0;
/// Units a tick.
pub const SPEED: f32 = 0.065;
pub const STAR_POINTS: u32 = 100;

#[derive(Default)]
pub struct World {
    pub status: Status,
    pub ticks: u32,
    pub position: Vec2,
    pub velocity: Vec2,
    /// The unit direction of the last walk, which a dash follows.
    pub facing: Vec2,
    pub dash_wait: u32,
    pub stars: [Vec2; 3],
    pub gathered: u32,
    pub goal: u32,
    pub seed: u32,
}

sim::named! {
    pub enum Cue { Gathered, Dashed, Walked, NotReady }
}

impl World {
    /// Levels ask for 5 stars at first and 18 at last. Level 0, a random-mode round, asks for more than most can get.
    pub fn new(seed: u32, level: u32, level_count: u32) -> Self {
        let goal = if level == 0 { 40 } else { 5 + 13 * (level - 1) / (level_count.max(2) - 1) };
        let mut world = Self { goal, seed: seed.wrapping_add(level), facing: Vec2::Y, ..Self::default() };
        for star in 0..world.stars.len() {
            world.stars[star] = world.free_spot();
        }
        world
    }

    /// Plays one tick, and tells `hear` what happened. `walk` is at most 1 long.
    pub fn step(&mut self, walk: Vec2, dash: bool, mut hear: impl FnMut(Cue, Vec2)) {
        if self.status == Status::Over || self.status == Status::Waiting && walk == Vec2::ZERO && !dash {
            return;
        }
        self.ticks += 1;
        self.dash_wait = self.dash_wait.saturating_sub(1);
        if let Some(way) = walk.try_normalize() {
            self.facing = way;
            hear(Cue::Walked, self.position);
        }
        if dash && self.dash_wait == 0 {
            (self.velocity, self.dash_wait) = (self.facing * SPEED * 7.0, DASH_WAIT);
            hear(Cue::Dashed, self.position);
        } else if dash {
            hear(Cue::NotReady, self.position);
        }
        self.velocity = self.velocity.lerp(walk * SPEED, 0.1);
        self.position = (self.position + self.velocity).clamp(Vec2::splat(-EDGE), Vec2::splat(EDGE));

        if let Some(star) = self.stars.iter().position(|star| star.distance(self.position) < 1.6) {
            hear(Cue::Gathered, self.stars[star]);
            self.gathered += 1;
            self.stars[star] = self.free_spot();
        }
        self.status = if self.won() || self.ticks == ROUND_TICKS { Status::Over } else { Status::Playing };
    }

    /// Somewhere clear of the stars. The one that it replaces is still among them, so it is clear of the chick too.
    fn free_spot(&self) -> Vec2 {
        let mut rng = Rng::new(self.seed, self.gathered);
        loop {
            let spot = Vec2::new(rng.between(-EDGE, EDGE), rng.between(-EDGE, EDGE));
            if self.stars.iter().all(|star| star.distance(spot) > 4.0) {
                return spot;
            }
        }
    }

    pub fn won(&self) -> bool {
        self.gathered == self.goal
    }

    pub fn time_bonus(&self) -> u32 {
        if self.won() { (ROUND_TICKS - self.ticks) * TICK_MS / 20 } else { 0 }
    }

    pub fn nearest_star(&self) -> Vec2 {
        let distance = |star: &Vec2| star.distance(self.position);
        self.stars.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap()
    }
}
