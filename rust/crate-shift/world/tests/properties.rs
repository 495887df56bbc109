//! What holds after every tick of any play.

use crate_shift_world::{Fate, Kind, Layout, STAGES, Setup, Spot, VARIANTS, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sim::{Command, Named, Rng, Rules, Status};

fn objects(world: &World) -> impl Iterator<Item = Spot> {
    world.depot.spots().filter(|&spot| world.depot[spot].thing.is_object())
}

/// Counted by flooding, which is not how the rules find a match.
fn group(World { depot, .. }: &World, start: Spot) -> usize {
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&spot) = found.get(next) {
        for other in [1, depot.width + 1, depot.up].into_iter().flat_map(|step| [spot + step, spot - step]) {
            if depot[other].rests() && depot[other].thing == depot[start].thing && !found.contains(&other) {
                found.push(other);
            }
        }
        next += 1;
    }
    found.len()
}

fn check(world: &World) {
    let World { depot, worker, .. } = world;
    assert!(depot.is_empty(worker.at), "the worker shares a cell");
    assert!(worker.lives <= 3 && worker.tool.kind != Kind::Heart);
    let is_moving = world.ticks <= worker.busy_until || world.status == Status::Over;
    assert!(is_moving || !depot.is_empty(worker.at - depot.up), "the worker floats");
    for spot in objects(world) {
        let (cell, below) = (&depot[spot], &depot[spot - depot.up]);
        if cell.rests() {
            assert!(below.rests() || below.thing.kind == Kind::Wall, "an object floats");
            assert!(cell.thing.kind != Kind::Crate || group(world, spot) < 3, "a match stays");
        } else {
            assert!(u32::from(cell.due) > world.ticks, "an object hangs");
        }
    }
    let is_full = |spot: &dyn Fn(i32) -> Spot| (0..depot.width).all(|along| depot[spot(along)].rests());
    for line in 0..depot.depth {
        assert!(!is_full(&|x| depot.spot(x, 0, line)), "a row stays");
        assert!(depot.depth == 1 || !is_full(&|z| depot.spot(line, 0, z)), "a row stays");
    }
}

/// If two objects ever met in a cell, one would be gone with no event to account for it.
fn play_and_check(setup: Setup, seed: u32, presses_in: u32) {
    use crate_shift_world::Cue::{Dropped, Helped};
    let (mut world, rng) = (World::from_setup(setup), &mut Rng::new(seed, 0));
    let mut count = objects(&world).count();
    check(&world);
    while world.status != Status::Over && world.ticks < 6000 {
        world.worker.lives = world.worker.lives.max(2);
        world.play(Command(if rng.below(presses_in) == 0 { rng.bits() } else { 0 }));
        check(&world);
        count += usize::from(world.cues.has(Dropped)) + usize::from(world.cues.has(Helped));
        count -= world.events().iter().filter(|event| event.fate != Fate::Landed).count();
        assert_eq!(objects(&world).count(), count);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::with_cases(160) })]

    #[test]
    fn no_cell_holds_two_things_and_nothing_floats_or_stays_matched(
        seed: u32, layout in 0..2usize, head_start in 0..50_000u32, presses_in in 1..40u32,
    ) {
        play_and_check(Setup { head_start, ..Setup::random(seed, Layout::ALL[layout]) }, seed, presses_in);
    }

    #[test]
    fn nor_in_a_level(seed: u32, stage in 0..STAGES, variant in 0..VARIANTS) {
        play_and_check(Setup::level(stage, variant), seed, 15);
    }
}
