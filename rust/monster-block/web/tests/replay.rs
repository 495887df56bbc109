//! One block and one input log must give one checksum. `npm test` runs this natively and in wasm.

use sim::math::from_screen;
use sim::{Rng, Status};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
use world::{Event, Goal, Input, Kind, Setup, Twists, World};

/// Wandering, clawing, throwing and stomping at every angle, from integers alone.
fn log() -> Vec<Input> {
    let mut rng = Rng::new(2, 0);
    let mut walk = from_screen(1.0, 0.0);
    let mut next = |_| {
        if rng.below(90) == 0 {
            walk = from_screen(rng.between(-1.5, 1.5), rng.between(-1.5, 1.5));
        }
        Input { walk, claw_held: true, grab: rng.below(60) == 0, stomp: rng.below(99) == 0, ..Input::default() }
    };
    (0..4500).map(&mut next).collect()
}

/// Takes in the world's checksum at every tick, so that no difference can heal unseen.
fn replay(twists: Twists, log: &[Input]) -> (u32, u32) {
    let mut world = World::new(Setup { block: 20_261_225, quota: 16, twists, monster: Kind::Munch });
    let checksum = log.iter().fold(0u32, |sum, input| {
        world.step(input);
        sum.rotate_left(5) ^ world.checksum()
    });
    (checksum, world.score.points)
}

#[test]
fn a_log_gives_its_known_checksum_and_score() {
    assert_eq!(
        [replay(Twists(0), &log()), replay(Twists(Twists::ICE.0 | Twists::DOMINOES.0), &log())],
        [(2_456_287_488, 6891), (3_764_432_879, 4219)]
    );
}

#[test]
fn one_changed_tick_changes_the_checksum() {
    let mut changed = log();
    changed[2000].walk *= 0.999;
    assert_ne!(replay(Twists(0), &changed).0, replay(Twists(0), &log()).0);
}

/// Steering to each building in turn brings down landmarks and tanks, and crosses the river.
#[test]
fn a_grand_round_gives_its_known_checksum_and_score() {
    let (mut world, mut checksum, mut havoc) = (World::grand(20_261_202, Kind::Munch), 0u32, [false; 2]);
    while world.status != Status::Over {
        let mut input = Input { grab: true, stomp: true, ..Input::default() };
        world.steer(Goal::Building(world.city.buildings.iter().rposition(|it| it.stands()).unwrap()), &mut input);
        world.step(&input);
        checksum = checksum.rotate_left(5) ^ world.checksum();
        havoc[0] |= world.events().contains(&Event::Toppled);
        havoc[1] |= world.events().contains(&Event::Burst);
    }
    assert_eq!((havoc, checksum, world.score.points), ([true; 2], 1_428_642_427, 27_138));
}
