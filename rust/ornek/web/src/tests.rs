//! Plays as the page does: input in, and cues and gauges out.

use crate::{Cue, Gauges, Toy};
use bridge::{CommonCue, CommonGauges, Deal, Gauges as _, Session};
use glam::Vec2;
use props::{Shot, Viewport};
use sim::{Named, Status, TICK_MS, math::from_screen};
use world::SPEED;

const VIEWPORT: Viewport = Viewport::whole(Vec2::splat(600.0));
const DASH: u32 = 1;
/// A person changes keys no more often than this, and acts on what they saw as long ago.
const REACTION_MS: f64 = 200.0;

fn deal(seed: u32, level: u32, level_count: u32) -> Session<Toy> {
    Session::new(&Deal { seed, level, level_count, ..Deal::default() }, None)
}

/// Gives the cues.
fn play(round: &mut Session<Toy>, keys: Vec2, pressed: u32, pointer: Option<Vec2>) -> u32 {
    round.control(keys, 0, pressed, pointer);
    round.advance(REACTION_MS, Shot::Play, &VIEWPORT, false)
}

fn has(cues: u32, cue: Cue) -> bool {
    cues >> (CommonCue::ALL.len() + cue.index()) & 1 == 1
}

fn read(round: &Session<Toy>) -> (CommonGauges, Gauges) {
    let mut gauges = (CommonGauges::ZERO, Gauges::ZERO);
    round.read(&mut gauges.0, &mut gauges.1);
    gauges
}

/// Picks the nearest star and walks to it with the arrow keys, always a moment late, and never dashes.
fn play_like_a_person(mut round: Session<Toy>) -> CommonGauges {
    let (mut keys, mut star, mut picked_at) = (Vec2::ZERO, Vec2::ZERO, None);
    while round.player.world.status != Status::Over {
        let (common, seen) = read(&round);
        if picked_at.replace(common.done) != Some(common.done) {
            star = Vec2::new(seen.star_x as f32, seen.star_z as f32);
        }
        play(&mut round, keys, 0, None);
        // A person knows which keys they have held since.
        let walked = from_screen(keys.x, keys.y) * SPEED * REACTION_MS as f32 / TICK_MS as f32;
        let way = star - Vec2::new(seen.x as f32, seen.z as f32) - walked;
        let gain = |keys: &Vec2| from_screen(keys.x, keys.y).dot(way);
        let choices = (0..9).map(|choice| Vec2::new((choice % 3 - 1) as f32, (choice / 3 - 1) as f32));
        keys = choices.max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap();
    }
    read(&round).0
}

#[test]
fn every_level_can_be_won_at_a_persons_pace() {
    for (seed, count) in (0..50).flat_map(|seed| [1, 2, 10, 40].map(|count| (seed * 1000, count))) {
        for level in 1..=count {
            let end = play_like_a_person(deal(seed, level, count));
            assert_eq!([end.won, end.complete], [1.0; 2], "seed {seed}, level {level} of {count}: {} stars", end.done);
        }
    }
}

#[test]
fn the_goal_rises_over_any_number_of_levels() {
    let goal = |level, count| read(&deal(1, level, count)).0.goal;
    assert_eq!([goal(1, 1), goal(1, 3), goal(2, 3), goal(3, 3), goal(40, 40)], [5.0, 5.0, 11.0, 18.0, 18.0]);
}

#[test]
fn the_clock_waits_for_the_first_input_and_standing_still_loses() {
    for (seed, level) in (0..100).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut round = deal(seed, level, 10);
        play(&mut round, Vec2::ZERO, 0, None);
        assert_eq!(read(&round).0.time_left_ms, 30_000.0);
        play(&mut round, Vec2::X * 0.01, 0, None);
        while round.player.world.status != Status::Over {
            play(&mut round, Vec2::ZERO, 0, None);
        }
        let (end, _) = read(&round);
        assert_eq!([end.score, end.complete, end.time_left_ms], [0.0; 3]);
    }
}

#[test]
fn a_random_round_is_fixed_by_its_seed_and_complete_short_of_its_goal() {
    let [first, again] = [7, 7].map(|seed| play_like_a_person(deal(seed, 0, 0)));
    assert_eq!([first.score, first.block, first.won, first.complete], [again.score, 7.0, 0.0, 1.0]);
    assert_ne!(deal(7, 0, 0).player.world.stars, deal(8, 0, 0).player.world.stars);
}

#[test]
fn a_dash_outruns_a_walk_and_then_cools_down() {
    let (mut walker, mut dasher) = (deal(1, 0, 0), deal(1, 0, 0));
    play(&mut walker, Vec2::ONE, 0, None);
    assert!(has(play(&mut dasher, Vec2::ONE, DASH, None), Cue::Dashed));
    assert!(read(&dasher).1.x > read(&walker).1.x + 3.0);
    assert!(has(play(&mut dasher, Vec2::ZERO, DASH, None), Cue::NotReady));
    while read(&dasher).1.dash_left > 0.0 {
        play(&mut dasher, Vec2::ZERO, 0, None);
    }
    assert!(has(play(&mut dasher, Vec2::ZERO, DASH, None), Cue::Dashed));
}

#[test]
fn the_chick_walks_to_a_held_pointer() {
    let (mut round, pointer) = (deal(1, 0, 0), Vec2::new(0.65, 0.5));
    (0..20).for_each(|_| _ = play(&mut round, Vec2::ZERO, 0, Some(pointer)));
    let spot = round.player.game.camera.unwrap().spot_under(pointer, 0.0);
    assert!(spot.length() > 4.0 && round.player.world.position.distance(spot) < 0.6, "{spot}");
}
