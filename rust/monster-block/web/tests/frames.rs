//! The same play gives the same round at any frame rate, and the page hears and reads what happened.

use bridge::{CommonCue, CommonGauges, Deal, Gauges, Session};
use glam::Vec2;
use monster_block_web::{Action, MonsterBlock};
use props::{Shot, Viewport};
use sim::{Rng, Status};
use world::World;

type Round = Session<MonsterBlock>;

const CLAW: u32 = 1 << Action::Claw as u32;
const GRAB: u32 = 1 << Action::Grab as u32;
const STOMP: u32 = 1 << Action::Stomp as u32;

fn round(seed: u32, level: u32, variant: usize) -> Round {
    Session::new(&Deal { seed, level, level_count: 8, variant, edition: 0 }, None)
}

fn frame(round: &mut Round, ms: f64) -> u32 {
    round.advance(ms, Shot::Play, &Viewport::whole(Vec2::splat(600.0)), false)
}

/// The input changes every sixth of a second, which is a whole number of frames at each rate.
fn play_at(frames_per_second: u32) -> World {
    let (mut round, mut rng, mut stick) = (round(7, 0, 1), Rng::new(1, 0), Vec2::NEG_Y);
    while round.player.world.status != Status::Over {
        if rng.below(6) == 0 {
            stick = Vec2::new(rng.below(3) as f32 - 1.0, rng.below(3) as f32 - 1.0);
        }
        let held = CLAW * u32::from(rng.below(4) > 0);
        let pressed = GRAB * u32::from(rng.below(5) == 0) + STOMP * u32::from(rng.below(9) == 0);
        round.control(stick, held, pressed, None);
        for _ in 0..frames_per_second / 6 {
            frame(&mut round, 1000.0 / f64::from(frames_per_second));
        }
    }
    round.player.world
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
    let mut round = round(1, 0, 0);
    round.control(Vec2::ZERO, CLAW, 0, None);
    for ms in [5000.0, -40.0, f64::NAN, 10.0] {
        frame(&mut round, ms);
    }
    assert_eq!(round.player.world.ticks_left, 4500 - 26);
}

#[test]
fn a_press_waits_through_a_frame_too_short_for_a_tick_and_counts_once() {
    let mut round = round(1, 0, 0);
    round.control(Vec2::ZERO, 0, GRAB, None);
    assert_eq!((frame(&mut round, 4.0), round.player.world.monster.holding), (0, None));
    frame(&mut round, 250.0);
    frame(&mut round, 250.0);
    assert_eq!(round.player.world.monster.holding, Some(12));
}

#[test]
fn a_round_starts_and_ends_once_and_bits_that_are_no_action_do_not_start_it() {
    let mut round = round(1, 0, 0);
    round.control(Vec2::ZERO, !0 << 3, !0 << 3, None);
    assert_eq!(frame(&mut round, 20.0), 1 << CommonCue::Ticked as u32);
    round.control(Vec2::ZERO, 0, CLAW, None);
    let cues: Vec<_> = (0..200).map(|_| frame(&mut round, 250.0)).collect();
    let frames_with = |cue| (0..200).filter(|&frame| cues[frame] & 1 << cue as u32 != 0).collect::<Vec<_>>();
    assert_eq!([CommonCue::Started, CommonCue::Ended].map(frames_with), [[0], [179]]);
}

#[test]
fn one_building_completes_a_random_round_but_a_level_needs_its_quota() {
    let won_and_complete = |level, destroyed| {
        let (mut round, mut common) = (round(1, level, 0), CommonGauges::ZERO);
        round.player.world.score.destroyed = destroyed;
        let mut own = Gauges::ZERO;
        round.read(&mut common, &mut own);
        [common.won, common.complete]
    };
    assert_eq!([0, 1, 16].map(|destroyed| won_and_complete(0, destroyed)), [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0]]);
    assert_eq!([3, 4].map(|destroyed| won_and_complete(1, destroyed)), [[0.0, 0.0], [1.0, 1.0]]);
}
