//! How good a position looks.

use std::hash::{DefaultHasher, Hash, Hasher};
use world::{Goal, Kind, World};

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Survive,
    Clear,
}

const LIFE: i32 = 20_000;

/// Its worth, and a number that is the same for positions that look alike.
pub fn judge(world: &World, aim: Aim) -> (i32, u64) {
    let World { depot, worker, crane, setup, score, .. } = world;
    let (mut pairs, mut objects, mut look) = (0, 0, 0u64);
    for spot in depot.spots().filter(|&spot| depot[spot].thing.is_object()) {
        let thing = depot[spot].thing;
        let is_wanted = thing.colour.is_some_and(|colour| setup.goal == Goal::Colour(colour));
        let like = [1, depot.width + 1, depot.up].iter().filter(|&step| depot[spot + step].thing == thing).count();
        pairs += if thing.kind == Kind::Crate { like as i32 * if is_wanted { 4 } else { 1 } } else { 0 };
        objects += 1;
        let code = (spot as u64) << 8 | (thing.kind as u64) << 4 | thing.colour.map_or(4, |colour| colour as u64);
        look = (look ^ code).wrapping_mul(0x0100_0000_01b3);
    }
    let mut hasher = DefaultHasher::new();
    (look, worker.at, worker.facing as u8, worker.tool.kind as u8).hash(&mut hasher);

    let is_marked = crane.due != u32::MAX && crane.column == depot.column(worker.at);
    let danger = 1500 * i32::from(world.is_dangerous(worker.at)) + 100 * i32::from(is_marked);
    let mut worth = LIFE * (worker.lives as i32 - 3 * i32::from(world.is_full())) - danger;
    if aim == Aim::Clear {
        let progress = if setup.goal == Goal::Anything { 0 } else { setup.done(score) as i32 };
        worth += 1000 * progress + LIFE * i32::from(world.is_won());
        worth += 60 * i32::from(!worker.tool.is_nothing());
        // A tidy depot never has a full row, so with rows to fill, crates are kept while there is room.
        worth += if setup.goal == Goal::Rows && world.load * 3 < depot.capacity * 2 {
            8 * rows_begun(world)
        } else {
            score.points as i32 * i32::from(setup.goal != Goal::Rows) + 30 * pairs - 40 * objects + rows_begun(world)
        };
        worth += 12 * depot.place(depot.surface(worker.at))[1] - 150 * i32::from(world.is_boxed_in());
    }
    (worth, hasher.finish())
}

/// More for each object of a row that is nearly full.
fn rows_begun(World { depot, .. }: &World) -> i32 {
    let filled = |spot: &dyn Fn(i32) -> i32| (0..depot.width).filter(|&at| !depot.is_empty(spot(at))).count() as i32;
    let across: i32 = (0..depot.depth).map(|z| filled(&|x| depot.spot(x, 0, z)).pow(2)).sum();
    let along = (0..depot.depth).filter(|_| depot.depth > 1).map(|x| filled(&|z| depot.spot(x, 0, z)).pow(2));
    across + along.sum::<i32>()
}
