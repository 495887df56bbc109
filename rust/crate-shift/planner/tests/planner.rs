//! Every level can be won, and skill shows. `prove` and `bots` measure the same at length.

use crate_shift_planner::{DECENT, DODGER, PLANNER, Player, Run, every_level, for_each, prove};
use sim::{Named, Rules};
use world::{Layout, Move, Setup, Way, World};

const QUICKEST_PRESSES: usize = 25;

fn median(player: Player, layout: Layout, rounds: u32, figure: fn(&World) -> u32) -> u32 {
    let mut figures =
        for_each(&Vec::from_iter(0..rounds), |&seed| figure(&player.play(Setup::random(seed, layout)).world));
    figures.sort_unstable();
    figures[figures.len() / 2]
}

/// The decent player's win is as good a proof as the planner's, and far quicker to find.
#[test]
fn every_level_that_can_be_dealt_is_won_through_commands_at_a_persons_pace() {
    for_each(&every_level(), |&setup| {
        let decent = Some(DECENT.play(setup)).filter(|run| run.world.is_won());
        let Run { commands, .. } = decent.or_else(|| Some(prove(setup)?.0)).unwrap_or_else(|| panic!("{setup:?}"));
        let presses = Vec::from_iter((0..commands.len()).filter(|&tick| commands[tick].0 != 0));
        assert!(presses.windows(2).all(|pair| pair[1] - pair[0] >= QUICKEST_PRESSES));
        let mut world = World::from_setup(setup);
        commands.into_iter().for_each(|command| world.play(command));
        assert!(world.standing().won());
    });
}

#[test]
fn the_planner_wins_each_lesson_by_what_it_teaches() {
    use world::Cue::*;
    for (stage, cue) in [Pushed, Jumped, RowCleared, Pulled, Blasted, Flew].into_iter().enumerate() {
        for setup in (0..world::VARIANTS).map(|variant| Setup::level(stage as u32, variant)) {
            let (run, mut world) = (PLANNER.play(setup), World::from_setup(setup));
            let cues = run.commands.into_iter().fold(0, |cues, command| {
                world.play(command);
                cues | world.cues.0
            });
            assert!(world.is_won() && cues >> cue as u32 & 1 == 1 && cues >> Dropped as u32 & 1 == 0, "{setup:?}");
        }
    }
}

#[test]
fn standing_still_loses_within_90_seconds() {
    for seed in 0..1000 {
        let end = Player::Repeater(None).play(Setup::random(seed, Layout::ALL[seed as usize % 2])).world;
        assert!(end.ticks < 9000, "{seed}");
    }
}

#[test]
fn no_level_is_won_by_standing_still() {
    assert!(every_level().into_iter().all(|setup| !Player::Repeater(None).play(setup).world.is_won()));
}

#[test]
fn a_decent_player_lasts_two_to_four_minutes() {
    for &layout in Layout::ALL {
        let seconds = median(DECENT, layout, 21, |end| end.ticks / 100);
        assert!((120..=240).contains(&seconds), "{layout:?}: {seconds}");
    }
}

#[test]
fn skill_shows_and_no_repeated_move_does_well() {
    let score: fn(&World) -> u32 = |end| end.standing().score;
    for &layout in Layout::ALL {
        let [careless, dodger, decent] =
            [Player::Careless, DODGER, DECENT].map(|player| median(player, layout, 21, score));
        let planner = median(PLANNER, layout, 3, score);
        assert!(planner >= 3 * dodger && planner >= 2 * decent && decent >= 2 * careless.max(dodger), "{layout:?}");
        for wanted in Way::ALL.iter().map(|&way| Move::Step(way)).chain([Move::Jump, Move::Use]) {
            assert!(median(Player::Repeater(Some(wanted)), layout, 21, score) < layout.medals()[0], "{wanted:?}");
        }
    }
}
