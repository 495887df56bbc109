//! The run of daily blocks, and a quick sample of what `npm run medals` does in full.

use monster_block_planner::{TICKS_PER_DECISION, days, medals, search};
use world::grand::Grand;
use world::{Input, Kind, World};

#[test]
fn the_calendar_has_every_day_once() {
    assert_eq!([2026, 2030, 2036].map(|year| days::until(year).count()), [31, 1492, 3684]);
}

#[test]
fn two_days_in_a_row_never_share_a_plan_or_a_look() {
    let days: Vec<_> = days::until(2104).map(|day| (day, Grand::new(day))).collect();
    for pair in days.windows(2) {
        assert!(pair[0].1.plan != pair[1].1.plan && pair[0].1.look != pair[1].1.look, "{pair:?}");
    }
}

#[test]
fn a_month_has_every_plan_in_every_look_and_most_days_have_a_twist() {
    let month: Vec<_> = days::until(2026).map(Grand::new).collect();
    let pairs: std::collections::BTreeSet<_> = month.iter().map(|day| (day.plan, day.look as u8)).collect();
    assert_eq!(pairs.len(), 6 * 4);
    let twists: Vec<_> = days::until(2027).map(|day| Grand::new(day).twists.0).collect();
    for twist in [0, 1, 2, 4, 8, 16] {
        assert!((45..90).contains(&twists.iter().filter(|&&drawn| drawn == twist).count()), "{twist}");
    }
}

#[test]
fn the_search_keeps_to_a_persons_limits_and_its_log_gives_its_score() {
    let start = World::grand(days::FIRST_DAY, Kind::Munch);
    let (end, log) = search::best_round(&start, 2, 0);
    for (tick, pair) in log.windows(2).enumerate() {
        let eighths = pair[1].walk.to_angle() / std::f32::consts::FRAC_PI_4;
        assert!((eighths - eighths.round()).abs() < 1e-4 && pair[1].aim.is_none());
        if !(tick as u32 + 1).is_multiple_of(TICKS_PER_DECISION) {
            assert_eq!(pair[1], Input { grab: false, stomp: false, ..pair[0] });
        }
    }
    assert!(end.quota_is_down());
    assert_eq!(medals::score_as_commands(&start, &log), end.score.points);
}

#[test]
fn on_a_sample_of_days_the_medals_tell_the_players_apart() {
    let sample: Vec<_> = days::until(2030).step_by(37).map(medals::play_day).collect();
    let table = medals::table(&sample.iter().collect::<Vec<_>>());
    assert!(medals::are_fair(&table), "{table:?}");
}
