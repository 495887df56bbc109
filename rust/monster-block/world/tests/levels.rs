//! The run of levels, and what each twist does.

mod stage;

use glam::Vec2;
use monster_block_world::level::{self, POOL};
use monster_block_world::{Event, Input, Kind, Setup, Twists, World};
use proptest::prelude::*;
use stage::*;

fn run(seed: u32, count: u32) -> Vec<Setup> {
    (1..=count).map(|number| level::setup(seed, number, count, Kind::Munch)).collect()
}

#[test]
fn ten_levels_have_these_quotas_and_numbers_of_twists() {
    let levels = run(0, 10);
    assert_eq!(levels.iter().map(|level| level.quota).collect::<Vec<_>>(), [4, 5, 7, 8, 9, 11, 12, 13, 15, 16]);
    let twists: Vec<_> = levels.iter().map(|level| level.twists.0.count_ones()).collect();
    assert_eq!(twists, [0, 0, 0, 1, 1, 1, 1, 2, 2, 2]);
}

#[test]
fn a_lone_level_has_quota_ten_and_no_twist() {
    assert_eq!((run(7, 1)[0].quota, run(7, 1)[0].twists), (10, Twists(0)));
}

#[test]
fn the_unseeded_run_never_changes() {
    let levels: Vec<_> = run(0, 10).iter().map(|level| (level.block, level.twists.0)).collect();
    assert_eq!(
        levels,
        [
            (1092, 0),
            (1121, 0),
            (1022, 0),
            (1051, 4),
            (1080, 16),
            (1109, 8),
            (1010, 2),
            (1039, 9),
            (1068, 6),
            (1097, 24)
        ]
    );
}

#[test]
fn a_long_run_visits_the_whole_pool_and_draws_every_twist_by_its_weight() {
    let levels = run(3, 999);
    let mut blocks: Vec<_> = levels[..128].iter().map(|level| level.block).collect();
    blocks.sort_unstable();
    assert_eq!(blocks, POOL.collect::<Vec<_>>());
    let draws = [0, 1, 2, 3, 4].map(|bit| levels.iter().filter(|level| level.twists.0 >> bit & 1 == 1).count());
    assert!(draws.iter().all(|&count| count > 150), "{draws:?}");
    assert!(draws[0].min(draws[1]) > draws[2].max(draws[3]).max(draws[4]), "{draws:?}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_run_rises_from_4_to_16_and_never_repeats_a_twist(seed: u32, count in 2..120u32) {
        let levels = run(seed, count);
        prop_assert_eq!((levels[0].quota, levels[levels.len() - 1].quota), (4, 16));
        for (index, pair) in levels.windows(2).enumerate() {
            prop_assert!(pair[0].quota <= pair[1].quota && POOL.contains(&pair[1].block));
            prop_assert_eq!(pair[0].twists.0 & pair[1].twists.0, 0);
            prop_assert!((pair[0].twists.0.count_ones()..=2).contains(&pair[1].twists.0.count_ones()));
            let in_first_quarter = 4 * (index as u32 + 1) < count;
            prop_assert_eq!(pair[1].twists.0 == 0, in_first_quarter);
        }
    }
}

#[test]
fn on_ice_the_monster_slides_on() {
    let coast = |twists| {
        let mut world = plain(16, twists);
        play(&mut world, Input { walk: Vec2::X, ..IDLE }, 150);
        let released_at = world.monster.position.x;
        play(&mut world, IDLE, 300);
        assert_eq!(world.monster.velocity, Vec2::ZERO);
        world.monster.position.x - released_at
    };
    assert!(coast(Twists(0)) < 0.4);
    assert!(coast(Twists::ICE) > 2.0);
}

#[test]
fn fortified_buildings_have_one_more_health() {
    let world = World::new(Setup { block: 5, quota: 16, twists: Twists::FORTIFIED, monster: Kind::Bolt });
    assert!(world.city.buildings.iter().all(|building| building.health == building.floors + 2));
}

#[test]
fn a_domino_damages_the_next_building_along_the_blow_and_can_chain_to_the_edge() {
    let mut world = plain(16, Twists::DOMINOES);
    build(&mut world, 9, 2, 1);
    // The blow comes from +z, so 13 falls on 9, and 9 on 5.
    assert_eq!(fell(&mut world, 13), 20 + 330 + 20 + 660 + 40);
    assert_eq!(([9, 5, 1].map(|lot| health(&world, lot)), total_health(&world)), ([0, 2, 3], 48 - 7));
    play(&mut world, IDLE, 50);
    fell(&mut world, 2);
    assert_eq!(total_health(&world), 48 - 10);
}

#[test]
fn in_a_quake_the_stomp_cools_down_for_400_ticks() {
    let mut world = plain(16, Twists::QUAKE);
    world.step(&STOMP);
    assert!(!play(&mut world, STOMP, 399).contains(&Event::Stomped));
    assert!(play(&mut world, STOMP, 1).contains(&Event::Stomped));
}

#[test]
fn a_golden_claw_deals_double_damage_for_one_hit() {
    let mut world = plain(16, Twists::GOLDEN_CLAW);
    stand_before(&mut world, 5, 2.4);
    world.step(&CLAW);
    assert_eq!((health(&world, 5), world.score.points), (1, 20));
}
