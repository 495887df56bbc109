//! What a block number gives in the grand edition.

mod stage;

use glam::Vec2;
use monster_block_world::city::{BuildingKind, City};
use monster_block_world::plan::Cover;
use monster_block_world::{Kind, Setup, Twists, World};
use proptest::prelude::*;
use sim::{Deal, Rules};
use stage::*;

fn city(block: u32) -> City {
    World::grand(block, Kind::Munch).city
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_block_has_houses_two_landmarks_or_three_and_tanks_that_chain(block: u32) {
        let world = World::grand(block, Kind::Munch);
        let buildings = &world.city.buildings;
        prop_assert!((17..=21).contains(&buildings.len()) && world.setup.quota as usize == buildings.len());
        let mut landmarks: Vec<_> = buildings.iter().filter(|it| it.is_landmark()).map(|it| it.kind as u8).collect();
        let count = landmarks.len();
        landmarks.sort_unstable();
        landmarks.dedup();
        prop_assert!((2..=3).contains(&count) && landmarks.len() == count, "no landmark comes twice");
        let tanks = || buildings.iter().filter(|it| it.kind == BuildingKind::Tank);
        prop_assert!(tanks().any(|tank| tanks().any(|other| tank.threatens(Vec2::X, other))));
        prop_assert!(world.setup.twists.0.count_ones() <= 1 && world.setup.twists.0 < 1 << Twists::KINDS);
    }

    #[test]
    fn every_landmark_can_be_made_to_fall_on_a_building(block: u32) {
        let city = city(block);
        for landmark in city.buildings.iter().filter(|it| it.is_landmark()) {
            let blows = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter();
            let mut possible = blows.filter(|&blow| (landmark.centre - blow * 5.2).abs().max_element() < 23.0);
            prop_assert!(possible.any(|blow| city.buildings.iter().any(|other| landmark.threatens(blow, other))));
        }
    }

    #[test]
    fn nothing_starts_in_the_water_and_the_yellow_car_is_in_reach(block: u32) {
        let mut world = World::grand(block, Kind::Munch);
        let city = &world.city;
        let places = city.buildings.iter().map(|it| it.centre).chain(city.cars.map(|car| car.position));
        prop_assert!(places.chain([world.monster.position]).all(|place| city.cover(place) != Some(Cover::Water)));
        for (index, car) in city.cars.iter().enumerate() {
            prop_assert!(city.touching(car.position, 1.3).is_none() && car.position.abs().max_element() < 23.0);
            prop_assert!(city.cars[..index].iter().all(|other| other.position.distance(car.position) > 2.5));
        }
        world.step(&GRAB);
        prop_assert_eq!(world.monster.holding, Some(12));
    }

    #[test]
    fn medals_rise_in_round_numbers_and_a_classic_city_has_none(block: u32) {
        let medals = [0, 1, 2].map(|medal| city(block).medal(medal));
        prop_assert!(0 < medals[0] && medals[0] < medals[1] && medals[1] < medals[2]);
        prop_assert!(medals.iter().all(|score| score % 500 == 0));
        prop_assert_eq!(City::new(block, 0).medal(2), 0);
    }
}

#[test]
fn edition_1_deals_a_grand_random_round_but_classic_levels() {
    let dealt = |level, edition| <World as Rules>::new(&Deal { seed: 7, level, level_count: 8, variant: 0, edition });
    assert_eq!(dealt(0, 1).city, city(7));
    assert_eq!(dealt(0, 0).city, World::new(Setup::score_attack(7, Kind::Munch)).city);
    assert_eq!(dealt(3, 1).city, dealt(3, 0).city);
}

/// Links in the wild name these cities. If this fails, mend the generator and leave the fixture as it is.
#[test]
fn pinned_grand_blocks_keep_their_cities() {
    let mut text = String::new();
    for block in (20_261_201..=20_261_206).chain([0, u32::MAX]) {
        let city = city(block);
        let grand = city.grand.unwrap();
        let medals = [0, 1, 2].map(|medal| city.medal(medal));
        text += &format!("block {block}: plan {}, {:?}, {:?}, {medals:?}\n", grand.plan, grand.look, grand.twists);
        let buildings = city.buildings.iter().map(|b| {
            format!("{:?} {:.1},{:.1} {}:{:.1}x{:.1}", b.kind, b.centre.x, b.centre.y, b.floors, b.half.x, b.half.y)
        });
        let cars = city.cars.map(|car| format!("{:.3},{:.3}", car.position.x, car.position.y));
        for row in buildings.collect::<Vec<_>>().chunks(4).chain(cars.chunks(7)) {
            text += &format!("  {}\n", row.join("  "));
        }
    }
    assert_eq!(text, include_str!("pinned-grand-cities.txt").replace("\r\n", "\n"));
}
