//! The worker's own moves: falling, turning, stepping, pushing and jumping.

use crate::worker::MOST_LIVES;
use crate::{Clears, Cue, Fate, Kind, Move, Spot, Way, World};

/// A pushed crate slides for as long, so it can be pushed again at once.
pub(crate) const STEP_TICKS: u32 = 11;
/// For each cell of its height.
const JUMP_TICKS: u32 = 19;
const FALL_TICKS: u32 = 7;
/// After a blow, so that one falling stack takes one life.
const DAZED_TICKS: u32 = 80;

impl World {
    /// Once the last move has ended, the worker falls, or else makes the next.
    pub(crate) fn work(&mut self) {
        if self.ticks < self.worker.busy_until {
            return;
        }
        let below = self.worker.at - self.depot.up;
        if self.worker.can_take(self.depot[below].thing) {
            self.take(below);
        }
        if self.depot.is_empty(below) {
            self.go(below, FALL_TICKS);
        } else {
            let Some(next) = self.worker.queue.pop() else { return };
            let made = match next {
                _ if !self.keeps_to_course(next) => {
                    self.cues.add(Cue::Astray);
                    if let Move::Step(way) = next {
                        self.face(way);
                    }
                    false
                }
                Move::Turn(way) => {
                    self.cues.add(Cue::Turned);
                    self.face(way);
                    false
                }
                Move::Step(way) => self.walk(way),
                Move::Jump => self.jump(),
                Move::Use => self.use_tool(),
            };
            self.worker.moves += u32::from(made);
        }
        self.settle();
    }

    /// The cell beside the worker.
    pub fn beside(&self, way: Way) -> Spot {
        self.worker.at + self.depot.step(way)
    }

    /// A step this way would slide something.
    pub fn would_push(&self, way: Way) -> bool {
        let spot = self.beside(way);
        self.depot.can_slide(spot, self.depot.step(way)) && !self.worker.can_take(self.depot[spot].thing)
    }

    /// What a step this way would push to a clear, or else the jump that pushes what lies on a stack, and that clear.
    pub fn clearing_push(&self, way: Way) -> Option<(Spot, Clears)> {
        let (depot, beside) = (&self.depot, self.beside(way));
        let spot = if depot[beside].rests() && !depot.is_bare(beside) { beside + depot.up } else { beside };
        let clears = depot.preview(spot, depot.step(way)).filter(|_| !self.worker.can_take(depot[spot].thing))?;
        Some((spot, clears))
    }

    /// Something that would cost a life is falling toward this spot.
    pub fn is_dangerous(&self, spot: Spot) -> bool {
        self.depot.falling_on(spot).is_some_and(|above| self.worker.is_hurt_by(&self.depot[above]))
    }

    /// It takes no time, and counts as no move.
    fn face(&mut self, way: Way) {
        if self.depot.depth > 1 || way.is_sideways() {
            self.worker.facing = way;
        }
    }

    fn walk(&mut self, way: Way) -> bool {
        self.face(way);
        let entered = self.enter(self.beside(way), self.depot.step(way), STEP_TICKS);
        self.cues.add(if entered { Cue::Stepped } else { Cue::Bumped });
        entered
    }

    fn jump(&mut self) -> bool {
        let overhead = self.worker.at + self.depot.up;
        if self.depot[overhead].thing.kind == Kind::Wall {
            self.cues.add(Cue::NoRoomAbove);
            return false;
        }
        self.cues.add(Cue::Jumped);
        self.worker.jumping_until = self.ticks + JUMP_TICKS;
        if !self.depot.is_empty(overhead) {
            self.meet(overhead);
        }
        self.vault(1);
        true
    }

    /// Goes up so many cells, which must be empty, and onto any stack ahead.
    pub(crate) fn vault(&mut self, cells: u32) {
        let (step, ticks) = (self.depot.step(self.worker.facing), JUMP_TICKS * cells);
        let above = self.worker.at + self.depot.up * cells as Spot;
        if !(self.depot[self.worker.at + step].rests() && self.enter(above + step, step, ticks)) {
            self.go(above, ticks);
        }
    }

    /// Goes into a cell if it is empty, or what is there can be taken or slid on by `step`.
    fn enter(&mut self, spot: Spot, step: Spot, ticks: u32) -> bool {
        if self.worker.can_take(self.depot[spot].thing) && self.depot.is_bare(spot) {
            self.take(spot);
        } else if self.depot.can_slide(spot, step) {
            self.cues.add(Cue::Pushed);
            self.slide(spot, step);
        }
        let free = self.depot.is_empty(spot);
        if free {
            self.go(spot, ticks);
        }
        free
    }

    /// Slides an object one cell by the worker's hand.
    pub(crate) fn slide(&mut self, spot: Spot, step: Spot) {
        self.depot[spot].handled_until = self.handling_ends();
        self.shift(spot, step, STEP_TICKS);
    }

    pub(crate) fn go(&mut self, spot: Spot, ticks: u32) {
        if (spot - self.worker.at) % self.depot.up != 0 {
            self.worker.idle_since = self.ticks;
        }
        (self.worker.at, self.worker.busy_until) = (spot, self.ticks + ticks);
    }

    /// The object here and the worker's head come together.
    pub(crate) fn meet(&mut self, spot: Spot) {
        if !self.worker.is_hurt_by(&self.depot[spot]) {
            return self.take(spot);
        }
        self.remove(spot, Fate::Broke);
        let worker = &mut self.worker;
        if self.ticks < worker.jumping_until.max(worker.dazed_until) {
            self.cues.add(Cue::Smashed);
        } else {
            self.cues.add(Cue::Hurt);
            (worker.lives, worker.dazed_until) = (worker.lives.saturating_sub(1), self.ticks + DAZED_TICKS);
        }
    }

    fn take(&mut self, spot: Spot) {
        let thing = self.remove(spot, Fate::Taken);
        if thing.kind == Kind::Heart {
            self.cues.add(Cue::Healed);
            self.worker.lives = MOST_LIVES.min(self.worker.lives + 1);
        } else {
            self.cues.add(Cue::Took);
            self.worker.tool = thing;
            self.course.pass();
        }
    }
}
