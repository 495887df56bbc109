//! Landmarks that topple, tanks that burst, and water. The rules are tried on the classic grid, where all is in rows.

mod stage;

use glam::Vec2;
use monster_block_world::city::BuildingKind;
use monster_block_world::plan::{Cover, Patch};
use monster_block_world::{Event, Input, Twists, World};
use stage::*;

fn raise(world: &mut World, lot: usize, kind: BuildingKind) {
    build(world, lot, if kind == BuildingKind::Tank { 3 } else { 12 }, if kind == BuildingKind::Tank { 2 } else { 8 });
    world.city.buildings[lot].kind = kind;
}

fn with(kinds: &[(usize, BuildingKind)]) -> World {
    let mut world = score_attack();
    kinds.iter().for_each(|&(lot, kind)| raise(&mut world, lot, kind));
    world
}

fn fallen(world: &World) -> Vec<usize> {
    (0..16).filter(|&lot| health(world, lot) == 0).collect()
}

fn demolition_points(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Demolished { points, .. } = event { Some(*points) } else { None })
        .collect()
}

#[test]
fn a_landmark_lands_after_110_ticks_and_flattens_two_lots_of_any_health_for_triple_points() {
    let mut world = with(&[(13, BuildingKind::ClockTower)]);
    build(&mut world, 9, 2, 99);
    assert_eq!(fell(&mut world, 13), 20 + 955);
    assert!(world.events().contains(&Event::Leaned));
    assert!(!play(&mut world, IDLE, 109).contains(&Event::Toppled));
    assert_eq!(fallen(&world), [13]);
    let events = play(&mut world, IDLE, 1);
    assert_eq!((events[0], fallen(&world)), (Event::Toppled, vec![5, 9, 13]));
    assert_eq!(demolition_points(&events), [330 * 3 * 2; 2]);
    assert!(!play(&mut world, IDLE, 300).contains(&Event::Toppled));
}

#[test]
fn a_landmark_falls_away_from_the_last_blow_on_just_what_was_marked() {
    for (from, victims) in
        [((-5.0, 0.0), vec![6, 7]), ((0.0, -5.0), vec![9, 13]), ((5.0, 0.0), vec![4]), ((-4.5, -4.5), vec![10])]
    {
        let mut world = with(&[(5, BuildingKind::Lighthouse)]);
        world.city.buildings[5].health = 1;
        let landmark = world.city.buildings[5];
        world.monster.position = landmark.centre + Vec2::from(from);
        let blow = landmark.blow_from(world.monster.position);
        let marked: Vec<_> = (0..16).filter(|&lot| landmark.threatens(blow, &world.city.buildings[lot])).collect();
        world.step(&Input { aim: Some(5), ..CLAW });
        // Where the monster goes meanwhile makes no difference.
        play(&mut world, Input { walk: blow.perp(), ..IDLE }, 110);
        assert_eq!(fallen(&world).into_iter().filter(|&lot| lot != 5).collect::<Vec<_>>(), victims);
        assert_eq!(marked, victims);
    }
}

#[test]
fn a_thrown_car_topples_a_landmark_away_from_where_it_lands() {
    let mut world = with(&[(9, BuildingKind::RadioMast)]);
    world.city.buildings[9].health = 4;
    world.step(&GRAB);
    play(&mut world, IDLE, 30);
    world.monster.position = Vec2::new(-10.4, 10.0);
    world.step(&Input { aim: Some(9), ..IDLE });
    let marked = world.city.buildings[9].blow_from(world.landing());
    world.step(&Input { aim: Some(9), ..GRAB });
    assert!(play(&mut world, IDLE, 50).contains(&Event::Leaned));
    assert_eq!(world.city.buildings[9].blow, marked);
}

#[test]
fn one_landmark_topples_the_next() {
    let mut world = with(&[(13, BuildingKind::ClockTower), (9, BuildingKind::Lighthouse)]);
    fell(&mut world, 13);
    play(&mut world, IDLE, 220);
    assert_eq!(fallen(&world), [1, 5, 9, 13]);
}

#[test]
fn a_tank_bursts_after_45_ticks_and_deals_3_across_its_streets_for_double_points() {
    let mut world = with(&[(5, BuildingKind::Tank)]);
    build(&mut world, 6, 5, 6);
    fell(&mut world, 5);
    assert!(!play(&mut world, IDLE, 44).contains(&Event::Burst));
    let events = play(&mut world, IDLE, 1);
    assert_eq!((events[0], fallen(&world), health(&world, 6)), (Event::Burst, vec![1, 4, 5, 9], 3));
    assert_eq!(demolition_points(&events), [330 * 2 * 2, 330 * 2 * 2, 330 * 2 * 3]);
}

#[test]
fn tanks_set_each_other_off_one_after_another() {
    let mut world = with(&[4, 5, 6].map(|lot| (lot, BuildingKind::Tank)));
    fell(&mut world, 4);
    let bursts = [(); 4].map(|()| play(&mut world, IDLE, 45).iter().filter(|&&event| event == Event::Burst).count());
    assert_eq!((bursts, fallen(&world)), ([1, 1, 1, 0], vec![0, 1, 2, 4, 5, 6, 7, 8, 9, 10]));
}

#[test]
fn a_domino_passes_to_no_open_lot_and_starts_at_no_landmark() {
    let mut world = plain(16, Twists::DOMINOES);
    raise(&mut world, 13, BuildingKind::ClockTower);
    world.city.buildings[10].centre = Vec2::splat(99.0);
    fell(&mut world, 13);
    play(&mut world, IDLE, 42);
    fell(&mut world, 14);
    assert_eq!([9, 10, 6].map(|lot| health(&world, lot)), [3; 3]);
}

#[test]
fn a_fall_can_win_the_round_but_not_once_the_time_is_up() {
    let end = |ticks_left| {
        let mut world = with(&[(13, BuildingKind::ClockTower)]);
        (world.setup.quota, world.ticks_left) = (3, ticks_left);
        fell(&mut world, 13);
        assert!(play(&mut world, IDLE, 200).contains(&Event::Ended));
        world.quota_is_down()
    };
    assert_eq!([110, 111].map(end), [false, true]);
}

#[test]
fn water_slows_the_monster_and_a_bridge_over_it_does_not() {
    let distance = |covers: &[Cover]| {
        let mut world = score_attack();
        for (patch, &cover) in world.city.patches.iter_mut().zip(covers) {
            *patch = Patch { cover, centre: Vec2::ZERO, half: Vec2::splat(30.0) };
        }
        play(&mut world, Input { walk: Vec2::X, ..IDLE }, 200);
        world.monster.position.x
    };
    let dry = distance(&[]);
    assert!((distance(&[Cover::Water]) / dry - 0.55).abs() < 1e-3);
    assert_eq!([distance(&[Cover::Water, Cover::Boards]), distance(&[Cover::Grass])], [dry; 2]);
}
