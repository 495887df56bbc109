//! One seed and one run of commands must give one round. `npm test` runs this natively and in wasm.

use sim::{Command, Deal, Rng, Rules, Status};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
use world::World;

/// Takes in every cell at every tick, so that no difference can heal unseen. Gives that, the ticks and the score.
fn play(edition: u32, hands: u32) -> [u32; 3] {
    let (mut world, rng) =
        (World::new(&Deal { seed: 20_261_225, edition, ..Deal::default() }), &mut Rng::new(hands, 0));
    let mut checksum = 0u32;
    while world.status != Status::Over {
        world.play(Command(if rng.below(25) == 0 { rng.bits() } else { 0 }));
        let cells =
            world.depot.spots().map(|spot| world.depot[spot].thing.kind as u32 + u32::from(world.depot[spot].due));
        checksum = cells.chain([world.worker.at as u32]).fold(checksum, |sum, word| sum.wrapping_mul(31) ^ word);
    }
    [checksum, world.ticks, world.score.points]
}

#[test]
fn a_log_gives_its_known_checksum_time_and_score_and_another_does_not() {
    assert_eq!([play(0, 1), play(1, 1)], [[2_125_023_684, 12_868, 11_720], [3_999_792_583, 13_273, 5280]]);
    assert_ne!(play(0, 2)[0], play(0, 1)[0]);
}
