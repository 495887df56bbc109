//! The wheel, the ring's size, the score, and how a match ends.

mod ring;

use mallet_ring_world::{
    CATEGORIES, Cause, Effect, RUNGS, SEATS, SKIP_WAIT, Setting, Settings, Stage, Stance, World, fixed_turn,
    setting_order,
};
use ring::*;
use sim::{Deal, Named, Rules, Status};

const QUICK: [(Setting, f32); 3] =
    [(Setting::HuntSeconds, 1.0), (Setting::WheelSeconds, 1.0), (Setting::BetweenSeconds, 1.0)];

fn hunters(world: &World) -> Vec<usize> {
    (0..SEATS).filter(|&seat| world.fighters[seat].is_hunter && world.fighters[seat].is_in()).collect()
}

fn first_turns(count: usize, changes: &[(Setting, f32)], seeds: u32) -> Vec<World> {
    let started = |seed| {
        let mut world = people(count, seed, changes);
        world.start();
        world
    };
    (0..seeds).map(started).collect()
}

/// Within four standard deviations.
fn assert_share(name: &str, worlds: &[&World], expected: f64, counts: impl Fn(&World) -> bool) {
    let found = worlds.iter().filter(|world| counts(world)).count() as f64 / worlds.len() as f64;
    let deviation = (expected * (1.0 - expected) / worlds.len() as f64).sqrt();
    assert!((found - expected).abs() < 4.0 * deviation, "{name}: {found}, and not {expected}");
}

#[test]
fn the_wheels_shares_are_the_rules() {
    // With no limit, so that each chance shows as it is.
    let worlds = first_turns(6, &[(Setting::MaxEffects, 5.0)], 30_000);
    let all = Vec::from_iter(&worlds);
    assert_share("two hunters", &all, 0.2, |world| hunters(world).len() == 2);
    assert_share("three hunters", &all, 0.1, |world| hunters(world).len() == 3);
    assert_share("chaos", &all, 0.03, |world| world.is_chaos);
    (0..6).for_each(|seat| assert_share("a seat", &all, 1.4 / 6.0, |world| world.fighters[seat].is_hunter));

    let calm = Vec::from_iter(worlds.iter().filter(|world| !world.is_chaos));
    let weights: [&[f64]; 4] = [&[1.15, 1.0, 1.2, 1.15, 1.3, 1.0], &[1.0, 1.2, 1.25], &[1.0; 5], &[1.0; 3]];
    for ((chance, weights), first) in [0.22, 0.2, 0.24, 0.3].into_iter().zip(weights).zip(CATEGORIES) {
        for (&effect, weight) in Effect::ALL[first..].iter().zip(weights) {
            let expected = chance * weight / weights.iter().sum::<f64>();
            assert_share(&format!("{effect:?}"), &calm, expected, |world| world.has(effect));
        }
    }
}

#[test]
fn at_most_three_are_active_counting_extra_hunters_except_in_chaos() {
    let likely = [Setting::FloorChance, Setting::MalletChance, Setting::FightersChance, Setting::HitChance];
    let worlds = first_turns(6, &likely.map(|chance| (chance, 1.0)), 2000);
    for world in &worlds {
        let effects = world.effects.0.count_ones() as usize;
        assert_eq!(effects, if world.is_chaos { 4 } else { 3 - usize::from(hunters(world).len() > 1) });
    }
    assert!(worlds.iter().any(|world| world.is_chaos));
}

#[test]
fn an_effect_of_no_weight_never_comes_up() {
    let mut rules = settings(&[(Setting::ChaosChance, 1.0)]);
    rules.weights[1..].fill(0);
    for seed in 0..200 {
        let mut world = World::with(seed, &rules);
        world.start();
        assert_eq!(world.effects.0, 1 << Effect::Thunder.index());
    }
}

#[test]
fn someone_is_always_left_to_hunt() {
    for (count, expected) in [(2, 1), (3, 2), (4, 3)] {
        let worlds = first_turns(count, &[(Setting::TripleChance, 1.0)], 20);
        assert!(worlds.iter().all(|world| hunters(world).len() == expected));
    }
}

