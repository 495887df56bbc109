//! Each of the seventeen effects, against a turn without it.

mod ring;

use glam::Vec2;
use mallet_ring_world::{Cause, Cue, Effect, Effect::*, Floor, Hazard, Stage, Stance, World};
use ring::*;

const FAR: Vec2 = Vec2::new(6.0, 6.0);

fn marks(world: &World) -> Vec<Hazard> {
    world.hazards.into_iter().filter(|hazard| hazard.is_live() && hazard.fuse > 0).collect()
}

/// The ticks of a whole hunt on which a cue comes.
fn ticks_with(mut world: World, cue: Cue) -> Vec<u32> {
    let ticks = (1..2000).filter(|_| {
        world.run(1, &[]);
        world.cues.has(cue)
    });
    ticks.collect()
}

/// How far a runner gets in a second, and then in a second with nothing held.
fn run_and_slide(effects: &[Effect]) -> [f32; 2] {
    let mut world = hunt(effects, &[FAR, spot(-8.0, 0.0)]);
    [right(), IDLE].map(|command| {
        let from = world.fighters[1].at;
        world.run(100, &[IDLE, command]);
        world.fighters[1].at.distance(from)
    })
}

/// The first seat has just hit the second in the middle, and the third stands here.
fn after_a_hit(effects: &[Effect], bystander: Vec2) -> World {
    let mut world = hunt(effects, &[spot(0.0, 0.0), spot(1.5, 0.0), bystander]);
    world.slam();
    world
}

#[test]
fn thunder_strikes_four_times_a_second_after_each_mark_and_stuns_within_its_radius() {
    assert_eq!(ticks_with(hunt(&[Thunder], &[]), Cue::Marked), [1, 151, 301, 451]);
    assert_eq!(ticks_with(hunt(&[Thunder], &[]), Cue::Struck), [100, 250, 400, 550]);
    let mut world = hunt(&[Thunder], &[]);
    world.run(99, &[]);
    let at = marks(&world)[0].at;
    let (inward, aside) = (at - at.normalize() * 2.3, at + at.normalize().perp() * 2.5);
    world.place(&[FAR, inward, aside, spot(-4.0, 4.0), spot(-2.0, 4.0), spot(4.0, 4.0)]);
    world.run(1, &[]);
    assert_eq!([1, 2].map(|seat| world.fighters[seat].stance), [Stance::Stunned, Stance::Free]);
    let stunned_at = world.fighters[1].at;
    world.run(100, &[IDLE, both(right(), DASH)]);
    assert!(world.fighters[1].at.distance(stunned_at) < 0.1);
}

#[test]
fn ice_is_slow_to_start_on_and_to_stop_on() {
    let ([run, slide], [icy_run, icy_slide]) = (run_and_slide(&[]), run_and_slide(&[Ice]));
    assert!(icy_run < run * 0.8 && icy_slide > slide * 4.0, "{icy_run} and {icy_slide}");
}

#[test]
fn a_hidden_floor_still_holds_and_bots_see_its_edge_only_when_they_are_near_it() {
    let farthest = |effects| {
        let mut world = hunt(effects, &[spot(3.0, 0.0), spot(7.0, 0.0)]);
        world.fighters[1].is_person = false;
        let reaches = (0..600).map(|_| {
            // The hunter keeps it pinned toward the rim.
            world.fighters[0].at = world.fighters[1].at * 0.7;
            world.run(1, &[]);
            world.fighters[1].at.length()
        });
        (reaches.sum::<f32>() / 600.0, world.fighters[2].is_in())
    };
    let ((seen, _), (hidden, holds)) = (farthest(&[]), farthest(&[Hidden]));
    assert!(holds && hidden > seen + 0.5, "{hidden} against {seen}");
}

