//! The rules: gather the stars before the clock runs out. Times are in ticks, and a `Vec2` is the ground's x and z.

use glam::Vec2;
use sim::{Bits, Command, Deal, Rng, Rules, Standing, Status, TICK_MS};

const ROUND_TICKS: u32 = 3000;
pub const DASH_WAIT: u32 = 150;
/// How far the chick may go from the middle, each way.
pub const EDGE: f32 = 8.0;
/// Units a tick.
pub const SPEED: f32 = 0.065;
pub const STAR_POINTS: u32 = 100;

#[derive(Default)]
pub struct World {
    pub status: Status,
    ticks: u32,
    pub position: Vec2,
    pub velocity: Vec2,
    /// The unit direction of the last walk, which a dash follows.
    pub facing: Vec2,
    pub dash_wait: u32,
    pub stars: [Vec2; 3],
    /// What the last tick did, and where the last star was gathered.
    pub cues: Bits<Cue>,
    pub last_star: Vec2,
    pub gathered: u32,
    goal: u32,
    seed: u32,
}

sim::named! {
    pub enum Action { Dash }
    pub enum Cue { Gathered, Dashed, Walked, NotReady }
}

impl Rules for World {
    const GAME: &str = "ornek";
    const BUTTONS: u32 = 1;
    type Length = sim::replay::Minute;

    /// Levels ask for 5 stars at first and 18 at last. Level 0, a random-mode round, asks for more than most can get.
    fn new(&Deal { seed, level, level_count, .. }: &Deal) -> Self {
        let goal = if level == 0 { 40 } else { 5 + 13 * (level - 1) / (level_count.max(2) - 1) };
        let mut world = Self { goal, seed: seed.wrapping_add(level), facing: Vec2::Y, ..Self::default() };
        (0..world.stars.len()).for_each(|star| world.stars[star] = world.free_spot());
        world
    }

    fn play(&mut self, command: Command) {
        let (walk, dash) = (command.walk(), command.has(Action::Dash as u32));
        self.cues = Bits::default();
        if self.status == Status::Over || self.status == Status::Waiting && walk == Vec2::ZERO && !dash {
            return;
        }
        self.ticks += 1;
        self.dash_wait = self.dash_wait.saturating_sub(1);
        self.facing = walk.try_normalize().unwrap_or(self.facing);
        self.cues.add_if(Cue::Walked, walk != Vec2::ZERO);
        self.cues.add_if(if self.dash_wait == 0 { Cue::Dashed } else { Cue::NotReady }, dash);
        if self.cues.has(Cue::Dashed) {
            (self.velocity, self.dash_wait) = (self.facing * SPEED * 7.0, DASH_WAIT);
        }
        self.velocity = self.velocity.lerp(walk * SPEED, 0.1);
        self.position = (self.position + self.velocity).clamp(Vec2::splat(-EDGE), Vec2::splat(EDGE));

        if let Some(star) = self.stars.iter().position(|star| star.distance(self.position) < 1.6) {
            self.cues.add(Cue::Gathered);
            self.gathered += 1;
            (self.last_star, self.stars[star]) = (self.stars[star], self.free_spot());
        }
        self.status = if self.standing().won() || self.ticks == ROUND_TICKS { Status::Over } else { Status::Playing };
    }

    fn status(&self) -> Status {
        self.status
    }

    fn abandon(&mut self) {
        self.status = Status::Over;
    }

    fn standing(&self) -> Standing {
        let (ticks_left, done, goal) = (ROUND_TICKS - self.ticks, self.gathered, self.goal);
        let time_bonus = if done == goal { ticks_left * TICK_MS / 20 } else { 0 };
        let score = done * STAR_POINTS + time_bonus;
        Standing { block: self.seed, ticks_played: self.ticks, ticks_left, score, time_bonus, done, goal }
    }
}

impl World {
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

    pub fn nearest_star(&self) -> Vec2 {
        let distance = |star: &Vec2| star.distance(self.position);
        self.stars.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap()
    }
}
