//! Going through a command loses nothing that keys can say.

use monster_block_world::{Input, Kind, World, radii};
use sim::math::from_screen;
use sim::{Command, Deal, Rng, Rules};

#[test]
fn a_keyboard_round_is_the_same_at_every_tick_through_commands_as_without() {
    let mut destroyed = 0;
    for case in 0..60 {
        let deal = Deal { seed: case, level: case % 9, level_count: 8, variant: case as usize % 3, edition: 0 };
        let [mut direct, mut commanded] = [(); 2].map(|()| <World as Rules>::new(&deal));
        let (rng, mut input, mut command) = (&mut Rng::new(case, 0), Input::default(), Command::default());
        // From every other tick to about once a second.
        let calm = 2 << (case % 7);
        for tick in 0..4500 {
            if rng.below(calm) == 0 {
                input.walk = from_screen(rng.below(3) as f32 - 1.0, rng.below(3) as f32 - 1.0);
            }
            input.claw_held ^= rng.below(calm) == 0;
            [input.claw, input.grab, input.stomp] = [calm, 90, 200].map(|rarity| rng.below(rarity) == 0);
            command = command.then(input.walk, commanded.buttons(&input, command), tick);
            direct.step(&input);
            commanded.play(command);
            assert_eq!((commanded.checksum(), commanded.events()), (direct.checksum(), direct.events()), "case {case}");
        }
        destroyed += direct.score.destroyed;
    }
    assert!(destroyed > 100, "only {destroyed} buildings fell");
}

#[test]
fn the_art_fits_the_frozen_radii() {
    for kind in Kind::ALL {
        assert!(radii::holds_the_art(kind), "{kind:?} has outgrown its radius, which released replays depend on");
    }
}
