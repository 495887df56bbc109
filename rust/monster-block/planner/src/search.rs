//! Looks for a good route through a city, as a player does who studies it and tries again. It keeps the few most
//! promising rounds, and tries several errands from each. Every round is played through the ordinary input, within the
//! planner's limits.

use crate::{TICKS_PER_DECISION, between_decisions, nearest_key_direction};
use glam::Vec2;
use sim::math::direction;
use sim::{Rng, Status};
use std::f32::consts::FRAC_PI_4;
use world::city::{Building, BuildingKind, City, PITCH};
use world::rules::{BURST_BONUS, CLAW_REACH, FALL_BONUS, MAX_MULTIPLIER, STOMP_RANGE};
use world::{Goal, Input, World};

/// How many of the nearest buildings are tried next.
const CHOICES: usize = 4;
/// An errand is given up after this many decisions.
const PATIENCE: u32 = 40;
/// Near enough to where a landmark should be struck from.
const IN_PLACE: f32 = 1.1;
/// A place any further off is left until later.
const FURTHEST_STAND: f32 = 18.0;

/// What things are reckoned to be worth, in points. Each try at a city has other hunches, and so finds other routes.
struct Hunches {
    tick: f32,
    /// A unit of health that still stands.
    health: f32,
    /// A car in hand.
    car: f32,
    /// Each tick until the stomp is ready.
    stomp_wait: f32,
    /// Each step of the multiplier that a later demolition will go without.
    lost_multiplier: f32,
    /// The shares of a landmark's bonus, and of a tank's, that are counted on before they are won.
    hope: [f32; 2],
}

impl Hunches {
    fn new(try_number: u32) -> Self {
        let mut rng = Rng::new(try_number, 0);
        Self {
            tick: rng.between(2.0, 9.0),
            health: rng.between(0.0, 130.0),
            car: rng.between(0.0, 800.0),
            stomp_wait: rng.between(0.0, 1.5),
            lost_multiplier: rng.between(500.0, 1100.0),
            hope: [rng.between(0.7, 1.0), rng.between(0.1, 0.6)],
        }
    }
}

/// One building to bring down.
#[derive(Clone, Copy)]
struct Errand {
    lot: usize,
    /// Where to walk to before striking it.
    stand: Option<Vec2>,
    /// Stomp and throw only at this building, and claw no other on the way.
    careful: bool,
}

#[derive(Clone)]
struct Attempt {
    world: World,
    decisions: Vec<Input>,
}

/// The best round found by keeping `width` at a time: the world as it ended, and the input of every tick.
pub fn best_round(start: &World, width: usize, try_number: u32) -> (World, Vec<Input>) {
    let hunches = &Hunches::new(try_number);
    let mut kept = vec![Attempt { world: start.clone(), decisions: Vec::new() }];
    let mut best = kept[0].clone();
    while !kept.is_empty() {
        let mut next = Vec::new();
        for attempt in &kept {
            for errand in errands(&attempt.world) {
                let attempt = attempt.after(errand);
                if attempt.world.status != Status::Over {
                    next.push((promise(&attempt.world, hunches), attempt));
                } else if attempt.world.score.points >= best.world.score.points {
                    best = attempt;
                }
            }
        }
        next.sort_by(|a, b| b.0.total_cmp(&a.0));
        next.dedup_by_key(|(promise, _)| *promise);
        kept = next.into_iter().take(width).map(|(_, attempt)| attempt).collect();
    }
    let log = best.decisions.iter().flat_map(|&decision| ticks_of(decision));
    let log = log.take(best.world.ticks_played() as usize).collect();
    (best.world, log)
}

fn ticks_of(decision: Input) -> impl Iterator<Item = Input> {
    (0..TICKS_PER_DECISION).map(move |tick| if tick == 0 { decision } else { between_decisions(decision) })
}

impl Attempt {
    fn after(&self, mut errand: Errand) -> Self {
        let Self { mut world, mut decisions } = self.clone();
        for _ in 0..PATIENCE {
            errand.stand = errand.stand.filter(|spot| spot.distance(world.monster.position) > IN_PLACE);
            let decision = decide(&world, errand);
            ticks_of(decision).for_each(|input| world.step(&input));
            decisions.push(decision);
            if world.status == Status::Over || !world.city.buildings[errand.lot].stands() {
                break;
            }
        }
        Self { world, decisions }
    }
}

