//! A player made of code, for proving levels and measuring balance. It is not in the bundle.
//!
//! It has a person's limits: it uses the ordinary [`Input`], walks in the keyboard's eight directions, and decides
//! once every 200 ms. It plays as a person does too, one building at a time with no search ahead;
//! [`search`] does look ahead.

pub mod balance;
pub mod days;
pub mod medals;
pub mod proof;
pub mod search;

use glam::Vec2;
use sim::math::from_screen;
use sim::{Rng, Status};
use world::city::{Building, MOST_LOTS};
use world::rules::{CLAW_REACH, STOMP_RANGE};
use world::{Goal, Input, Setup, World};

pub const TICKS_PER_DECISION: u32 = 20;

/// How the planner plays.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Never stomp or grab.
    pub claws_only: bool,
    /// 0 always takes the nearest building. Any other number gives each lot a bias, and so another route.
    pub route: u32,
}

pub struct Planner {
    style: Style,
    /// Added to each lot's distance when choosing where to go.
    bias: [f32; MOST_LOTS],
    held: Input,
    ticks: u32,
}

impl Planner {
    pub fn new(style: Style) -> Self {
        let mut rng = Rng::new(style.route, 0);
        let spread = if style.route == 0 { 0.0 } else { 3.0 };
        Self { style, bias: [(); MOST_LOTS].map(|()| rng.between(0.0, spread)), held: Input::default(), ticks: 0 }
    }

    /// The input for the next tick. Between decisions, keys stay as they were.
    pub fn input(&mut self, world: &World) -> Input {
        let deciding = self.ticks.is_multiple_of(TICKS_PER_DECISION);
        self.ticks += 1;
        self.held = if deciding { self.decide(world) } else { between_decisions(self.held) };
        self.held
    }

    fn decide(&self, world: &World) -> Input {
        let position = world.monster.position;
        let cost = |&(lot, building): &(usize, &Building)| building.distance(position) + self.bias[lot];
        let standing = || world.city.buildings.iter().enumerate().filter(|(_, building)| building.stands());
        let Some((lot, building)) = standing().min_by(|a, b| cost(a).total_cmp(&cost(b))) else {
            return Input::default();
        };

        let mut wish = Input::default();
        world.steer(Goal::Building(lot), &mut wish);
        let arrived = building.distance(position) <= CLAW_REACH && world.claw_target() == Some(lot);
        let mut input = Input {
            walk: if arrived { Vec2::ZERO } else { nearest_key_direction(wish.walk) },
            claw_held: world.claw_target().is_some(),
            ..Input::default()
        };
        if !self.style.claws_only {
            let in_range = standing().filter(|(_, building)| building.distance(position) <= STOMP_RANGE).count();
            input.stomp = world.stomp_wait == 0 && in_range >= standing().count().min(2);
            let worth_a_car = world.throw_target().is_some_and(|lot| world.city.buildings[lot].health >= 3);
            input.grab = !input.stomp && (worth_a_car || world.car_in_reach().is_some());
        }
        input
    }
}

/// Keys stay as they were, and nothing is pressed anew.
fn between_decisions(held: Input) -> Input {
    Input { grab: false, stomp: false, ..held }
}

fn nearest_key_direction(wish: Vec2) -> Vec2 {
    let keys = [-1.0, 0.0, 1.0].into_iter().flat_map(|right| [-1.0, 0.0, 1.0].map(|down| (right, down)));
    let miss = |direction: &Vec2| direction.distance(wish);
    keys.map(|(right, down)| from_screen(right, down)).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap()
}

/// Plays a round to its end. Returns the world as it ended, and the input of every tick.
pub fn play(setup: Setup, style: Style) -> (World, Vec<Input>) {
    play_out(World::new(setup), style)
}

/// The same, for a world of either edition.
pub fn play_out(mut world: World, style: Style) -> (World, Vec<Input>) {
    let (mut planner, mut log) = (Planner::new(style), Vec::new());
    while world.status != Status::Over {
        let input = planner.input(&world);
        world.step(&input);
        log.push(input);
    }
    (world, log)
}
