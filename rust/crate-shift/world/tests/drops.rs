//! The crane, being crushed, being boxed in, and how a round ends.

mod stage;

use crate_shift_world::{Cue, Kind, Layout, Move, Setup, Thing, Way, World};
use sim::{Deal, Named, Rules, Status};
use stage::*;
use std::collections::HashMap;

#[test]
fn drops_follow_their_shares_over_100_000_draws() {
    let (world, mut counts) = (World::new(&Deal::default()), HashMap::new());
    for number in 0..100_000 {
        let Thing { kind, colour } = world.crane.draw(&world.depot, number).0;
        *counts.entry((kind as usize, colour.map(Named::index))).or_insert(0.0) += 1.0;
    }
    let crates: f64 = (0..4).map(|colour| counts[&(Kind::Crate as usize, Some(colour))]).sum();
    let (tools, near) = (100_000.0 - crates, |share: f64, wanted: f64| (share - wanted).abs() < 0.008);
    assert!((tools / 100_000.0 - 1.0 / 7.0).abs() < 0.004);
    for (kind, share) in [(Kind::Heart, 0.08), (Kind::Magnet, 0.17), (Kind::Dynamite, 0.1), (Kind::Feather, 0.17)] {
        assert!(near(counts[&(kind as usize, None)] / tools, share), "{kind:?}");
    }
    for colour in 0..4 {
        assert!(near(counts[&(Kind::Dynamite as usize, Some(colour))] / tools, 0.12));
        assert!(near(counts[&(Kind::Crate as usize, Some(colour))] / crates, 0.25));
    }
    assert_eq!(counts.len(), 12);
}

#[test]
fn the_seed_fixes_the_run_whatever_the_player_does() {
    let run = |seed, moves: &[Move]| {
        let (mut world, mut run) = (World::new(&Deal { seed, ..Deal::default() }), Vec::new());
        for tick in 0.. {
            world.worker.lives = 3;
            world.step((tick % 40 == 0).then(|| moves[tick / 40 % moves.len()]));
            if world.cues.has(Cue::Dropped) {
                assert_eq!(world.crane.next, world.crane.draw(&world.depot, world.crane.dealt - 1).0);
                run.push(world.crane.next);
            }
            if run.len() == 25 {
                break;
            }
        }
        run
    };
    assert_eq!(run(5, &[LEFT, Move::Jump, RIGHT]), run(5, &[AWAY, RIGHT, TOWARD, LEFT, Move::Use]));
    assert_ne!(run(5, &[LEFT, RIGHT]), run(6, &[LEFT, RIGHT]));
}

#[test]
fn each_row_has_one_bay_that_no_drop_prefers() {
    for &layout in Layout::ALL {
        let World { crane, depot, .. } = World::from_setup(Setup::random(3, layout));
        let served = Vec::from_iter((0..2000).map(|number| crane.draw(&depot, number).1));
        for z in 0..depot.depth {
            assert_eq!((0..depot.width).filter(|&x| !served.contains(&depot.spot(x, 0, z))).count(), 1);
        }
    }
}

