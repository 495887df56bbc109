mod stage;

use glam::Vec2;
use monster_block_world::{Goal, Input, Kind, Setup, World};
use proptest::prelude::*;
use sim::math::{direction, from_screen};
use stage::*;

fn walking(walk: Vec2) -> Input {
    Input { walk, ..IDLE }
}

fn is_legal(world: &World) -> bool {
    let (position, radius) = (world.monster.position, world.setup.monster.body_radius());
    world.city.touching(position, radius + 0.04).is_none() && position.abs().max_element() + radius <= 26.3
}

#[test]
fn up_is_up_on_the_screen_and_diagonals_follow_the_streets_at_the_same_speed() {
    assert!(from_screen(0.0, -1.0).abs_diff_eq(Vec2::NEG_ONE.normalize(), 1e-6));
    assert!(from_screen(1.0, 1.0).abs_diff_eq(Vec2::X, 1e-6));
    assert!(from_screen(-1.0, 1.0).abs_diff_eq(Vec2::Y, 1e-6));
    assert!((from_screen(0.5, 0.0).length() - 0.5).abs() < 1e-6);
}

#[test]
fn all_three_monsters_walk_at_one_speed_from_the_first_tick() {
    let distances = Kind::ALL.map(|monster| {
        let mut world = World::new(Setup::score_attack(1, monster));
        world.step(&walking(Vec2::X));
        assert!(world.monster.position.x > 0.0);
        play(&mut world, walking(Vec2::X), 199);
        world.monster.position.x
    });
    assert_eq!(distances, [distances[0]; 3]);
    assert!((13.5..14.0).contains(&distances[0]));
}

#[test]
fn a_wall_stops_a_walk_straight_at_it_and_turns_a_slanting_one_along_it() {
    let mut world = score_attack();
    stand_before(&mut world, 13, 3.0);
    play(&mut world, walking(Vec2::NEG_Y), 100);
    let stopped = world.monster.position;
    assert!(stopped.abs_diff_eq(Vec2::new(-5.2, 18.1 + world.monster.radius), 1e-4));
    play(&mut world, walking(Vec2::new(1.0, -1.0).normalize()), 30);
    assert!((world.monster.position.y - stopped.y).abs() < 1e-4 && world.monster.position.x > stopped.x + 1.3);
}

#[test]
fn the_monster_slips_round_a_corner_that_it_meets_dead_on_or_nearly_misses() {
    let mut world = score_attack();
    world.monster.position = Vec2::ZERO;
    play(&mut world, walking(Vec2::NEG_ONE.normalize()), 200);
    assert!(world.monster.position.length() > 8.0);

    stand_before(&mut world, 13, 3.0);
    world.monster.position.x += 1.8;
    play(&mut world, walking(Vec2::NEG_Y), 200);
    assert!(world.monster.position.y < 13.0);
}

#[test]
fn a_flattened_lot_can_be_crossed() {
    let mut world = score_attack();
    fell(&mut world, 13);
    play(&mut world, walking(Vec2::NEG_Y), 130);
    assert!((world.monster.position.x + 5.2).abs() < 1e-4 && world.monster.position.y < 13.1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_walk_enters_a_building_leaves_the_platform_or_jumps(
        block: u32,
        monster in 0..3usize,
        legs in prop::collection::vec((-3.2..3.2f32, 1..400u32), 1..12),
    ) {
        let mut world = World::new(Setup::score_attack(block, Kind::ALL[monster]));
        for (heading, ticks) in legs {
            for _ in 0..ticks {
                let before = world.monster.position;
                world.step(&walking(direction(heading)));
                prop_assert!(is_legal(&world), "at {}", world.monster.position);
                prop_assert!(before.distance(world.monster.position) < 0.0701);
            }
        }
    }

    #[test]
    fn a_building_can_be_hit_from_any_legal_place_beside_it(block: u32, monster in 0..3usize, lot in 0..16usize, side in -3.2..3.2f32) {
        let mut world = World::new(Setup::score_attack(block, Kind::ALL[monster]));
        let building = world.city.buildings[lot];
        let outside = building.centre + direction(side) * 3.6;
        world.monster.position = world.city.push_out(outside, world.monster.radius);
        prop_assert!(is_legal(&world));
        world.step(&Input { walk: building.offset_from(world.monster.position).normalize(), ..CLAW });
        prop_assert_eq!(health(&world, lot), building.health - 1);
    }

    #[test]
    fn steering_reaches_any_point_and_fells_any_building(block: u32, x in -24.0..24.0f32, z in -24.0..24.0f32, lot in 0..16usize) {
        let mut world = World::new(Setup::score_attack(block, Kind::Munch));
        let point = Vec2::new(x, z);
        prop_assume!(world.city.touching(point, 0.01).is_none());
        let follow = |world: &mut World, goal| (0..1500).for_each(|_| {
            let mut input = IDLE;
            world.steer(goal, &mut input);
            world.step(&input);
        });
        follow(&mut world, Goal::Ground(point));
        prop_assert!(world.monster.position.distance(world.city.push_out(point, world.monster.radius)) < 0.6);
        follow(&mut world, Goal::Building(lot));
        prop_assert_eq!(health(&world, lot), 0);
    }
}