fn errands(world: &World) -> Vec<Errand> {
    let (city, position) = (&world.city, world.monster.position);
    let doomed =
        |other| city.buildings.iter().any(|it| it.is_landmark() && it.fuse > 0 && it.threatens(it.blow, other));
    let mut lots: Vec<_> = (0..city.buildings.len()).filter(|&lot| city.buildings[lot].stands()).collect();
    let cost =
        |lot: usize| city.buildings[lot].distance(position) + if doomed(&city.buildings[lot]) { 99.0 } else { 0.0 };
    lots.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));

    let mut errands = Vec::new();
    for &lot in lots.iter().take(CHOICES) {
        errands.extend([true, false].map(|careful| Errand { lot, stand: None, careful }));
    }
    for &lot in lots.iter().filter(|&&lot| city.buildings[lot].is_landmark()) {
        let good = stands(city, &city.buildings[lot]).filter(|&(_, worth)| worth > 0);
        for (spot, _) in good.filter(|(spot, _)| spot.distance(position) < FURTHEST_STAND) {
            errands.extend([true, false].map(|careful| Errand { lot, stand: Some(spot), careful }));
        }
    }
    errands
}

/// The middles of the streets and crossings round a building, each with the worth of what it would hit from there.
fn stands(city: &City, building: &Building) -> impl Iterator<Item = (Vec2, u32)> {
    let spots = (0..8).map(|eighth| building.centre + direction(eighth as f32 * FRAC_PI_4).round() * (PITCH / 2.0));
    spots.filter(|spot| spot.abs().max_element() < 2.2 * PITCH).map(|spot| {
        let victims = city.buildings.iter().filter(|other| building.threatens(building.blow_from(spot), other));
        (spot, victims.map(Building::worth).sum())
    })
}

/// A guess at how well a round will end, by which to compare it with others.
fn promise(world: &World, hunches: &Hunches) -> f32 {
    let mut world = world.clone();
    let ticks = world.ticks_played();
    while world.status == Status::Playing && world.city.buildings.iter().any(|building| building.fuse > 0) {
        world.step(&Input::default());
    }
    let (city, top) = (&world.city, MAX_MULTIPLIER as f32);
    let mut promise = world.score.points as f32 - ticks as f32 * hunches.tick;
    for building in city.buildings.iter().filter(|building| building.stands()) {
        promise += building.worth() as f32 * top - building.health as f32 * hunches.health;
        if building.kind != BuildingKind::House {
            let bonus = if building.is_landmark() { FALL_BONUS - 1 } else { BURST_BONUS - 1 } as f32;
            let hope = hunches.hope[usize::from(!building.is_landmark())];
            promise += stands(city, building).map(|(_, worth)| worth).max().unwrap_or(0) as f32 * bonus * top * hope;
        }
    }
    promise +=
        if world.monster.holding.is_some() { hunches.car } else { 0.0 } - world.stomp_wait as f32 * hunches.stomp_wait;
    // What the rest of the climb to the top multiplier will forgo.
    let climb = (world.score.combo + 1..2 * MAX_MULTIPLIER).map(|combo| MAX_MULTIPLIER.saturating_sub(1 + combo / 2));
    promise - climb.sum::<u32>() as f32 * hunches.lost_multiplier
}

fn decide(world: &World, Errand { lot, stand, careful }: Errand) -> Input {
    let (buildings, position) = (&world.city.buildings, world.monster.position);
    let mut wish = Input::default();
    world.steer(stand.map_or(Goal::Building(lot), Goal::Ground), &mut wish);

    let wanted = |target: Option<usize>| target.is_some() && (!careful || (stand.is_none() && target == Some(lot)));
    let distance = buildings[lot].distance(position);
    let arrived = stand.is_none() && distance <= CLAW_REACH && world.claw_target() == Some(lot);
    let in_range = buildings.iter().filter(|it| it.stands() && it.distance(position) <= STOMP_RANGE).count();
    let stomp = world.stomp_wait == 0 && if careful { arrived } else { in_range >= 2 };
    Input {
        walk: if arrived { Vec2::ZERO } else { nearest_key_direction(wish.walk) },
        claw_held: wanted(world.claw_target()),
        grab: !stomp && (wanted(world.throw_target()) || world.car_in_reach().is_some()),
        stomp,
        ..Input::default()
    }
}