#[test]
fn the_last_three_picked_are_passed_over_as_far_as_numbers_allow() {
    let chances = [Setting::DoubleChance, Setting::TripleChance, Setting::FloorChance, Setting::ChaosChance];
    let changes = [&QUICK[..], &chances.map(|chance| (chance, 0.0)), &[(Setting::Shrink, 0.25)]].concat();
    for (count, rest) in [(6, 3), (4, 3), (3, 2), (2, 1)] {
        for mut world in first_turns(count, &changes, 5) {
            let picks = Vec::from_iter((1..12).map(|turn| {
                let hunter = hunters(&world)[0];
                world.until(&[], |world| world.turn > turn);
                hunter
            }));
            assert!(picks.windows(rest + 1).all(|run| !run[..rest].contains(&run[rest])), "{picks:?}");
        }
    }
}

#[test]
fn a_match_waits_for_a_person_and_nobody_moves_at_the_wheel() {
    let mut world = World::new(&Deal::default());
    let before = world.checksum();
    world.run(300, &[IDLE, right()]);
    assert_eq!((world.checksum(), world.status, world.left()), (before, Status::Waiting, 6));
    let spots = world.fighters.map(|fighter| fighter.at);
    assert_eq!(world.until(&[both(right(), DASH)], |world| world.stage == Stage::Hunt), 250);
    assert!(world.fighters.iter().zip(spots).all(|(fighter, spot)| fighter.at.distance(spot) < 0.001));
}

#[test]
fn a_turn_with_no_knockout_lasts_its_times_and_shrinks_the_ring() {
    let mut world = hunt(&[], &[]);
    assert_eq!(world.until(&[], |world| world.stage == Stage::Between), 2000);
    assert_eq!((world.radius, world.next_radius), (11.0, 10.0));
    assert_eq!(world.until(&[], |world| world.stage == Stage::Wheel), 150);
    assert_eq!((world.radius, world.turn), (10.0, 2));
}

#[test]
fn the_radius_is_five_and_one_for_each_fighter_up_to_its_most() {
    assert_eq!([2, 6, 10].map(|count| people(count, 0, &[]).radius), [7.0, 11.0, 15.0]);
    assert_eq!(people(10, 0, &[(Setting::FighterRadius, 2.0)]).radius, 15.0);
}

#[test]
fn the_rim_is_marked_and_then_takes_whoever_stays_on_it() {
    let mut world = hunt(&[], &[spot(0.0, 0.0), spot(1.5, 0.0), spot(10.8, 0.0), spot(-10.8, 0.0)]);
    world.slam();
    assert_eq!((world.radius, world.next_radius), (11.0, 10.0));
    world.run(100, &[]);
    world.until(&[IDLE, IDLE, left()], |world| world.stage == Stage::Wheel);
    assert_eq!(([2, 3].map(|seat| world.fighters[seat].is_in()), world.radius), ([true, false], 10.0));
}

#[test]
fn even_people_who_do_nothing_come_to_an_end() {
    let mut world = people(2, 0, &[&QUICK[..], &[(Setting::FloorChance, 0.0), (Setting::ChaosChance, 0.0)]].concat());
    world.start();
    world.until(&[], |world| world.status == Status::Over);
    let loser = world.fighters[usize::from(world.has_won(0))];
    assert_eq!((world.left(), world.radius, loser.cause, loser.is_hunter), (1, 3.0, Cause::Time, true));
}

#[test]
fn the_last_fighters_who_go_out_on_one_tick_play_the_turn_again_though_not_for_ever() {
    let mut world = people(2, 0, &QUICK);
    world.play(fixed_turn(&[], Some(&[])));
    world.start();
    while world.status != Status::Over {
        let turn = world.turn;
        world.until(&[], |world| world.stage == Stage::Hunt);
        world.play(fixed_turn(&[], Some(&[])));
        world.place(&[spot(9.0, 0.0), spot(-9.0, 0.0)]);
        world.until(&[], |world| world.stage != Stage::Hunt);
        let expected = if turn < 99 { (2, turn + 1) } else { (0, 99) };
        assert_eq!(
            ((world.left(), world.turn), world.radius, world.fighters[0].tally.turns_survived),
            (expected, 7.0, 0)
        );
    }
}

