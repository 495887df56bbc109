//! Running, jumping and dashing, and the hunter's gust and slam.

mod ring;

use mallet_ring_world::{Cause, Cue, DASH_WAIT, SEATS, Setting, Stage, Stance, World};
use ring::*;

fn highest(world: &mut World, seat: usize, ticks: u32) -> f32 {
    let heights = (0..ticks).map(|_| {
        world.run(1, &[]);
        world.fighters[seat].y
    });
    heights.fold(0.0, f32::max)
}

#[test]
fn a_jump_is_lower_than_a_hit_needs_and_a_gust_is_higher_and_landing_hurts_nobody() {
    let mut world = hunt(&[], &[spot(-5.0, 0.0), spot(5.0, 0.0)]);
    world.run(1, &[LEAP, LEAP]);
    let (gust, jump) = (highest(&mut { world }, 0, 200), highest(&mut world, 1, 300));
    assert!((1.0..1.5).contains(&jump) && gust > 4.0, "{jump} and {gust}");
    assert_eq!(world.left(), 6);
}

#[test]
fn a_hit_knocks_out_bounces_the_hunter_and_ends_the_turn() {
    let mut world = hunt(&[], &[spot(0.0, 0.0), spot(1.6, 0.0)]);
    world.slam();
    let [hunter, victim, ..] = world.fighters;
    assert_eq!((victim.stance, victim.cause, victim.by), (Stance::Out, Cause::Mallet, 0));
    assert_eq!((world.stage, hunter.tally.knockouts, world.left()), (Stage::Between, 1, 5));
    assert!(highest(&mut world, 0, 60) > 2.0);
}

#[test]
fn one_slam_hits_only_the_nearest() {
    let mut world = hunt(&[], &[spot(0.0, 0.0), spot(1.6, 0.0), spot(-1.5, 0.0)]);
    world.slam();
    assert_eq!([1, 2].map(|seat| world.fighters[seat].is_in()), [true, false]);
}

#[test]
fn a_miss_leaves_the_hunter_open_for_a_moment() {
    let mut world = hunt(&[], &[spot(0.0, 0.0), spot(1.8, 0.0)]);
    world.slam();
    assert_eq!((world.left(), world.fighters[0].stance), (6, Stance::Open));
    world.run(60, &[both(LEAP, left())]);
    assert!(world.fighters[0].y == 0.0 && world.fighters[0].at.length() < 0.01);
    world.run(15, &[]);
    world.run(1, &[LEAP]);
    assert_eq!(world.fighters[0].stance, Stance::Leap);
}

#[test]
fn a_slam_from_too_low_is_no_hit() {
    let left_after = |changes| {
        let mut world = hunt_by(&[0], &[], &[spot(0.0, 0.0), spot(1.5, 0.0)], changes);
        world.run(5, &[LEAP]);
        world.run(1, &[LEAP]);
        world.until(&[], |world| has_landed(&world.fighters[0]));
        (world.left(), world.fighters[0].cues.has(Cue::TooLow))
    };
    assert_eq!([left_after(&[]), left_after(&[(Setting::HitFall, 0.5)])], [(6, true), (5, false)]);
}

#[test]
fn a_hunter_steers_in_the_air_and_slams_without_a_second_press() {
    let mut world = hunt(&[], &[spot(-6.0, 0.0), spot(0.0, 0.0)]);
    world.run(75, &[both(LEAP, right())]);
    world.until(&[], |world| has_landed(&world.fighters[0]));
    assert!(!world.fighters[1].is_in());
}

#[test]
fn hunters_cannot_hit_each_other() {
    let mut world = hunt_by(&[0, 1], &[], &[spot(0.0, 0.0), spot(1.5, 0.0)], &[]);
    world.slam();
    assert_eq!((world.left(), world.stage), (6, Stage::Hunt));
}

#[test]
fn a_dash_a_third_of_a_second_after_the_wind_up_still_escapes_and_a_walk_does_not() {
    let survives = |reaction, command| {
        let mut world = hunt(&[], &[spot(0.0, 0.0), spot(5.0, 0.0)]);
        world.run(60, &[LEAP]);
        world.place(&[spot(0.0, 0.0), spot(0.0, 0.0)]);
        world.run(reaction, &[LEAP]);
        world.run(40, &[IDLE, command]);
        world.fighters[1].is_in()
    };
    let dash = both(DASH, right());
    assert_eq!(
        [survives(35, dash), survives(44, dash), survives(25, right()), survives(25, LEAP)],
        [true, false, false, false]
    );
}

#[test]
fn a_dash_cools_down_and_a_hunter_has_none() {
    let mut world = hunt(&[], &[spot(0.0, 5.0), spot(-5.0, 0.0)]);
    world.run(1, &[DASH, both(DASH, right())]);
    assert_eq!([0, 1].map(|seat| world.fighters[seat].cues.has(Cue::Dashed)), [false, true]);
    world.run(DASH_WAIT - 2, &[]);
    assert!(world.fighters[1].at.distance(spot(-5.0, 0.0)) > 3.5);
    world.run(1, &[IDLE, DASH]);
    assert!(world.fighters[1].cues.has(Cue::Refused));
    world.run(1, &[IDLE, DASH]);
    assert!(world.fighters[1].cues.has(Cue::Dashed));
}

#[test]
fn a_dash_shoves_whoever_it_meets_and_gets_the_credit_for_a_fall() {
    let mut world = hunt(&[], &[spot(-5.0, 0.0), spot(6.0, 0.0), spot(9.5, 0.0)]);
    world.run(200, &[IDLE, both(DASH, right())]);
    let shoved = world.fighters[2];
    assert_eq!((shoved.stance, shoved.cause, shoved.by), (Stance::Out, Cause::Fall, 1));
    assert_eq!(world.fighters[1].tally.knockouts, 1);
}

#[test]
fn a_toy_teeters_at_the_rim_and_then_off_the_edge_is_out() {
    let mut world = hunt(&[], &[spot(-5.0, 0.0), spot(7.0, 0.0)]);
    world.until(&[IDLE, right()], |world| world.fighters[1].at.length() > world.radius - 0.7);
    assert!(world.until(&[IDLE, right()], |world| world.fighters[1].y < 0.0) > 50);
    world.until(&[IDLE, right()], |world| world.left() == 5);
    assert_eq!((world.fighters[1].cause, world.fighters[1].by, world.stage), (Cause::Fall, SEATS, Stage::Between));
}

#[test]
fn toys_do_not_walk_through_each_other() {
    let mut world = hunt(&[], &[spot(0.0, 5.0), spot(-3.0, 0.0), spot(3.0, 0.0)]);
    world.run(150, &[IDLE, right(), left()]);
    assert!((world.fighters[2].at - world.fighters[1].at).dot(spot(1.0, 0.0)) > 1.0);
}

#[test]
fn a_fleeing_runner_has_the_same_start_from_an_earlier_seat_as_from_a_later() {
    let escapes = |runner: usize, start: u32| {
        let (mut world, mut commands) = (hunt_by(&[1], &[], &[], &[]), [IDLE, LEAP, IDLE]);
        world.run(60, &commands);
        (world.fighters[1].at, world.fighters[runner].at) = (spot(0.0, 0.0), spot(0.0, 0.0));
        world.run(start, &commands);
        (commands[1], commands[runner]) = (IDLE, right());
        world.run(60, &commands);
        world.fighters[runner].is_in()
    };
    let [earlier, later] = [0, 2].map(|runner| (1..30).filter(|&start| escapes(runner, start)).count());
    assert!(earlier == later && (1..29).contains(&earlier), "{earlier} and {later}");
}
