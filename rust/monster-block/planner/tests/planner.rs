//! Quick samples of what `npm run balance` and `npm run prove` do in full.

use glam::Vec2;
use monster_block_planner::{Style, TICKS_PER_DECISION, balance, play, proof};
use world::level::POOL;
use world::{Input, Kind, Setup, Twists};

#[test]
fn the_planner_keeps_to_a_persons_limits() {
    let (_, log) = play(Setup::score_attack(3, Kind::Munch), Style::default());
    for (tick, pair) in log.windows(2).enumerate() {
        let Input { walk, aim, .. } = pair[1];
        let eighths = walk.to_angle() / std::f32::consts::FRAC_PI_4;
        assert!(walk == Vec2::ZERO || (walk.is_normalized() && (eighths - eighths.round()).abs() < 1e-4));
        assert_eq!(aim, None);
        if !(tick as u32 + 1).is_multiple_of(TICKS_PER_DECISION) {
            assert_eq!(pair[1], Input { grab: false, stomp: false, ..pair[0] });
        }
    }
    assert_eq!(TICKS_PER_DECISION * sim::TICK_MS, 200);
}

#[test]
fn a_typical_block_takes_26_to_34_seconds_and_8_more_with_claws_alone() {
    let (full, claws) = (balance::measure(Kind::Munch, false, 200), balance::measure(Kind::Munch, true, 200));
    assert!((26.0..=34.0).contains(&full.median_seconds), "{full:?}");
    assert!(claws.median_seconds >= full.median_seconds + 8.0 && claws.cleared > 0.9, "{claws:?}");
}

#[test]
fn every_monster_clears_99_in_100_blocks_with_scores_within_5_percent() {
    let balances = Kind::ALL.map(|monster| balance::measure(monster, false, 1000));
    assert!(balances.iter().all(|balance| balance.cleared >= 0.99), "{balances:?}");
    assert!(balance::score_spread(&balances) <= 0.05, "{balances:?}");
}

#[test]
fn a_sample_of_the_pool_can_be_won_with_every_monster_and_set_of_twists() {
    assert!(POOL.len() >= 128);
    assert_eq!(proof::hardest_levels(POOL.start).count(), 3 * (1 + 5 + 10));
    for setup in POOL.step_by(8).flat_map(proof::hardest_levels) {
        assert!(proof::win(setup).is_some(), "{setup:?}");
    }
}

#[test]
fn the_proof_can_fail() {
    assert!(proof::win(Setup { block: 1, quota: 17, twists: Twists(0), monster: Kind::Bolt }).is_none());
}
