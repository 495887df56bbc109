//! Claw, stomp and car. Expected values are worked out from the rules as the game's README states them.

mod stage;

use glam::Vec2;
use monster_block_world::car::CarState;
use monster_block_world::rules::{BLAST_RADIUS, CLAW_REACH, FLIGHT_TICKS, GRAB_REACH, STOMP_RANGE};
use monster_block_world::{Action, Event, Input};
use stage::*;

#[test]
fn a_claw_deals_one_damage_to_one_building_though_two_are_in_reach() {
    let mut world = score_attack();
    stand_before(&mut world, 5, 2.7);
    assert!(world.city.buildings[9].distance(world.monster.position) < CLAW_REACH);
    world.step(&CLAW);
    assert_eq!((health(&world, 5), total_health(&world)), (2, 47));
}

#[test]
fn a_held_claw_repeats_on_the_42nd_tick() {
    let mut world = score_attack();
    stand_before(&mut world, 5, 2.4);
    play(&mut world, HOLD_CLAW, 42);
    assert_eq!(health(&world, 5), 2);
    world.step(&HOLD_CLAW);
    assert_eq!(health(&world, 5), 1);
}

#[test]
fn drumming_on_the_claw_is_no_faster_than_holding_it() {
    let mut world = score_attack();
    build(&mut world, 5, 5, 6);
    stand_before(&mut world, 5, 2.4);
    play(&mut world, CLAW, 3 * 42);
    assert_eq!(health(&world, 5), 3);
}

#[test]
fn a_claw_pressed_just_before_its_cooldown_ends_is_kept() {
    for (pressed_on_tick, health_after) in [(21, 2), (22, 1)] {
        let mut world = score_attack();
        stand_before(&mut world, 5, 2.4);
        world.step(&CLAW);
        play(&mut world, IDLE, pressed_on_tick - 1);
        world.step(&CLAW);
        play(&mut world, IDLE, 100);
        assert_eq!(health(&world, 5), health_after);
    }
}

#[test]
fn a_claw_out_of_reach_misses() {
    for (gap, target) in [(CLAW_REACH - 0.01, Some(13)), (CLAW_REACH + 0.01, None)] {
        let mut world = score_attack();
        stand_before(&mut world, 13, gap);
        assert!(play(&mut world, CLAW, 1).contains(&Event::Swiped(target)));
        assert_eq!(world.score.points, if target.is_some() { 20 } else { 0 });
    }
}

#[test]
fn the_claw_takes_the_building_walked_at_or_pointed_at() {
    let toward_9 = Input { walk: Vec2::Y, ..CLAW };
    for input in [toward_9, Input { aim: Some(9), ..CLAW }] {
        let mut world = score_attack();
        stand_before(&mut world, 5, 2.4);
        world.step(&input);
        assert_eq!((health(&world, 5), health(&world, 9)), (3, 2));
    }
}

#[test]
fn a_stomp_is_ready_at_the_start_and_deals_three_damage_to_all_in_range() {
    let mut world = score_attack();
    for lot in ROUND_THE_START {
        build(&mut world, lot, 5, 6);
    }
    let before = total_health(&world);
    world.step(&STOMP);
    assert_eq!(ROUND_THE_START.map(|lot| health(&world, lot)), [3; 4]);
    assert_eq!((before - total_health(&world), world.score.points), (12, 4 * 20));
}

#[test]
fn a_stomp_reaches_no_further_than_its_range() {
    for (gap, health_after) in [(STOMP_RANGE - 0.01, 0), (STOMP_RANGE + 0.01, 3)] {
        let mut world = score_attack();
        stand_before(&mut world, 13, gap);
        world.step(&STOMP);
        assert_eq!(health(&world, 13), health_after);
    }
}

#[test]
fn the_stomp_cools_down_for_700_ticks() {
    let mut world = score_attack();
    world.step(&STOMP);
    assert!(!play(&mut world, STOMP, 699).contains(&Event::Stomped));
    assert_eq!(play(&mut world, STOMP, 1), [Event::StompReady, Event::Stomped]);
}

