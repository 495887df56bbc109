//! What the element reads back.

use bridge::CommonGauges;
use sim::TICK_MS;
use world::World;
use world::city::{CARS, MOST_LOTS};
use world::rules::COMBO_TICKS;

bridge::gauges! {
    pub struct Gauges {
        /// A bit for each of `TWISTS`.
        twists,
        combo,
        best_combo,
        multiplier,
        stomp_ready_in_ms,
        monster,
        x,
        z,
        heading,
        holding,
        car_in_reach,
        /// How much is left of the combo's time, and of the stomp's cooldown: 0 to 1.
        combo_left,
        stomp_left,
        /// The scores for the medals. These and the next two are 0 in the classic edition.
        bronze,
        silver,
        gold,
        /// One more than an index of `LOOKS`, and of `PLANS`.
        look,
        plan,
        /// How many of `buildings` there are.
        building_count,
        buildings: [BuildingFields; MOST_LOTS],
        cars: [CarFields; CARS],
    }

    pub struct BuildingFields { x, z, half_x, half_z, height, floors, health, kind }

    pub struct CarFields { x, z, state }
}

/// `needed` is how many buildings must fall for the round to count as complete.
pub fn read(world: &World, needed: u32, common: &mut CommonGauges, own: &mut Gauges) {
    let (setup, score, monster) = (&world.setup, &world.score, &world.monster);
    *common = CommonGauges {
        block: setup.block.into(),
        played_ms: (world.ticks_played() * TICK_MS).into(),
        time_left_ms: (world.ticks_left * TICK_MS).into(),
        score: score.points.into(),
        time_bonus: score.time_bonus.into(),
        done: score.destroyed.into(),
        goal: setup.quota.into(),
        won: world.quota_is_down().into(),
        complete: (score.destroyed >= needed).into(),
        ..*common
    };

    own.twists = setup.twists.0.into();
    own.combo = score.combo.into();
    own.best_combo = score.best_combo.into();
    own.multiplier = score.multiplier().into();
    own.stomp_ready_in_ms = (world.stomp_wait * TICK_MS).into();
    own.monster = (setup.monster as u8).into();
    own.x = monster.position.x.into();
    own.z = monster.position.y.into();
    own.heading = monster.heading.into();
    own.holding = monster.holding.is_some().into();
    own.car_in_reach = world.car_in_reach().is_some().into();
    own.combo_left = (score.combo_ticks as f32 / COMBO_TICKS as f32).into();
    own.stomp_left = (world.stomp_wait as f32 / setup.stomp_ticks() as f32).into();
    let city = &world.city;
    own.bronze = city.medal(0).into();
    own.silver = city.medal(1).into();
    own.gold = city.medal(2).into();
    let (look, plan) = city.grand.map_or((0, 0), |grand| (grand.look as u32 + 1, grand.plan as u32 + 1));
    (own.look, own.plan) = (look.into(), plan.into());
    own.building_count = (city.buildings.len() as u32).into();
    for (lot, building) in city.buildings.iter().enumerate() {
        own.buildings[lot] = BuildingFields {
            x: building.centre.x.into(),
            z: building.centre.y.into(),
            half_x: building.half.x.into(),
            half_z: building.half.y.into(),
            height: building.height().into(),
            floors: building.floors.into(),
            health: building.health.into(),
            kind: (building.kind as u8).into(),
        };
    }
    for index in 0..CARS {
        let car = &world.city.cars[index];
        own.cars[index] =
            CarFields { x: car.position.x.into(), z: car.position.y.into(), state: (car.state as u8).into() };
    }
}
