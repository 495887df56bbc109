//! Sets a world up for one rule, and plays it tick by tick.
#![allow(dead_code, reason = "each test file uses its own few of these")]

use glam::Vec2;
use monster_block_world::car::CarState;
use monster_block_world::{Event, Input, Kind, Setup, Twists, World};

pub const IDLE: Input = Input { walk: Vec2::ZERO, claw_held: false, claw: false, grab: false, stomp: false, aim: None };
pub const CLAW: Input = Input { claw: true, ..IDLE };
pub const HOLD_CLAW: Input = Input { claw_held: true, ..IDLE };
pub const GRAB: Input = Input { grab: true, ..IDLE };
pub const STOMP: Input = Input { stomp: true, ..IDLE };

/// The four buildings round the start, in grid order.
pub const ROUND_THE_START: [usize; 4] = [9, 10, 13, 14];

/// Block 1, with every building 5 wide and of two floors (height 3, health 3), and only the yellow car to grab.
pub fn plain(quota: u32, twists: Twists) -> World {
    let mut world = World::new(Setup { block: 1, quota, twists, monster: Kind::Munch });
    for lot in 0..16 {
        world.city.buildings[lot].half = Vec2::splat(2.5);
        build(&mut world, lot, 2, 3);
    }
    for car in &mut world.city.cars[..12] {
        car.state = CarState::Wrecked;
    }
    world
}

pub fn score_attack() -> World {
    plain(16, Twists::default())
}

pub fn build(world: &mut World, lot: usize, floors: u32, health: u32) {
    let building = &mut world.city.buildings[lot];
    (building.floors, building.health, building.full_health) = (floors, health, health);
}

/// Puts the monster `gap` from a building's +z wall, facing it.
pub fn stand_before(world: &mut World, lot: usize, gap: f32) {
    world.monster.position = world.city.buildings[lot].centre + Vec2::new(0.0, 2.5 + gap);
    world.monster.heading = std::f32::consts::PI;
}

/// Plays `ticks` of one input, and returns all their events.
pub fn play(world: &mut World, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks)
        .flat_map(|_| {
            world.step(&input);
            world.events().to_vec()
        })
        .collect()
}

/// Takes one tick to bring down a building with one claw, and returns the points of that tick.
pub fn fell(world: &mut World, lot: usize) -> u32 {
    world.city.buildings[lot].health = 1;
    stand_before(world, lot, 2.4);
    let before = world.score.points;
    world.step(&CLAW);
    assert_eq!(health(world, lot), 0);
    world.score.points - before
}

pub fn health(world: &World, lot: usize) -> u32 {
    world.city.buildings[lot].health
}

pub fn total_health(world: &World) -> u32 {
    world.city.buildings.iter().map(|building| building.health).sum()
}

/// A quick run of property tests that is the same every time.
pub fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(45);
    proptest::test_runner::Config { cases: 200, rng_seed, failure_persistence: None, ..Default::default() }
}
