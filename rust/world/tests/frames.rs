//! The same play gives the same round at any frame rate.

mod stage;

use stage::*;
use world::{Driver, Input, Kind, Rng, Setup, Status, World};

fn frame(world: &mut World, driver: &mut Driver, ms: f64) {
    driver.add_frame(ms);
    while driver.tick(world) {}
}

/// The input changes every sixth of a second, which is a whole number of frames at each rate.
fn play_at(frames_per_second: u32) -> World {
    let (mut world, mut driver, mut rng) =
        (World::new(Setup::score_attack(7, Kind::Bongo)), Driver::default(), Rng::new(1, 0));
    let mut walk = Input::from_screen(0.0, -1.0);
    while world.status != Status::Over {
        if rng.below(6) == 0 {
            walk = Input::from_screen(rng.below(3) as f32 - 1.0, rng.below(3) as f32 - 1.0);
        }
        driver.input =
            Input { walk, claw_held: rng.below(4) > 0, grab: rng.below(5) == 0, stomp: rng.below(9) == 0, ..IDLE };
        for _ in 0..frames_per_second / 6 {
            frame(&mut world, &mut driver, 1000.0 / f64::from(frames_per_second));
        }
    }
    world
}

#[test]
fn thirty_sixty_and_144_frames_a_second_give_one_result() {
    let [slow, usual, fast] = [30, 60, 144].map(play_at);
    assert!(usual.score.destroyed >= 3, "the play should do some damage: {:?}", usual.score);
    assert_eq!([slow.checksum(), fast.checksum()], [usual.checksum(); 2]);
    assert_eq!([slow.score, fast.score], [usual.score; 2]);
}

#[test]
fn a_frame_counts_as_250_ms_at_most_and_never_as_less_than_nothing() {
    let (mut world, mut driver) = (score_attack(), Driver::default());
    driver.input = CLAW;
    for ms in [5000.0, -40.0, f64::NAN, 10.0] {
        frame(&mut world, &mut driver, ms);
    }
    assert_eq!(world.ticks_left, 4500 - 26);
}

#[test]
fn a_press_waits_through_a_frame_too_short_for_a_tick_and_counts_once() {
    let (mut world, mut driver) = (score_attack(), Driver::default());
    driver.input = GRAB;
    frame(&mut world, &mut driver, 4.0);
    assert_eq!(world.monster.holding, None);
    frame(&mut world, &mut driver, 250.0);
    frame(&mut world, &mut driver, 250.0);
    assert_eq!(world.monster.holding, Some(12));
}
