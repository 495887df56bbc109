//! Matches, rows and their points.

mod stage;

use crate_shift_world::{COMBO_TICKS, Cue, Move, Way};
use stage::*;

fn points(start: &str, moves: &[Move]) -> u32 {
    let mut world = depot(start);
    play(&mut world, moves);
    world.score.points
}

#[test]
fn three_of_a_colour_that_touch_face_to_face_vanish_in_any_shape() {
    assert_eq!(after("@ g . g g", &[RIGHT]), ". @");
    assert_eq!(after("@ g . gg", &[RIGHT]), ". @");
    assert_eq!(after("@ g/. . g g", &[RIGHT]), ". @");
}

#[test]
fn two_or_a_diagonal_or_another_colour_or_a_tool_is_no_match() {
    assert_eq!(after("@ g . g", &[RIGHT]), ". @ g g");
    assert_eq!(after("@ g . bg g", &[RIGHT]), ". @ g bg g");
    assert_eq!(after("@ g/. g . g", &[RIGHT]), ". @ g/. g . g");
    assert_eq!(after("@ r . R R R r", &[RIGHT]), ". @ r R R R r");
}

#[test]
fn a_falling_crate_matches_nothing_that_it_passes() {
    let mut world = depot("@ . . bgg");
    drop_on(&mut world, 2, 'g');
    wait(&mut world, 400);
    assert_eq!(drawing(&world), "@ . g bgg");
}

#[test]
fn more_crates_score_more_for_each() {
    assert_eq!(points("@ g . g g", &[RIGHT]), 3 * 30);
    assert_eq!(points("@ g . g g/. . g", &[RIGHT]), 4 * 40);
}

#[test]
fn a_match_caused_by_a_fall_multiplies() {
    assert_eq!(points("b@ yg . g g", &[RIGHT]), 90 * 2, "off a ledge");
    let mut world = depot("@ g . gb gb b");
    assert!(play(&mut world, &[RIGHT]).has(Cue::Chained));
    assert_eq!((drawing(&world).as_str(), world.score.points), (". @", 90 + 90 * 2 * 2), "times the combo");
    assert_eq!(points("@ g . gb gbr br r", &[RIGHT]), 90 + 90 * 2 * 2 + 90 * 3 * 3, "a second fall");
}

#[test]
fn the_workers_own_clears_build_a_combo_that_lapses_and_the_cranes_do_not() {
    let mut world = depot("g g . g @ b . b b");
    play(&mut world, &[LEFT, RIGHT, RIGHT]);
    assert_eq!((world.score.points, world.score.multiplier()), (90 + 180, 3));
    wait(&mut world, COMBO_TICKS);
    assert_eq!((world.score.multiplier(), world.score.best_combo), (1, 2));

    let mut world = depot("g g . . @");
    drop_on(&mut world, 2, 'g');
    let cues = wait(&mut world, 400);
    assert!(cues.has(Cue::Matched) && !cues.has(Cue::Earned) && !cues.has(Cue::Chained));
    assert_eq!((world.score.points, world.score.multiplier()), (10 + 90, 1));
}

#[test]
fn a_full_ground_row_vanishes_whatever_is_in_it() {
    let mut world = depot("g@ by . M r F g H y br");
    assert!(play(&mut world, &[RIGHT]).has(Cue::RowCleared));
    assert_eq!((drawing(&world).as_str(), world.score.rows), (". @ . . . . . . . r", 1));
}

#[test]
fn on_the_floor_rows_run_both_ways() {
    assert_eq!(after("g b . r g b/. . y/. . @", &[AWAY]), "/. . @");
    assert_eq!(after("g/b/. y @/r/g/b", &[LEFT]), "//. @");
}

#[test]
fn a_row_is_not_full_with_the_worker_in_it() {
    assert_eq!(after("g b . r g b/. . @", &[AWAY]), "g b @ r g b");
}

#[test]
fn the_preview_names_just_what_a_push_would_clear() {
    let world = depot("b@ yg . g g r");
    let (spot, step) = (world.beside(Way::Right), world.depot.step(Way::Right));
    let marks = world.depot.preview(spot, step).unwrap().marks;
    let marked = world.depot.spots().filter(|&spot| marks[spot as usize]).map(|spot| world.depot.place(spot));
    assert_eq!(Vec::from_iter(marked), [[2, 0, 0], [3, 0, 0], [4, 0, 0], [1, 1, 0]]);
    for start in ["@ g . b g", "@ gb . g g", "@ . g . g g"] {
        let world = depot(start);
        assert!(world.depot.preview(world.beside(Way::Right), step).is_none(), "{start}");
    }
}

#[test]
fn two_matches_at_once_are_one_clear_and_score_as_one_of_six() {
    let mut world = depot("@ g . g g . r r r");
    play(&mut world, &[RIGHT]);
    assert_eq!((world.score.points, world.score.combo), (360, 1));
}
