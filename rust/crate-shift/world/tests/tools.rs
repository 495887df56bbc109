//! Each tool, and why it may not be usable.

mod stage;

use crate_shift_world::{Cue, Move::Use, Thing};
use stage::*;

fn used(tool: char, start: &str) -> String {
    let mut world = holding(tool, start);
    play(&mut world, &[Use]);
    assert_eq!((world.worker.tool, world.worker.moves), (Thing::NOTHING, 1));
    drawing(&world)
}

#[test]
fn a_heart_gives_a_life_at_once_with_full_hands_up_to_three() {
    let mut world = holding('M', "@ H H");
    world.worker.lives = 2;
    play(&mut world, &[RIGHT]);
    assert_eq!((world.worker.lives, world.worker.tool), (3, thing('M')));
    play(&mut world, &[RIGHT]);
    assert_eq!((world.worker.lives, drawing(&world).as_str()), (3, ". . @"));
}

#[test]
fn the_magnet_steps_back_and_the_object_follows() {
    assert_eq!(used('M', ". @ g b"), "@ g . b");
    assert_eq!(used('M', ". @ gbr"), "@ g br");
    assert_eq!(used('M', ". @ r/. r r"), "@");
}

#[test]
fn black_dynamite_destroys_all_round_the_worker_diagonals_too() {
    assert_eq!(used('D', "y gbr g@ Mgyb r"), "y . @ b r");
    assert_eq!(used('D', "g b r y/M @ g/b r yg/. g"), ". . . y/. @//. g");
}

#[test]
fn coloured_dynamite_destroys_every_crate_of_its_colour() {
    assert_eq!(used('R', "@ . rg . brb R . r"), "@ . g . bb R");
}

#[test]
fn the_feather_jumps_two_cells_high() {
    assert_eq!(used('F', "@ gb"), ". gb@");
    assert_eq!(used('F', "@ gbr"), ". gb@ r");
    let mut world = holding('F', "@");
    world.step(Some(Use));
    assert_eq!(world.depot.place(world.worker.at), [0, 2, 0]);
}

#[test]
fn a_tool_that_cannot_be_used_says_why_and_is_kept() {
    for (tool, start, why) in [
        ('.', "@ g", Cue::NoTool),
        ('M', ". @ . g", Cue::NothingAhead),
        ('M', "b @ g", Cue::NoRoomBehind),
        ('M', "@ g", Cue::NoRoomBehind),
        ('D', "@ . g", Cue::NothingNear),
        ('R', "@ g R", Cue::NoneOfColour),
        ('F', "gbgbg@", Cue::NoRoomAbove),
    ] {
        let mut world = holding(tool, start);
        world.step(Some(Use));
        assert_eq!(world.cues.0, 1 << why as u32, "{start}");
        assert_eq!((world.worker.tool, world.worker.moves, drawing(&world).as_str()), (thing(tool), 0, start));
    }
}
