mod stage;

use glam::Vec2;
use monster_block_world::car::CarState;
use monster_block_world::city::City;
use monster_block_world::{Kind, Setup, World};
use proptest::prelude::*;
use stage::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_block_has_the_same_sixteen_heights_on_the_grid(block: u32) {
        let city = City::new(block, 0);
        let mut floors: Vec<_> = city.buildings.iter().map(|building| building.floors).collect();
        floors.sort_unstable();
        prop_assert_eq!(floors, [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5]);
        prop_assert_eq!(city.buildings.iter().map(|building| building.health).sum::<u32>(), 72);
        let places = [-15.6, -5.2, 5.2, 15.6];
        for (lot, building) in city.buildings.iter().enumerate() {
            prop_assert!(building.centre.abs_diff_eq(Vec2::new(places[lot % 4], places[lot / 4]), 1e-5));
            prop_assert_eq!(building.health, building.floors + 1);
            prop_assert_eq!(building.height(), [3.0, 4.25, 5.5, 6.75][building.floors as usize - 2]);
            prop_assert!(building.half.max_element() <= 2.5);
        }
    }

    #[test]
    fn thirteen_cars_are_parked_apart_and_in_the_streets(block: u32) {
        let city = City::new(block, 0);
        prop_assert_eq!(city.cars.len(), 13);
        for (index, car) in city.cars.iter().enumerate() {
            prop_assert_eq!(car.state, CarState::Parked);
            prop_assert!(city.touching(car.position, 1.3).is_none() && car.position.abs().max_element() < 23.0);
            prop_assert!(city.cars[..index].iter().all(|other| other.position.distance(car.position) > 2.5));
        }
    }

    #[test]
    fn the_yellow_car_can_be_grabbed_from_the_start(block: u32, monster in 0..3usize) {
        let mut world = World::new(Setup::score_attack(block, Kind::ALL[monster]));
        prop_assert_eq!(world.monster.position, Vec2::new(0.0, 10.4));
        world.step(&GRAB);
        prop_assert_eq!(world.monster.holding, Some(12));
    }

    #[test]
    fn a_city_is_a_function_of_its_number(block: u32) {
        prop_assert_eq!(City::new(block, 0), City::new(block, 0));
        prop_assert_ne!(City::new(block, 0), City::new(block.wrapping_add(1), 0));
    }
}

/// Links in the wild name these cities. If this fails, mend the generator and leave the fixture as it is.
#[test]
fn pinned_blocks_keep_their_cities() {
    let mut text = String::new();
    for block in [0, 1, 1001, 20_261_225, u32::MAX] {
        let city = City::new(block, 0);
        let buildings: Vec<_> = city
            .buildings
            .iter()
            .map(|b| format!("{}:{:.1}x{:.1}", b.floors, b.half.x * 2.0, b.half.y * 2.0))
            .collect();
        let cars =
            city.cars.map(|car| format!("{:.3},{:.3}@{:.0}", car.position.x, car.position.y, car.heading.to_degrees()));
        text += &format!("block {block}, then {}\n", sim::seed_after(block));
        for row in buildings.chunks(4).chain(cars.chunks(5)) {
            text += &format!("  {}\n", row.join("  "));
        }
    }
    assert_eq!(text, include_str!("pinned-cities.txt").replace("\r\n", "\n"));
}