#[test]
fn a_drop_is_marked_first_then_appears_at_the_top_and_falls_a_cell_at_a_time() {
    let mut world = World::from_setup(Setup { heap: 0, ..Setup::random(4, Layout::Lane) });
    let (next, column) = (world.crane.next, world.crane.column);
    assert_ne!(column, world.worker.at);
    world.step(Some(Move::Turn(Way::Left)));
    let mut heights = Vec::new();
    while !world.cues.has(Cue::Landed) {
        world.step(None);
        let found =
            world.depot.spots().find(|&spot| world.depot[spot].thing == next && world.depot.column(spot) == column);
        heights.push(found.map(|spot| world.depot.place(spot)[1]));
    }
    assert!(heights.iter().take_while(|height| height.is_none()).count() > 200);
    heights.dedup();
    assert_eq!(Vec::from_iter(heights.into_iter().flatten()), [6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn a_full_column_is_passed_over() {
    let mut world = depot("gbgbgbg . . @");
    (world.crane.column, world.crane.due) = (world.depot.spot(0, 0, 0), 0);
    assert!(!wait(&mut world, 100).has(Cue::Dropped), "the new column is marked first");
    assert_eq!(world.crane.column, world.depot.spot(1, 0, 0));
}

#[test]
fn the_pace_rises_and_only_late_drops_overlap() {
    let gaps = |head_start| {
        let mut world = World::from_setup(Setup { heap: 0, head_start, ..Setup::random(8, Layout::Floor) });
        world.step(Some(Move::Turn(Way::Left)));
        let (mut drops, mut most_falling) = (0, 0);
        for _ in 0..1000 {
            drops += u32::from(wait(&mut world, 1).has(Cue::Dropped));
            let is_drop = |&spot: &i32| world.depot[spot].source == crate_shift_world::Source::Crane;
            most_falling = most_falling.max(world.depot.spots().filter(is_drop).count());
        }
        (drops, most_falling)
    };
    let [early, middle, late] = [0, 9000, 30_000].map(gaps);
    assert!(early.0 < middle.0 && middle.0 < late.0, "{early:?} {middle:?} {late:?}");
    assert!(early.1 == 1 && late.1 > 2, "{early:?} {late:?}");
}

#[test]
fn what_lands_on_the_worker_is_destroyed_and_costs_a_life_unless_it_is_caught() {
    for (held, dropped, lives, tool) in [('.', 'g', 1, '.'), ('.', 'M', 2, 'M'), ('F', 'M', 1, 'F'), ('F', 'H', 3, 'F')]
    {
        let mut world = holding(held, "@");
        world.worker.lives = 2;
        drop_on(&mut world, 0, dropped);
        wait(&mut world, 300);
        assert_eq!((world.worker.lives, world.worker.tool, drawing(&world).as_str()), (lives, thing(tool), "@"));
    }
}

#[test]
fn the_top_layer_is_no_shelter() {
    let mut world = depot("gbgbgb@");
    drop_on(&mut world, 0, 'r');
    assert_eq!((world.worker.lives, drawing(&world).as_str()), (2, "gbgbgb@"));
}

#[test]
fn one_falling_stack_takes_one_life() {
    let mut world = holding('R', "@ rrrrgby");
    world.step(Some(Move::Use));
    play(&mut world, &[RIGHT]);
    assert_eq!((world.worker.lives, drawing(&world).as_str()), (2, ". @"));
}

#[test]
fn after_three_seconds_boxed_in_dynamite_drops_to_the_worker_whatever_they_hold() {
    for (held, start) in [('.', "gbr @ bgy"), ('M', "gbr @ bgy"), ('.', "gbr . @ . bgy"), ('.', "@ gbr/bgy")] {
        let mut world = holding(held, start);
        assert!(!wait(&mut world, 299).has(Cue::Helped));
        assert!(wait(&mut world, 1).has(Cue::Helped), "{start}");
        let cues = wait(&mut world, 600);
        assert_eq!((world.worker.tool, world.worker.lives), (thing('D'), 3));
        assert_eq!(cues.has(Cue::Stuck), !start.contains('.'), "with a wall in reach, the worker is told to use it");
    }
}

#[test]
fn no_help_comes_while_there_is_a_way_out() {
    for start in ["gbr @ b g r", "gbr @ bg", "gbr @ bM yr", "gbr @ . . . bgy", "@ gbr/b"] {
        assert!(!wait(&mut depot(start), 700).has(Cue::Helped), "{start}");
    }
    assert!(!wait(&mut holding('F', "gbr @ bgy"), 700).has(Cue::Helped));
}

#[test]
fn a_round_ends_with_the_lives_or_a_full_depot_or_ten_minutes() {
    let mut world = depot("@");
    world.worker.lives = 1;
    drop_on(&mut world, 0, 'g');
    wait(&mut world, 300);
    assert_eq!((world.status, world.standing().is_complete(&Deal::default())), (Status::Over, false));

    let mut world = depot("gbgbg bgbgb gbgbg bgbgb gbgbg bgbgb gbgbg . . @");
    drop_on(&mut world, 7, 'r');
    assert!(!world.is_full());
    wait(&mut world, 300);
    assert_eq!((world.status, world.is_full(), world.worker.lives), (Status::Over, true, 3));

    let mut world = depot("@ g . g g");
    play(&mut world, &[RIGHT]);
    wait(&mut world, 70_000);
    let standing = world.standing();
    assert_eq!((standing.ticks_played, standing.is_complete(&Deal::default()), standing.won()), (60_000, true, false));
}

#[test]
fn what_clears_by_luck_completes_a_random_round_but_adds_nothing_to_a_level() {
    let mut world = depot("g g . . @");
    drop_on(&mut world, 2, 'g');
    wait(&mut world, 400);
    assert!(world.standing().is_complete(&Deal::default()));
    world.setup.goal = crate_shift_world::Goal::Crates;
    assert_eq!((world.score.crates, world.standing().done), (3, 0));
}

#[test]
fn the_clock_waits_for_a_first_move() {
    let mut world = World::new(&Deal::default());
    wait(&mut world, 1000);
    assert_eq!((world.status, world.ticks), (Status::Waiting, 0));
}
