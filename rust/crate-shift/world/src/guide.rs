//! Finds the way to each move of a lesson's course, and refuses whatever would spoil it.

use crate::Way::{self, Up};
use crate::course::Act::*;
use crate::course::{COLUMNS, COURSES, NO_WAY};
use crate::{Move, Spot, World};
use sim::Named;

/// A jump counts as this many steps, so that the way leads round a crate where it can.
const JUMP_STEPS: u8 = 4;

impl World {
    /// The next move of the quickest way to win a lesson.
    pub fn advice(&self) -> Option<Move> {
        let (column, act) = self.course.next?;
        let here = self.depot.column(self.worker.at);
        let (way, wanted) = match act {
            Blast => return Some(Move::Use),
            Push(way) if here == column => return Some(Move::Step(self.mirrored(way))),
            Use(way) if here == column => (self.mirrored(way), Move::Use),
            _ => match self.best_way(here) {
                (_, way, true) => (way, Move::Jump),
                (_, way, false) => return Some(Move::Step(way)),
            },
        };
        Some(if self.worker.facing == way { wanted } else { Move::Turn(way) })
    }

    /// Says whether a lesson has this move made. It refuses any that would change the heap out of turn, or drop the
    /// worker where there is no way back.
    pub(crate) fn keeps_to_course(&mut self, wanted: Move) -> bool {
        if self.course.next.is_none() {
            return true;
        }
        let (depot, facing) = (&self.depot, self.worker.facing);
        let changes_heap = match wanted {
            Move::Step(way) if depot.is_empty(self.beside(way)) => return self.steps_from(self.beside(way)) != NO_WAY,
            Move::Step(way) => self.would_push(way),
            Move::Jump => depot.can_slide(self.beside(facing) + depot.up, depot.step(facing)),
            Move::Use => self.refusal().is_none(),
            Move::Turn(_) => false,
        };
        let is_due = changes_heap && self.advice() == Some(wanted);
        if is_due {
            self.course.pass();
        }
        is_due || !changes_heap
    }

    /// Once all is at rest after an act, finds the way to the next.
    pub(crate) fn chart_course(&mut self) {
        let is_due = self.setup.waits && self.course.next.is_none() && self.next_due == u32::MAX;
        let acts = self.setup.lesson.filter(|_| is_due).map_or(&[][..], |lesson| COURSES[lesson as usize]);
        let Some(&(column, act)) = acts.get(self.course.made) else { return };
        let (column, up) = (self.lesson_column(column.into()), self.depot.up);
        (self.course.next, self.course.steps) = (Some((column, act)), [NO_WAY; COLUMNS]);
        self.course.steps[(column - up) as usize] = 0;
        // Each sweep reaches at least one column further.
        for sweep in 0..up * up {
            let column = up + sweep % up;
            self.course.steps[(column - up) as usize] = self.best_way(column).0.min(self.steps_from(column));
        }
    }

    fn steps_from(&self, spot: Spot) -> u8 {
        self.course.steps[(spot % self.depot.up) as usize]
    }

    /// The fewest steps from a column by way of a neighbour, which that is, and whether it takes a jump.
    fn best_way(&self, column: Spot) -> (u8, Way, bool) {
        let depot = &self.depot;
        let (mut best, from) = ((NO_WAY, Up, false), depot.surface(column));
        for &way in Way::ALL.iter().filter(|_| depot.is_empty(from)) {
            let ahead = from + depot.step(way);
            let jumps = !depot.is_empty(ahead) && !depot[ahead].thing.is_tool();
            let steps = self.steps_from(ahead).saturating_add(if jumps { JUMP_STEPS } else { 1 });
            if steps < best.0 && depot.is_empty(ahead + depot.up) {
                best = (steps, way, jumps);
            }
        }
        best
    }
}
