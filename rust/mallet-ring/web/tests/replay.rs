//! Rewinding, replaying and comparing checksums. `npm test` runs this natively and in wasm.

use sim::{Command, Rng, Status};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
use world::{SEATS, Setting, Settings, World};

/// As far as a client would play ahead of its server.
const AHEAD: usize = 12;

/// Ten toys in nothing but chaos turns, four of them played by people.
fn dealt(seed: u32) -> World {
    let mut settings = Settings::DEFAULT;
    for (setting, value) in [(Setting::Fighters, 1000), (Setting::People, 400), (Setting::ChaosChance, 100)] {
        settings.set(setting as usize, value);
    }
    let mut world = World::with(seed, &settings);
    world.start();
    world
}

/// Any commands at all, from integers alone.
fn log() -> Vec<[Command; SEATS]> {
    let (mut rng, mut commands) = (Rng::new(2, 0), [Command(0); SEATS]);
    let mut next = |_| {
        commands = commands.map(|last| if rng.below(25) == 0 { Command(rng.bits()) } else { last.carried_on() });
        commands
    };
    (0..30_000).map(&mut next).collect()
}

/// Takes in the checksum at every tick, so that no difference can heal unseen. Before each, `meddle` has the world.
fn play(seed: u32, log: &[[Command; SEATS]], mut meddle: impl FnMut(&mut World, usize)) -> (u32, u32) {
    let (mut world, mut sum) = (dealt(seed), 0u32);
    for (tick, commands) in log.iter().enumerate() {
        meddle(&mut world, tick);
        world.step(commands);
        sum = sum.rotate_left(5) ^ world.checksum();
        if world.status == Status::Over {
            return (sum, world.turn);
        }
    }
    panic!("The match should have ended");
}

#[test]
fn a_log_gives_its_known_checksum() {
    assert_eq!(
        [1, 2, 3].map(|seed| play(seed, &log(), |_, _| {})),
        [(201_772_896, 6), (1_321_687_635, 7), (3_882_965_013, 6)]
    );
}

#[test]
fn a_world_that_guesses_ahead_and_is_rewound_agrees_at_every_tick() {
    let log = log();
    let rewind = |world: &mut World, tick: usize| {
        let confirmed = *world;
        (0..AHEAD).for_each(|_| world.step(&log[tick / 2]));
        assert!(world.checksum() != confirmed.checksum());
        *world = confirmed;
    };
    assert_eq!(play(1, &log, rewind), play(1, &log, |_, _| {}));
}

#[test]
fn the_check_can_fail_for_one_changed_command_or_a_hairs_drift() {
    let (log, mut changed) = (log(), log());
    changed[260][1] = Command::keyed(3, 0);
    let drift = |world: &mut World, tick| world.fighters[7].at.x += if tick == 300 { 1e-5 } else { 0.0 };
    let usual = play(1, &log, |_, _| {});
    assert_ne!(play(1, &changed, |_, _| {}), usual);
    assert_ne!(play(1, &log, drift), usual);
}

#[test]
fn a_bot_takes_over_a_seat_and_hands_it_back() {
    let mut world = dealt(1);
    let mut travelled = |is_person, ticks| {
        world.fighters[2].is_person = is_person;
        let steps = (0..ticks).map(|_| {
            world.step(&[Command(0); SEATS]);
            world.fighters[2].cues.has(world::Cue::Walked)
        });
        steps.filter(|&walked| walked).count()
    };
    assert!(travelled(true, 280) == 0 && travelled(false, 80) > 20 && travelled(true, 50) == 0);
}

#[test]
fn the_world_is_small() {
    assert!(size_of::<World>() < 2500, "{}", size_of::<World>());
}
