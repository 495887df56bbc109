//! What the element reads back: the round as a list of numbers, which `reading.ts` names in this order.

use crate::game;
use wasm_bindgen::prelude::*;
use world::city::LOTS;
use world::rules::{COMBO_TICKS, TICK_MS};

const FIRST_BUILDING: usize = 20;
const FIRST_CAR: usize = FIRST_BUILDING + LOTS * 7;

#[wasm_bindgen]
pub fn gauge(index: usize) -> f64 {
    let world = &game().world;
    let (setup, score, monster) = (&world.setup, &world.score, &world.monster);
    let value = match index {
        // The only one that is too large for an f32.
        0 => return setup.block.into(),
        1 => setup.quota as f32,
        2 => setup.twists.0 as f32,
        3 => (world.ticks_left * TICK_MS) as f32,
        4 => score.points as f32,
        5 => score.destroyed as f32,
        6 => score.combo as f32,
        7 => score.best_combo as f32,
        8 => score.multiplier() as f32,
        9 => (world.stomp_wait * TICK_MS) as f32,
        10 => (setup.monster as u8).into(),
        11 => monster.position.x,
        12 => monster.position.y,
        13 => monster.heading,
        14 => monster.holding.is_some().into(),
        15 => world.car_in_reach().is_some().into(),
        16 => score.combo_ticks as f32 / COMBO_TICKS as f32,
        17 => world.stomp_wait as f32 / setup.stomp_ticks() as f32,
        18 => (world.ticks_played() * TICK_MS) as f32,
        19 => score.time_bonus as f32,
        FIRST_BUILDING..FIRST_CAR => {
            let building = &world.city.buildings[(index - FIRST_BUILDING) / 7];
            let (centre, half) = (building.centre, building.half);
            let fields =
                [centre.x, centre.y, half.x, half.y, building.height(), building.floors as f32, building.health as f32];
            fields[(index - FIRST_BUILDING) % 7]
        }
        _ => {
            let car = &world.city.cars[(index - FIRST_CAR) / 3];
            [car.position.x, car.position.y, (car.state as u8).into()][(index - FIRST_CAR) % 3]
        }
    };
    value.into()
}