#[test]
fn an_early_stomp_is_refused_without_stopping_the_walk_and_a_nearly_due_one_is_kept() {
    let mut world = score_attack();
    world.step(&STOMP);
    play(&mut world, IDLE, 678);
    let before = world.monster.position;
    assert!(play(&mut world, Input { walk: Vec2::X, ..STOMP }, 1).contains(&Event::Refused(Action::Stomp)));
    assert!(world.monster.position.x > before.x);
    assert!(!play(&mut world.clone(), IDLE, 100).contains(&Event::Stomped));

    assert_eq!(play(&mut world, STOMP, 1), []);
    assert!(!play(&mut world, IDLE, 19).contains(&Event::Stomped));
    assert!(play(&mut world, IDLE, 1).contains(&Event::Stomped));
}

#[test]
fn a_grab_takes_the_nearest_parked_car_in_reach() {
    let mut world = score_attack();
    for (index, distance) in [(0, 2.0), (1, 1.5), (2, 1.0)] {
        world.city.cars[index].position = world.monster.position + Vec2::X * distance;
        world.city.cars[index].state = if index == 2 { CarState::Wrecked } else { CarState::Parked };
    }
    world.step(&GRAB);
    assert_eq!((world.monster.holding, world.city.cars[1].state), (Some(1), CarState::Held));
}

#[test]
fn a_grab_with_no_car_in_reach_says_so() {
    let mut world = score_attack();
    world.city.cars[12].position = world.monster.position + Vec2::X * (GRAB_REACH + 0.01);
    assert_eq!(play(&mut world, GRAB, 1), [Event::Started, Event::Refused(Action::Grab)]);
}

#[test]
fn a_car_takes_22_ticks_to_lift_and_a_throw_pressed_meanwhile_is_kept() {
    let mut world = score_attack();
    play(&mut world, GRAB, 2);
    play(&mut world, IDLE, 20);
    assert_eq!(world.city.cars[12].state, CarState::Held);
    world.step(&IDLE);
    assert_eq!((world.city.cars[12].state, world.monster.holding), (CarState::Flying, None));
}

#[test]
fn a_held_car_goes_with_the_monster_until_it_is_thrown() {
    let mut world = score_attack();
    world.step(&GRAB);
    play(&mut world, Input { walk: Vec2::X, ..IDLE }, 100);
    assert_eq!((world.city.cars[12].state, world.city.cars[12].position), (CarState::Held, world.monster.position));
}

#[test]
fn a_thrown_car_deals_four_damage_to_the_marked_building_and_is_wrecked() {
    let mut world = score_attack();
    build(&mut world, 13, 5, 6);
    play(&mut world, GRAB, 1);
    stand_before(&mut world, 13, 5.0);
    play(&mut world, IDLE, 30);
    assert_eq!(world.throw_target(), Some(13));
    world.step(&GRAB);
    play(&mut world, IDLE, FLIGHT_TICKS - 1);
    assert_eq!(health(&world, 13), 6);
    world.step(&IDLE);
    assert_eq!((health(&world, 13), world.city.cars[12].state), (2, CarState::Wrecked));
    assert_eq!(world.score.points, 75 + 20);
}

#[test]
fn a_blast_damages_every_building_in_it_and_scores_its_impact_once_and_first() {
    let mut world = score_attack();
    fell(&mut world, 0);
    let car = &mut world.city.cars[0];
    // Midway between buildings 5 and 6, whose walls are each 2.7 away.
    (car.state, car.ticks, car.from, car.to) = (CarState::Flying, FLIGHT_TICKS - 1, Vec2::ZERO, Vec2::new(0.0, -5.2));
    const { assert!(BLAST_RADIUS > 2.7) };
    let before = world.score.points;
    world.step(&IDLE);
    // The impact and the first hit are at ×1; the first demolition makes the combo 2, and so the multiplier 2.
    assert_eq!(world.score.points - before, 75 + 20 + 330 * 2 + 20 * 2 + 330 * 2);
}

#[test]
fn a_car_scores_its_impact_wherever_it_lands_and_stays_on_the_platform() {
    let mut world = score_attack();
    world.step(&GRAB);
    world.monster.position = Vec2::new(0.0, 23.0);
    world.score.combo = 4;
    world.score.combo_ticks = 350;
    world.step(&GRAB);
    play(&mut world, IDLE, 200);
    assert_eq!((world.score.points, total_health(&world)), (75 * 3, 48));
    assert!(world.city.cars[12].position.y < 26.3);
}