#[test]
fn fragile_tiles_crack_under_a_toy_drop_and_return_next_turn() {
    let mut world = hunt(&[Fragile], &[spot(0.0, 4.0), spot(4.0, 0.0)]);
    let [under, untouched] = [spot(4.0, 0.0), spot(-4.0, 0.0)].map(|at| Floor::tile_at(11.0, at));
    world.run(120, &[]);
    assert!(world.floor.0[under] > Floor::CRACKED && world.fighters[1].y == 0.0);
    // All but one step off in time.
    let stays = world.fighters[1].at;
    world.place(&[spot(0.0, 0.0), stays, spot(0.0, -4.0), spot(2.0, -4.0), spot(-2.0, -4.0), spot(0.0, 7.0)]);
    world.until(&[], |world| world.stage == Stage::Between);
    assert_eq!((world.left(), world.fighters[1].cause, world.floor.0[untouched]), (5, Cause::Fall, 0));
    world.until(&[], |world| world.stage == Stage::Wheel);
    assert!(world.floor.0.iter().all(|&wear| wear == 0));
}

#[test]
fn each_tile_is_drawn_where_it_holds() {
    for radius in (12..=60).map(|quarters| quarters as f32 / 4.0) {
        let middles = Vec::from_iter((0..Floor::TILES).filter_map(|tile| Some((tile, Floor::middle(radius, tile)?))));
        assert!(middles.iter().all(|&(tile, at)| at.length() < 1.0 || Floor::tile_at(radius, at) == tile), "{radius}");
        for step in 0..2000 {
            let at = sim::math::direction(step as f32) * (radius * step as f32 / 2000.0);
            let middle = Floor::middle(radius, Floor::tile_at(radius, at));
            assert!(middle.is_none_or(|middle| middle.distance(at) < 3.0) && (middle.is_some() || at.length() < 0.01));
        }
    }
}

#[test]
fn jelly_keeps_everyone_bouncing() {
    let airborne = |effects| {
        let mut world = hunt(effects, &[]);
        let ticks = (0..500).filter(|_| {
            world.run(1, &[]);
            world.fighters[1].y > 0.3
        });
        ticks.count()
    };
    assert!(airborne(&[]) == 0 && airborne(&[Jelly]) > 400);
}

#[test]
fn a_pulse_comes_every_one_and_a_quarter_seconds_and_throws_those_within_six_who_do_not_jump() {
    assert_eq!(ticks_with(hunt(&[Pulse], &[]), Cue::Waved)[..3], [50, 175, 300]);
    let spots = [FAR, spot(4.0, 0.0), spot(-4.0, 0.0), spot(0.0, -6.3)];
    let mut world = hunt(&[Pulse], &spots);
    world.run(70, &[]);
    world.run(70, &[IDLE, IDLE, LEAP]);
    assert_eq!([1, 2, 3].map(|seat| world.fighters[seat].at.distance(spots[seat]) > 1.0), [true, false, false]);
}

#[test]
fn a_golden_mallet_reaches_further() {
    let left = [&[][..], &[Golden]].map(|effects| {
        let mut world = hunt(effects, &[spot(0.0, 0.0), spot(2.3, 0.0)]);
        world.slam();
        world.left()
    });
    assert_eq!(left, [6, 5]);
}

#[test]
fn an_explosive_slam_leaves_a_charge_that_throws_those_within_two() {
    let mut world = hunt(&[Explosive], &[spot(0.0, 0.0), spot(1.9, 0.0), spot(-2.1, 0.0)]);
    world.slam();
    assert_eq!(1 + world.until(&[], |world| world.cues.has(Cue::Burst)), 120);
    assert_eq!([1, 2].map(|seat| world.fighters[seat].stance), [Stance::Thrown, Stance::Free]);
}

#[test]
fn a_magnetic_mallet_draws_runners_in_more_slowly_than_they_run() {
    let gaps = [(&[][..], IDLE), (&[Magnetic], IDLE), (&[Magnetic], right())].map(|(effects, command)| {
        let mut world = hunt(effects, &[spot(0.0, 0.0), spot(4.0, 0.0)]);
        world.run(50, &[IDLE, command]);
        world.fighters[1].at.length().round()
    });
    assert_eq!(gaps, [4.0, 3.0, 6.0]);
}

