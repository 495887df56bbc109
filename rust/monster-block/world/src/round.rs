//! A round, and the order of things within a tick.

use crate::city::City;
use crate::event::Events;
use crate::grand::Grand;
use crate::monster::Monster;
use crate::plan::Cover;
use crate::rules::{CLAWING_PACE, ROUND_TICKS, WADING_PACE};
use crate::score::Score;
use crate::{Event, Input, Kind, Setup, Twists};
use glam::Vec2;
use sim::Status;

#[derive(Clone)]
pub struct World {
    pub setup: Setup,
    pub status: Status,
    pub ticks_left: u32,
    pub city: City,
    pub monster: Monster,
    pub score: Score,
    /// Ticks until the claw and the stomp are ready.
    pub claw_wait: u32,
    pub stomp_wait: u32,
    /// The building that the last claw landed on, until the next is ready.
    pub clawing: Option<usize>,
    /// The way that attacks are aimed, and the building pointed at.
    pub(crate) facing: Vec2,
    pub(crate) aim: Option<usize>,
    /// Presses that wait for their action to be ready.
    pub(crate) claw_kept: bool,
    pub(crate) throw_kept: bool,
    pub(crate) stomp_kept: bool,
    /// A bit for each building whose fuse is burning.
    pub(crate) lit: u32,
    pub(crate) events: Events,
}

impl World {
    /// A classic round.
    pub fn new(setup: Setup) -> Self {
        Self::of_edition(setup, false)
    }

    /// A random-mode round of the grand edition.
    pub fn grand(block: u32, monster: Kind) -> Self {
        Self::of_edition(Setup::score_attack(block, monster), true)
    }

    /// A grand round has its block's own twist, and its quota is every building.
    pub fn of_edition(mut setup: Setup, grand: bool) -> Self {
        let grand = grand.then(|| Grand::new(setup.block));
        setup.twists = grand.map_or(setup.twists, |grand| grand.twists);
        let city = City::laid_out(setup.block, setup.twists.has(Twists::FORTIFIED).into(), grand);
        if grand.is_some() {
            setup.quota = city.buildings.len() as u32;
        }
        Self {
            setup,
            status: Status::Waiting,
            ticks_left: ROUND_TICKS,
            monster: Monster::new(setup.monster, city.start()),
            city,
            score: Score::default(),
            claw_wait: 0,
            stomp_wait: 0,
            clawing: None,
            facing: Vec2::Y,
            aim: None,
            claw_kept: false,
            throw_kept: false,
            stomp_kept: false,
            lit: 0,
            events: Events::new(),
        }
    }

    /// What the last step did, in order.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    pub fn quota_is_down(&self) -> bool {
        self.score.destroyed >= self.setup.quota
    }

    /// The tick that brings the quota down is played, though it takes nothing off the clock.
    pub fn ticks_played(&self) -> u32 {
        ROUND_TICKS - self.ticks_left + u32::from(self.quota_is_down())
    }

    /// Plays one tick: timers, walking, cars in the air, fuses, then stomp, grab or throw, and claw.
    pub fn step(&mut self, input: &Input) {
        self.events.clear();
        let acts = input.walk != Vec2::ZERO || input.claw_held || input.claw || input.grab || input.stomp;
        if self.status == Status::Waiting && acts {
            self.status = Status::Playing;
            self.events.push(Event::Started);
        }
        if self.status != Status::Playing {
            return;
        }

        self.run_timers();
        self.walk(input);
        self.move_cars();
        self.burn_fuses();
        self.stomp(input.stomp);
        self.grab_or_throw(input.grab);
        self.claw(input);

        if self.quota_is_down() {
            self.score.add_time_bonus(self.ticks_left);
        } else {
            self.ticks_left -= 1;
        }
        if self.quota_is_down() || self.ticks_left == 0 {
            self.status = Status::Over;
            self.events.push(Event::Ended);
        }
    }

    fn run_timers(&mut self) {
        if self.score.age_combo() {
            self.events.push(Event::ComboLost);
        }
        if self.stomp_wait == 1 {
            self.events.push(Event::StompReady);
        }
        self.stomp_wait = self.stomp_wait.saturating_sub(1);
        if self.claw_wait == 0 {
            self.clawing = None;
        }
        self.claw_wait = self.claw_wait.saturating_sub(1);
    }

    fn walk(&mut self, input: &Input) {
        let clawed = self.clawing.map(|lot| &self.city.buildings[lot]).filter(|building| building.stands());
        let wading = self.city.cover(self.monster.position) == Some(Cover::Water);
        let pace = input.walk
            * if clawed.is_some() {
                CLAWING_PACE
            } else if wading {
                WADING_PACE
            } else {
                1.0
            };
        self.monster.walk(&self.city, pace, self.setup.twists.has(Twists::ICE), clawed.is_none());

        let look = clawed.map_or(input.walk, |building| building.offset_from(self.monster.position));
        self.monster.turn_toward(look);
        self.aim = input.aim;
        self.facing = if input.walk == Vec2::ZERO {
            sim::math::direction(self.monster.heading)
        } else {
            self.events.push(Event::Walked);
            input.walk.normalize_or_zero()
        };
    }

    /// A hash of everything that play has changed, to compare replays with.
    pub fn checksum(&self) -> u32 {
        let (monster, score) = (&self.monster, &self.score);
        let cars = self.city.cars.iter().flat_map(|car| [car.position.x, car.position.y, car.state as u8 as f32]);
        let motion = [monster.position, monster.velocity].into_iter().flat_map(|vector| vector.to_array());
        (motion.chain([monster.heading]).chain(cars).map(f32::to_bits))
            .chain(self.city.buildings.iter().map(|building| building.health | building.fuse << 8))
            .chain([self.ticks_left, self.claw_wait, self.stomp_wait, score.points, score.combo, score.best_combo])
            .fold(0x811c_9dc5, |hash: u32, word| (hash ^ word).wrapping_mul(0x0100_0193).rotate_left(13))
    }
}
