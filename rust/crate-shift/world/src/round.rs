//! A whole round, a tick at a time.

use crate::course::Course;
use crate::level::LEVEL_TICKS;
use crate::{Cell, Crane, Depot, Move, Score, Setup, Spot, Thing, Way, Worker};
use sim::replay::UpTo;
use sim::{Bits, Command, Deal, Rules, Standing, Status};

/// More in one tick go unseen.
const EVENTS: usize = 48;
/// A won level scores a point for each of these that is left of four minutes.
const TICKS_A_POINT: u32 = 5;

sim::named! {
    pub enum Cue {
        Turned, Stepped, Bumped, Pushed, Jumped, Smashed, Took, Healed, Hurt, Dropped, Landed,
        Matched, RowCleared, Chained,
        /// The clear was the worker's own.
        Earned,
        Pulled, Flew, Blasted, Helped,
        /// Boxed in, with a tool that can be used.
        Stuck,
        NoTool, NothingAhead, NoRoomBehind, NoRoomAbove, NothingNear, NoneOfColour,
        /// The move would have spoilt a lesson.
        Astray,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Landed,
    Taken,
    Broke,
    Vanished,
}

/// What became of an object, for the scene.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub spot: Spot,
    pub thing: Thing,
    pub fate: Fate,
}

#[derive(Clone)]
#[repr(C)]
pub struct World {
    pub status: Status,
    pub ticks: u32,
    pub setup: Setup,
    pub worker: Worker,
    pub crane: Crane,
    pub score: Score,
    /// How many objects are at rest.
    pub load: u32,
    /// What the last tick did.
    pub cues: Bits<Cue>,
    event_count: usize,
    /// The tick when an object next arrives in a cell, or `u32::MAX` if none is moving.
    pub(crate) next_due: u32,
    pub(crate) boxed_looks: u32,
    pub(crate) course: Course,
    pub depot: Depot,
    events: [Event; EVENTS],
}

impl World {
    pub fn from_setup(setup: Setup) -> Self {
        let depot = Depot::new(setup.layout);
        let mut world = Self {
            status: Status::Waiting,
            ticks: 0,
            setup,
            worker: Worker::new(depot.spot(depot.width / 2, 0, depot.depth / 2), Way::Right),
            crane: Crane::new(setup.block, setup.head_start),
            score: Score::default(),
            load: 0,
            cues: Bits::default(),
            event_count: 0,
            next_due: 0,
            boxed_looks: 0,
            course: Course::NEW,
            depot,
            events: [Event { spot: 0, thing: Thing::NOTHING, fate: Fate::Landed }; EVENTS],
        };
        world.lay_out();
        world.settle();
        world
    }

    /// Plays a tick.
    pub fn step(&mut self, wanted: Option<Move>) {
        (self.cues, self.event_count) = (Bits::default(), 0);
        if self.status == Status::Over || self.status == Status::Waiting && wanted.is_none() {
            return;
        }
        self.ticks += 1;
        if let Some(wanted) = wanted {
            self.worker.queue.push(wanted);
        }
        if self.ticks >= self.score.combo_ends {
            self.score.combo = 0;
        }
        if self.ticks >= self.next_due {
            self.settle();
        }
        if self.worker.lives > 0 && !self.is_full() {
            self.work();
            self.rescue();
            self.hoist();
        }
        let lost = self.worker.lives == 0 || self.is_full() || self.ticks == self.setup.time_limit;
        self.status = if lost || self.is_won() { Status::Over } else { Status::Playing };
    }

    pub fn is_won(&self) -> bool {
        self.setup.done(&self.score) == self.setup.quota
    }

    pub fn is_full(&self) -> bool {
        self.load >= self.depot.capacity
    }

    /// Those of the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events[..self.event_count]
    }

    pub(crate) fn note(&mut self, spot: Spot, fate: Fate) {
        if let Some(event) = self.events.get_mut(self.event_count) {
            *event = Event { spot, thing: self.depot[spot].thing, fate };
            self.event_count += 1;
        }
    }

    pub(crate) fn remove(&mut self, spot: Spot, fate: Fate) -> Thing {
        self.note(spot, fate);
        core::mem::replace(&mut self.depot[spot], Cell::EMPTY).thing
    }
}

impl Rules for World {
    const GAME: &str = "crate-shift";
    /// 2 has lessons wait for the player.
    const VERSION: u32 = 2;
    const EDITIONS: &[&str] = &["floor", "lane"];
    const BUTTONS: u32 = 3;
    type Length = UpTo<60_000, 262_144>;

    fn new(deal: &Deal) -> Self {
        Self::from_setup(Setup::of(deal))
    }

    fn go_back(&mut self, versions: u32) {
        if Self::VERSION - versions < 2 && self.setup.waits {
            *self = Self::from_setup(Setup { waits: false, time_limit: LEVEL_TICKS, ..self.setup });
        }
    }

    fn edition(deal: &Deal) -> usize {
        Setup::of(deal).layout as usize
    }

    fn play(&mut self, command: Command) {
        self.step(Move::of(command));
    }

    fn status(&self) -> Status {
        self.status
    }

    fn abandon(&mut self) {
        self.status = Status::Over;
    }

    fn standing(&self) -> Standing {
        let Setup { block, quota: goal, time_limit, .. } = self.setup;
        let (ticks_left, done) = (time_limit - self.ticks, self.setup.done(&self.score));
        let time_bonus = if done == goal { LEVEL_TICKS.saturating_sub(self.ticks) / TICKS_A_POINT } else { 0 };
        let score = self.score.points + time_bonus;
        Standing { block, ticks_played: self.ticks, ticks_left, score, time_bonus, done, goal }
    }
}