#[test]
fn slow_and_fast_change_the_pace() {
    let [slow, usual, fast] = [&[Slow][..], &[], &[Fast]].map(|effects| run_and_slide(effects)[0]);
    assert!((slow / usual - 0.65).abs() < 0.01 && (fast / usual - 1.4).abs() < 0.01);
}

#[test]
fn grounded_runners_cannot_jump_though_hunters_launch() {
    let mut world = hunt(&[Grounded], &[]);
    world.run(20, &[LEAP, LEAP]);
    assert!(world.fighters[0].y > 1.0 && world.fighters[1].y == 0.0);
}

#[test]
fn in_the_dark_each_sees_only_nearby_and_so_does_a_bot() {
    let spots = [spot(0.0, 0.0), spot(5.0, 0.0), spot(-6.0, 0.0)];
    let sights =
        |world: World| [(0, 1), (0, 2), (2, 0)].map(|(a, b)| world.sees(&world.fighters[a], &world.fighters[b]));
    assert_eq!([sights(hunt(&[], &spots)), sights(hunt(&[Dark], &spots))], [[true; 3], [true, false, false]]);

    let course = |effects, prey| {
        let mut world = hunt(effects, &[spot(0.0, 0.0), spot(prey, 0.0)]);
        world.fighters[0].is_person = false;
        world.run(60, &[]);
        world.fighters[0].at
    };
    assert_eq!(course(&[Dark], 7.5), course(&[Dark], -7.5));
    assert_ne!(course(&[], 7.5), course(&[], -7.5));
}

#[test]
fn ghosts_fade_from_view_but_for_a_glimpse_and_up_close() {
    let mut world = hunt(&[Ghost], &[spot(0.0, 0.0), spot(5.0, 0.0), spot(-2.5, 0.0)]);
    let mut seen = [0; 3];
    for _ in 0..400 {
        world.run(1, &[]);
        for (ticks, (a, b)) in seen.iter_mut().zip([(0, 1), (0, 2), (1, 0)]) {
            *ticks += u32::from(world.sees(&world.fighters[a], &world.fighters[b]));
        }
    }
    assert_eq!(seen, [102, 400, 400]);
}

#[test]
fn lightning_marks_four_spots_and_a_second_later_knocks_out_whoever_is_on_one() {
    assert!(marks(&after_a_hit(&[], FAR)).is_empty());
    let mut world = after_a_hit(&[Lightning], FAR);
    world.run(98, &[]);
    let marks = marks(&world);
    let is_clear = |at: &Vec2| marks.iter().all(|mark| mark.at.distance(*at) > 1.7);
    let clear = Vec::from_iter((-4..5).map(|step| spot(step as f32 * 2.0, 4.0)).filter(is_clear));
    world.place(&[clear[0], FAR, marks[0].at, clear[1], clear[2], clear[3]]);
    assert_eq!((marks.len(), world.left()), (4, 5));
    world.run(1, &[]);
    assert_eq!((world.left(), world.fighters[2].cause, world.fighters[0].tally.knockouts), (4, Cause::Lightning, 2));
}

#[test]
fn a_shockwave_throws_those_within_five_who_do_not_jump_it() {
    let moved = |effects, distance: f32, command| {
        let mut world = after_a_hit(effects, spot(-distance, 0.0));
        world.run(60, &[]);
        world.run(80, &[IDLE, IDLE, command]);
        world.fighters[2].at.length() > distance + 2.0
    };
    assert!(moved(&[Shockwave], 4.0, IDLE));
    assert_eq!([moved(&[Shockwave], 4.0, LEAP), moved(&[Shockwave], 5.3, IDLE), moved(&[], 4.0, IDLE)], [false; 3]);
}

/// The flight itself is the picture's: see `web/tests/frames.rs`.
#[test]
fn an_updraft_takes_the_victim_alone() {
    let mut world = after_a_hit(&[Updraft], spot(-2.0, 0.0));
    world.run(100, &[]);
    assert_eq!((world.left(), world.fighters[2].at, world.fighters[2].y), (5, spot(-2.0, 0.0), 0.0));
}