#[test]
fn the_score_is_turns_knockouts_and_the_win() {
    let mut world = people(2, 0, &[]);
    world.play(fixed_turn(&[0], Some(&[])));
    world.start();
    world.run(1250, &[]);
    let (deal, halfway) = (Deal::default(), world.standing());
    assert_eq!((halfway.score, halfway.ticks_left, halfway.is_complete(&deal)), (100, 1000, false));
    world.place(&[spot(0.0, 0.0), spot(1.5, 0.0)]);
    world.slam();
    let [winner, loser] = [0, 1].map(|seat| world.standing_of(seat));
    assert_eq!((world.status, winner.score, winner.won()), (Status::Over, 200 + 500 + 1000, true));
    assert_eq!((loser.score, loser.is_complete(&deal)), (110, false));
}

#[test]
fn a_turn_survived_completes_a_random_match_but_not_a_level() {
    let mut world = hunt(&[], &[]);
    world.until(&[], |world| world.stage == Stage::Between);
    let complete = [0, 1].map(|level| world.standing().is_complete(&Deal { level, ..Deal::default() }));
    assert_eq!(complete, [true, false]);
}

#[test]
fn the_last_person_to_go_out_can_skip_to_the_very_end_that_watching_gives() {
    for (count, can_skip) in [(1.0, true), (2.0, false)] {
        let mut world = World::with(3, &settings(&[(Setting::People, count)]));
        world.until(&[right()], |world| world.stage == Stage::Hunt);
        world.place(&[spot(20.0, 0.0)]);
        world.until(&[], |world| world.fighters[0].stance == Stance::Out);
        world.run(SKIP_WAIT, &[LEAP]);
        let (mut watched, played) = (world, world.standing().ticks_played);
        world.run(1, &[LEAP]);
        assert_eq!((world.status == Status::Over, world.standing().ticks_played), (can_skip, played + 1));
        if can_skip {
            watched.run(60_000, &[]);
            assert_eq!(
                world.fighters.map(|it| (it.stance, it.tally)),
                watched.fighters.map(|it| (it.stance, it.tally))
            );
        }
    }
}

#[test]
fn a_host_fixes_one_turn_and_the_wheel_makes_up_for_a_hunter_who_is_out() {
    let mut world = hunt_by(&[0], &[Effect::Slow], &[spot(0.0, 0.0), spot(1.5, 0.0)], &[]);
    world.slam();
    world.play(fixed_turn(&[0, 1], Some(&[Effect::Ice, Effect::Dark])));
    world.until(&[], |world| world.turn == 2);
    assert_eq!((hunters(&world).len(), hunters(&world)[0], world.fixed_turns), (2, 0, 2));
    assert_eq!(world.effects.0, 1 << Effect::Ice.index() | 1 << Effect::Dark.index());
    world.until(&[], |world| world.turn == 3);
    assert_eq!(world.fixed_turns, 2);
}

#[test]
fn a_setting_is_brought_into_range_and_counts_only_before_the_start() {
    let mut world = World::new(&Deal::default());
    world.play(setting_order(Setting::Fighters as usize, 9900));
    world.play(setting_order(999, 1));
    world.play(right());
    world.play(setting_order(Setting::Fighters as usize, 200));
    assert_eq!((world.left(), world.status), (10, Status::Playing));
}

#[test]
fn a_seed_deals_each_theme_and_a_host_can_name_one() {
    assert_eq!(Vec::from_iter((0..5).map(|seed| people(2, seed, &[]).theme())), [0, 1, 2, 3, 4]);
    assert!((0..5).all(|seed| people(2, seed, &[(Setting::Theme, 3.0)]).theme() == 2));
}

#[test]
fn levels_bring_more_and_better_bots_and_more_effects_over_any_count() {
    let rungs = Vec::from_iter((1..=RUNGS).map(|level| Settings::of_level(level, RUNGS)));
    let steps = [Setting::Fighters, Setting::BotSkill, Setting::FloorChance];
    let read = |settings: &Settings| steps.map(|setting| settings.hundredths(setting));
    assert_eq!([read(&rungs[0]), read(&rungs[16])], [[300, 0, 0], [1000, 200, 44]]);
    assert!(rungs.windows(2).all(|pair| (0..3).all(|at| read(&pair[0])[at] <= read(&pair[1])[at])));
    for count in 1..1024 {
        assert!((1..=count).all(|level| rungs.contains(&Settings::of_level(level, count))));
        assert_eq!(Settings::of_level(count, count), rungs[if count > 1 { 16 } else { 0 }]);
    }
}
