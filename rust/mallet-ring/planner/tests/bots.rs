//! The bots' figures and the levels' proof, on few matches. The planner's commands measure them on many.

use mallet_ring_planner::{Census, Person, Style, duels, plan, wins};
use sim::{Command, Deal, Rng, Rules};
use world::{Bot, RUNGS, SEATS, Settings, Skill, Stage, World, fixed_turn};

#[test]
fn every_match_ends_in_about_a_minute_and_a_half_and_no_seat_has_an_edge() {
    let census = Census::of(&Settings::DEFAULT, 300);
    assert_eq!(census.unfinished, 0);
    assert!((75.0..105.0).contains(&census.seconds(0.5)), "{}", census.seconds(0.5));
    // Three standard deviations each way.
    assert!(census.wins[..6].iter().all(|wins| (31..70).contains(wins)), "{:?}", census.wins);
}

#[test]
fn each_skill_beats_the_one_below_and_a_hard_bot_an_easy_one_four_times_in_five() {
    assert!(duels([Skill::Hard, Skill::Easy], 200) >= 0.8);
    assert!(duels([Skill::Hard, Skill::Normal], 200) > 0.6 && duels([Skill::Normal, Skill::Easy], 200) > 0.6);
}

#[test]
fn no_one_repeated_move_does_well_and_care_does() {
    let wins = |style| {
        (0..100).filter(|&seed| Person::new(style, seed).play(&Deal { seed, ..Deal::default() }).has_won(0)).count()
    };
    assert!([Style::Still, Style::CirclesTheRim, Style::Hammers].into_iter().all(|style| wins(style) < 5));
    assert!(wins(Style::Like(Skill::Hard)) > 25);
}

#[test]
fn no_bot_answers_anything_within_200_ms() {
    for (skill, moment) in (0..3).flat_map(|skill| (0..20).map(move |moment| (skill, moment))) {
        let mut world = World::new(&Deal::default());
        world.play(fixed_turn(&[0], Some(&[])));
        world.fighters[1].bot = Bot::new(skill, Rng::new(1, 1));
        world.start();
        while world.stage != Stage::Hunt || world.timer < 100 + moment {
            world.step(&[Command(0); SEATS]);
        }
        let mut startled = world;
        startled.fighters[0].at = world.fighters[1].after(40.0) + world.fighters[1].facing * 2.5;
        startled.fighters[0].y = 90.0;
        let answered = (0..200).position(|_| {
            [&mut world, &mut startled].into_iter().for_each(|it| it.step(&[Command(0); SEATS]));
            world.fighters[1].facing != startled.fighters[1].facing
        });
        assert!(answered.is_some_and(|ticks| ticks >= 20), "{answered:?}");
    }
}

#[test]
fn every_step_of_the_ladder_is_won_at_a_persons_pace() {
    for (seed, level) in [0, 5, 4_000_000_000].into_iter().flat_map(|seed| (1..=RUNGS).map(move |level| (seed, level)))
    {
        let deal = Deal { seed, level, level_count: RUNGS, ..Deal::default() };
        let commands = plan(&deal).unwrap();
        assert!(wins(&deal, &commands) && !wins(&deal, &commands[..commands.len() - 1]), "{deal:?}");
        let turns = (1..commands.len()).filter(|&at| commands[at].walk() != commands[at - 1].walk());
        let presses = (0..commands.len()).filter(|&at| commands[at].buttons() != 0);
        for ticks in [Vec::from_iter(turns), Vec::from_iter(presses)] {
            assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] >= 20), "{deal:?}");
        }
    }
}
