use glam::{Affine3A, Vec2, Vec3};
use monster_block_fitting::sweep::{self, Findings};
use monster_block_fitting::{footprints, outline, reach};
use render::{Form, Instance, Surface};
use world::city::Building;
use world::monster::TAIL_RADII;
use world::{Kind, World};

#[test]
fn footprints_are_fresh() {
    let checked_in = std::fs::read_to_string(footprints::PATH).unwrap().replace("\r\n", "\n");
    assert_eq!(checked_in, footprints::source(), "The animations have changed: run `npm run footprints`");
}

#[test]
fn every_monster_can_turn_in_any_street() {
    for kind in Kind::ALL {
        assert!(kind.body_radius() <= 2.3, "{kind:?}");
    }
}

#[test]
fn the_tail_narrows_so_that_it_can_always_fold_back() {
    assert!(TAIL_RADII.is_sorted_by(|inner, outer| inner >= outer));
    assert!(TAIL_RADII[0] + world::tail::LINK <= Kind::Munch.body_radius());
}

#[test]
fn wild_play_keeps_the_drawn_monster_out_of_walls_and_on_the_platform() {
    for kind in Kind::ALL {
        let mut findings = Findings::default();
        (1..=12).for_each(|block| sweep::play(block, kind, &mut findings));
        assert!(findings.are_clean(), "{kind:?}: {findings:?}");
        assert!(findings.frames_in_contact * 4 > findings.frames, "the play should hug walls: {findings:?}");
        assert!(findings.hand_in_wall > 0.0, "a claw should touch what it hits: {findings:?}");
    }
}

#[test]
fn on_a_sample_of_days_every_building_is_reached_and_no_monster_is_stuck() {
    let (mut reached, mut drawn) = (reach::Findings::default(), Findings::default());
    planner::days::until(2036).step_by(97).for_each(|day| reach::explore_day(day, &mut reached));
    for (day, &monster) in planner::days::until(2026).take(6).zip(Kind::ALL.iter().cycle()) {
        sweep::play_out(World::grand(day, monster), &mut drawn);
    }
    assert!(reached.are_clean() && reached.journeys > 5000, "{reached:?}");
    assert!(drawn.are_clean(), "{drawn:?}");
}

#[test]
fn exploring_finds_a_building_that_is_out_of_reach() {
    let (mut world, mut findings) = (World::grand(1, Kind::Munch), reach::Findings::default());
    world.city.buildings[0].centre = Vec2::splat(40.0);
    reach::explore(&world, &mut findings);
    assert!(findings.out_of_reach > 0);
}

#[test]
fn the_measure_sees_a_solid_in_a_wall_or_a_corner() {
    let building = Building { half: Vec2::splat(2.0), health: 1, ..Building::default() };
    let round = Form { corner: 9.0, edge: 9.0, taper: 0.0 };
    let ball =
        |x, z| Instance::solid(&Affine3A::from_translation(Vec3::new(x, 0.0, z)), 0, round, 0.0, Surface::OPAQUE);
    assert!((outline::depth_in(&ball(2.75, 0.0), &building) - 0.25).abs() < 1e-4);
    assert!((outline::depth_in(&ball(2.3, 2.4), &building) - 0.5).abs() < 1e-2);
    assert_eq!(outline::depth_in(&ball(2.8, 2.8), &building), 0.0);
    assert!((outline::radius(&ball(3.0, 0.0), Vec2::ZERO) - 4.0).abs() < 1e-4);
}
