//! Steers as the mouse does through a grand city that stays standing: to every building, and back from every dead end.

use glam::Vec2;
use sim::Rng;
use sim::math::direction;
use world::city::EDGE;
use world::rules::ROUND_TICKS;
use world::{Goal, Input, Kind, World};

/// Enough to wade from corner to corner.
const PATIENCE_TICKS: u32 = 2000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    pub journeys: u32,
    /// Journeys to a building that never brought it within reach of a claw.
    pub out_of_reach: u32,
    /// Journeys to a street that never got there.
    pub stuck: u32,
    /// Ticks with the monster's body in a wall or over the edge.
    pub trespasses: u32,
}

impl Findings {
    pub fn are_clean(&self) -> bool {
        self.out_of_reach + self.stuck + self.trespasses == 0
    }
}

/// Goes to each building from the start, runs blindly on from there, and then finds a street and another building.
pub fn explore(start: &World, findings: &mut Findings) {
    let (mut rng, lots) = (Rng::new(start.setup.block, 98), start.city.buildings.len());
    for lot in 0..lots {
        let mut world = start.clone();
        travel(&mut world, Goal::Building(lot), findings);
        for goal in [
            Goal::Ground(world.city.stretch(rng.below(40) as usize).0),
            Goal::Building(rng.below(lots as u32) as usize),
        ] {
            let way = direction(rng.between(-3.2, 3.2));
            (0..rng.below(400)).for_each(|_| walk(&mut world, way, None, findings));
            travel(&mut world, goal, findings);
        }
    }
}

pub fn explore_day(block: u32, findings: &mut Findings) {
    Kind::ALL.into_iter().for_each(|monster| explore(&World::grand(block, monster), findings));
}

fn travel(world: &mut World, goal: Goal, findings: &mut Findings) {
    findings.journeys += 1;
    for _ in 0..PATIENCE_TICKS {
        let mut input = Input::default();
        world.steer(goal, &mut input);
        if input.claw_held || matches!(goal, Goal::Ground(point) if point.distance(world.monster.position) < 1.0) {
            return;
        }
        walk(world, input.walk, input.aim, findings);
    }
    *if matches!(goal, Goal::Ground(_)) { &mut findings.stuck } else { &mut findings.out_of_reach } += 1;
}

fn walk(world: &mut World, walk: Vec2, aim: Option<usize>, findings: &mut Findings) {
    world.ticks_left = ROUND_TICKS;
    world.step(&Input { walk, aim, ..Input::default() });
    let (position, radius) = (world.monster.position, world.setup.monster.body_radius());
    let trespasses = world.city.touching(position, radius).is_some() || position.abs().max_element() + radius > EDGE;
    findings.trespasses += u32::from(trespasses);
}
