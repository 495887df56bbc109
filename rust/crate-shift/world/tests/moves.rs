//! Turning, stepping, pushing, jumping and falling.

mod stage;

use crate_shift_world::{Cue, Move, Move::Jump, Way};
use sim::{Command, Named};
use stage::*;

#[test]
fn a_turn_faces_another_way_without_moving_or_counting() {
    let mut world = depot(". g @ b/");
    for way in [Way::Left, Way::Up, Way::Down, Way::Right] {
        play(&mut world, &[Move::Turn(way)]);
        assert_eq!((world.worker.facing, world.worker.moves, drawing(&world).as_str()), (way, 0, ". g @ b"));
    }
}

#[test]
fn the_lane_has_two_ways_to_face() {
    let mut world = depot(". @");
    assert!(play(&mut world, &[LEFT, AWAY, Move::Turn(Way::Down)]).has(Cue::Bumped));
    assert_eq!((world.worker.facing, drawing(&world).as_str()), (Way::Left, "@"));
}

#[test]
fn a_step_goes_into_an_empty_cell_and_stops_at_a_wall() {
    assert_eq!(after("@/", &[RIGHT, TOWARD, TOWARD, AWAY]), "/. @");
    let mut world = depot("@/");
    assert!(play(&mut world, &[LEFT, AWAY]).has(Cue::Bumped));
    assert_eq!((drawing(&world).as_str(), world.worker.moves), ("@", 0));
}

#[test]
fn a_crate_slides_only_into_an_empty_cell_and_with_nothing_on_it() {
    assert_eq!(after("@ g", &[RIGHT, RIGHT]), ". . @ g");
    assert_eq!(after("@/g", &[TOWARD]), "/@/g");
    for stuck in ["@ g b", "@ gb", ". . . . . . . . @ g"] {
        assert_eq!(after(stuck, &[RIGHT]), stuck);
    }
}

#[test]
fn a_crate_pushed_off_a_ledge_falls_and_so_does_the_worker_unharmed() {
    let mut world = depot("gbr@ bgyr");
    play(&mut world, &[RIGHT, RIGHT]);
    assert_eq!((drawing(&world).as_str(), world.worker.lives), ("gbr bgy r@", 3));
}

#[test]
fn a_step_takes_a_bare_tool_with_empty_hands_and_slides_it_with_full_ones() {
    let mut world = depot("@ M F");
    play(&mut world, &[RIGHT, RIGHT]);
    assert_eq!((world.worker.tool, drawing(&world).as_str()), (thing('M'), ". . @ F"));
    assert_eq!(after("@ Mg", &[RIGHT]), "@ Mg");
}

#[test]
fn falling_onto_a_tool_takes_it_with_empty_hands_only() {
    let mut world = depot("gb@ F");
    play(&mut world, &[RIGHT]);
    assert_eq!((world.worker.tool, drawing(&world).as_str()), (thing('F'), "gb @"));
    let mut world = holding('M', "gb@ F");
    play(&mut world, &[RIGHT]);
    assert_eq!((world.worker.tool, drawing(&world).as_str()), (thing('M'), "gb F@"));
}

#[test]
fn a_jump_lands_on_a_stack_one_high() {
    assert_eq!(after("@ g", &[Jump]), ". g@");
    assert_eq!(after("g/@", &[Move::Turn(Way::Up), Jump]), "g@");
}

#[test]
fn a_jump_takes_or_slides_what_lies_on_that_stack() {
    assert_eq!(after("@ gb", &[Jump]), ". g@ b");
    let mut world = depot("@ gM");
    play(&mut world, &[Jump]);
    assert_eq!((world.worker.tool, drawing(&world).as_str()), (thing('M'), ". g@"));
    let mut world = holding('F', "@ gM");
    play(&mut world, &[Jump]);
    assert_eq!(drawing(&world), ". g@ M");
}

#[test]
fn any_other_jump_goes_straight_up_one_cell_and_comes_down() {
    for start in ["@", "@ gb yr", "@ gbr"] {
        let mut world = depot(start);
        world.step(Some(Jump));
        assert_eq!(world.depot.place(world.worker.at), [0, 1, 0], "{start}");
        wait(&mut world, 40);
        assert_eq!(drawing(&world), start);
    }
}

#[test]
fn there_is_no_jump_from_the_top_layer() {
    let mut world = depot("gbgbgb@");
    assert!(play(&mut world, &[Jump]).has(Cue::NoRoomAbove));
    assert_eq!(world.worker.moves, 0);
}

#[test]
fn a_jump_smashes_what_is_overhead_or_about_to_be() {
    for (cells, early) in [(1, 0), (2, 25)] {
        let mut world = depot("@");
        drop_on(&mut world, 0, 'g');
        while world.depot.is_empty(world.worker.at + cells * world.depot.up) {
            world.step(None);
        }
        wait(&mut world, early);
        assert!(play(&mut world, &[Jump]).has(Cue::Smashed));
        assert_eq!((world.worker.lives, drawing(&world).as_str(), world.score.crates), (3, "@", 0));
    }
}

#[test]
fn moves_given_on_ticks_running_are_all_made_in_order() {
    let mut world = depot("@ . . g b");
    for wanted in [RIGHT, RIGHT, Jump, RIGHT, RIGHT, RIGHT, LEFT, RIGHT] {
        world.step(Some(wanted));
    }
    wait(&mut world, 200);
    assert_eq!((drawing(&world).as_str(), world.worker.moves), (". . . g b . @", 8));
}

#[test]
fn a_command_carries_each_move() {
    let moves = Way::ALL.iter().flat_map(|&way| [Move::Step(way), Move::Turn(way)]).chain([Jump, Move::Use]);
    for wanted in moves {
        assert_eq!(Move::of(wanted.command()), Some(wanted));
    }
    assert_eq!(Move::of(Command(511)), None);
}
