//! Points, the combo, the clock and both endings.

mod stage;

use glam::Vec2;
use monster_block_world::car::CarState;
use monster_block_world::{Event, Input, Twists};
use sim::Status;
use stage::*;

#[test]
fn a_demolition_is_worth_180_plus_50_a_unit_of_height_rounded() {
    // Heights 3, 4.25, 5.5 and 6.75 give 330, 392.5, 455 and 517.5. The last blow scores its 20 too.
    for (floors, points) in [(2, 330), (3, 393), (4, 455), (5, 518)] {
        let mut world = score_attack();
        build(&mut world, 5, floors, floors + 1);
        assert_eq!(fell(&mut world, 5), 20 + points);
    }
}

#[test]
fn the_multiplier_rises_every_second_demolition_and_stops_at_five() {
    let mut world = score_attack();
    // The hit is at the old multiplier, and the demolition at the new.
    let multipliers = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5];
    for (lot, pair) in multipliers.windows(2).enumerate() {
        assert_eq!(fell(&mut world, lot), 20 * pair[0] + 330 * pair[1], "demolition {}", lot + 1);
        play(&mut world, IDLE, 50);
    }
    assert_eq!((world.score.combo, world.score.best_combo, world.score.destroyed), (12, 12, 12));
}

#[test]
fn the_combo_goes_on_at_tick_350_and_not_at_351() {
    for (ticks_later, combo, points) in [(350, 2, 20 + 330 * 2), (351, 1, 20 + 330)] {
        let mut world = score_attack();
        fell(&mut world, 0);
        play(&mut world, IDLE, ticks_later - 1);
        assert_eq!((fell(&mut world, 1), world.score.combo), (points, combo));
    }
}

#[test]
fn plain_hits_do_not_extend_the_combo_and_its_best_is_kept() {
    let mut world = score_attack();
    fell(&mut world, 0);
    build(&mut world, 5, 5, 99);
    stand_before(&mut world, 5, 2.4);
    assert!(!play(&mut world, HOLD_CLAW, 350).contains(&Event::ComboLost));
    assert!(play(&mut world, HOLD_CLAW, 1).contains(&Event::ComboLost));
    assert_eq!((world.score.combo, world.score.best_combo, health(&world, 5)), (0, 1, 99 - 8));
}

#[test]
fn one_attack_resolves_its_buildings_in_grid_order_each_hit_before_its_demolition() {
    let mut world = score_attack();
    build(&mut world, 10, 3, 3);
    build(&mut world, 13, 5, 6);
    let scored: Vec<_> = (play(&mut world, STOMP, 1).into_iter())
        .filter_map(|event| match event {
            Event::Hit { lot, points, .. } | Event::Demolished { lot, points, .. } => Some((lot, points)),
            _ => None,
        })
        .collect();
    assert_eq!(scored, [(9, 20), (9, 330), (10, 20), (10, 393 * 2), (13, 40), (14, 40), (14, 330 * 2)]);
}

#[test]
fn the_clock_waits_for_a_move_claw_grab_or_stomp() {
    for first in [Input { walk: Vec2::X, ..IDLE }, CLAW, HOLD_CLAW, GRAB, STOMP] {
        let mut world = score_attack();
        assert_eq!(play(&mut world, IDLE, 5000), []);
        assert_eq!((world.status, world.ticks_left), (Status::Waiting, 4500));
        assert_eq!(play(&mut world, first, 1)[0], Event::Started);
        assert_eq!((world.status, world.ticks_left), (Status::Playing, 4499));
    }
}

#[test]
fn the_round_ends_after_4500_ticks_and_its_last_tick_scores() {
    let mut world = score_attack();
    world.step(&CLAW);
    play(&mut world, IDLE, 4498);
    assert_eq!(world.status, Status::Playing);
    assert_eq!(fell(&mut world, 0), 350);
    assert_eq!((world.status, world.ticks_left), (Status::Over, 0));
    assert_eq!(world.events().last(), Some(&Event::Ended));
}

#[test]
fn nothing_happens_after_the_end_not_even_a_car_in_the_air() {
    let mut world = score_attack();
    world.step(&GRAB);
    play(&mut world, IDLE, 4490);
    play(&mut world, GRAB, 9);
    assert_eq!((world.status, world.city.cars[12].state), (Status::Over, CarState::Flying));
    let checksum = world.checksum();
    assert_eq!(play(&mut world, Input { walk: Vec2::X, claw: true, ..STOMP }, 200), []);
    assert_eq!((world.checksum(), world.score.points), (checksum, 0));
}

#[test]
fn the_quota_ends_the_round_with_100_for_each_second_left_rounded_up() {
    // After 100 ticks 44.00 s are left; after 99, 44.01; after 4499, 0.01.
    for (ticks_played, bonus) in [(99, 4500), (100, 4400), (101, 4400), (4499, 100)] {
        let mut world = plain(1, Twists::default());
        world.step(&CLAW);
        play(&mut world, IDLE, ticks_played - 1);
        assert_eq!(fell(&mut world, 0), 350 + bonus);
        assert_eq!((world.status, world.ticks_left), (Status::Over, 4500 - ticks_played));
    }
}

#[test]
fn nothing_scores_after_the_quota_even_within_one_attack() {
    let mut world = plain(2, Twists::default());
    world.step(&STOMP);
    assert_eq!(ROUND_THE_START.map(|lot| health(&world, lot)), [0, 0, 3, 3]);
    assert_eq!(world.score.points, 20 + 330 + 20 + 660 + 4500);
}
