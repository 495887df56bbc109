//! Lessons wait for the player, can't be spoilt, and always have a next step.

mod stage;

use crate_shift_world::{Cue, LESSONS, Move, Setup, Way, World};
use sim::{Named, Rules, Status};
use stage::{LEFT, RIGHT, drawing, play, wait};
use std::collections::HashSet;

/// Each, and its mirror image. The other variants differ only in colour.
fn lessons() -> impl Iterator<Item = World> {
    (0..LESSONS * 2).map(|number| World::from_setup(Setup::level(number / 2, number % 2)))
}

fn moves_to_win(mut world: World) -> usize {
    let start = drawing(&world);
    for made in 0..40 {
        if world.is_won() {
            return made;
        }
        let advice =
            world.advice().unwrap_or_else(|| panic!("from {start}, there is no advice at {}", drawing(&world)));
        assert!(!play(&mut world, &[advice]).has(Cue::Astray), "from {start}");
    }
    panic!("from {start}, the advice never wins");
}

#[test]
fn nothing_happens_to_a_player_who_hesitates_for_nine_minutes() {
    for mut world in lessons() {
        let before = drawing(&world);
        world.step(Some(Move::Turn(world.worker.facing)));
        assert_eq!((wait(&mut world, 54_000).0, world.status, drawing(&world)), (0, Status::Playing, before));
        moves_to_win(world);
    }
}

#[test]
fn the_advice_wins_each_lesson_in_a_few_moves() {
    for world in lessons() {
        let lesson = world.setup.lesson.unwrap();
        assert_eq!(moves_to_win(world), [6, 5, 4, 5, 4, 6][lesson as usize], "{lesson:?}");
    }
}

#[test]
fn the_advice_wins_from_wherever_any_moves_lead() {
    let turns = Way::ALL.iter().flat_map(|&way| [Move::Step(way), Move::Turn(way)]);
    let moves = Vec::from_iter(turns.chain([Move::Jump, Move::Use]));
    for start in lessons() {
        let (mut open, mut seen) = (vec![start], HashSet::new());
        while let Some(world) = open.pop() {
            for &wanted in &moves {
                let mut next = world.clone();
                play(&mut next, &[wanted]);
                if seen.insert((drawing(&next), next.worker.facing as u8, next.worker.tool.kind as u8)) {
                    moves_to_win(next.clone());
                    open.push(next);
                }
            }
        }
        assert!(seen.len() > 15, "{}", seen.len());
    }
}

#[test]
fn nor_does_a_hail_of_presses_spoil_one() {
    for (seed, mut world) in lessons().enumerate() {
        let rng = &mut sim::Rng::new(seed as u32, 0);
        (0..3000).for_each(|_| world.play(sim::Command(rng.bits())));
        wait(&mut world, 500);
        moves_to_win(world);
    }
}

#[test]
fn a_wasted_tool_and_a_step_with_no_way_back_are_refused() {
    let mut world = World::from_setup(Setup::level(5, 0));
    assert!(play(&mut world, &[RIGHT, Move::Use]).has(Cue::Astray) && world.worker.tool.is_tool());
    assert!(!play(&mut world, &[RIGHT, Move::Use]).has(Cue::Astray));
    let on_the_wall = world.worker.at;
    assert!(play(&mut world, &[LEFT]).has(Cue::Astray));
    assert_eq!((world.worker.at, world.worker.moves), (on_the_wall, 3));
}

#[test]
fn under_the_first_rules_a_lesson_drops_crates_and_refuses_nothing() {
    let mut world = World::from_setup(Setup::level(5, 0));
    world.go_back(1);
    assert!(play(&mut world, &[RIGHT, Move::Use]).has(Cue::Flew) && world.advice().is_none());
    assert!(wait(&mut world, 700).has(Cue::Dropped) && world.setup.time_limit == 24_000);
}
