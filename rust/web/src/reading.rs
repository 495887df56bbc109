//! What the element reads back: single numbers for the HUD in every frame, and the whole round on request.

use crate::game;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use world::city::{CARS, LOTS};
use world::rules::{COMBO_TICKS, TICK_MS};

/// `engine.ts` names the gauges in this order. None is ever negative but a target, which is -1 when there is none.
#[wasm_bindgen]
pub fn gauge(index: usize) -> i32 {
    let world = &game().world;
    let score = &world.score;
    (match index {
        0 => (world.ticks_left * TICK_MS).div_ceil(1000),
        1 => score.points,
        2 => score.destroyed,
        3 => score.multiplier(),
        4 => score.combo,
        5 => (score.combo_ticks * 25).div_ceil(COMBO_TICKS) * 4,
        6 => (world.stomp_wait * TICK_MS).div_ceil(1000),
        7 => (world.stomp_wait * 25).div_ceil(world.setup.stomp_ticks()) * 4,
        8 => world.monster.holding.is_some().into(),
        _ => world.car_in_reach().is_some().into(),
    }) as i32
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Round {
    block: f64,
    quota: f64,
    twists: f64,
    time_left_ms: f64,
    score: f64,
    destroyed: f64,
    combo: f64,
    best_combo: f64,
    multiplier: f64,
    stomp_ready_in_ms: f64,
    monster: Monster,
    buildings: [Building; LOTS],
    cars: [Car; CARS],
}

#[derive(Serialize)]
struct Monster {
    id: f64,
    x: f32,
    z: f32,
    heading: f32,
    holding: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Building {
    x: f32,
    z: f32,
    half_x: f32,
    half_z: f32,
    height: f32,
    floors: f64,
    health: f64,
}

#[derive(Serialize)]
struct Car {
    x: f32,
    z: f32,
    state: f64,
}

#[wasm_bindgen]
pub fn round() -> JsValue {
    let world = &game().world;
    let (score, monster) = (&world.score, &world.monster);
    let round = Round {
        block: world.setup.block.into(),
        quota: world.setup.quota.into(),
        twists: world.setup.twists.0.into(),
        time_left_ms: (world.ticks_left * TICK_MS).into(),
        score: score.points.into(),
        destroyed: score.destroyed.into(),
        combo: score.combo.into(),
        best_combo: score.best_combo.into(),
        multiplier: score.multiplier().into(),
        stomp_ready_in_ms: (world.stomp_wait * TICK_MS).into(),
        monster: Monster {
            id: (world.setup.monster as u8).into(),
            x: monster.position.x,
            z: monster.position.y,
            heading: monster.heading,
            holding: monster.holding.is_some(),
        },
        buildings: world.city.buildings.map(|b| Building {
            x: b.centre.x,
            z: b.centre.y,
            half_x: b.half.x,
            half_z: b.half.y,
            height: b.height(),
            floors: b.floors.into(),
            health: b.health.into(),
        }),
        cars: world.city.cars.map(|c| Car { x: c.position.x, z: c.position.y, state: (c.state as u8).into() }),
    };
    serde_wasm_bindgen::to_value(&round).unwrap_or(JsValue::NULL)
}
