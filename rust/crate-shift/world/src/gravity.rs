//! Whatever has an empty cell under it falls, and what comes to rest may clear.

use crate::{Cell, Cue, Fate, Source, Spot, World};

/// For each cell, unless the crane dropped it.
const LOOSE_TICKS: u32 = 11;

impl World {
    /// Leaves nothing at rest that floats or is matched.
    pub(crate) fn settle(&mut self) {
        while self.fall() {
            self.clear(&self.depot.clears(), false);
        }
        self.chart_course();
    }

    /// Moves on each object that isn't on its way, from the ground up, and says whether any came to rest.
    fn fall(&mut self) -> bool {
        let (mut landed, up) = (false, self.depot.up);
        (self.next_due, self.load) = (u32::MAX, 0);
        for spot in self.depot.spots() {
            let (cell, below) = (self.depot[spot], spot - up);
            if !cell.thing.is_object() {
                continue;
            }
            if u32::from(cell.due) > self.ticks {
                self.next_due = self.next_due.min(cell.due.into());
            } else if below == self.worker.at {
                self.meet(spot);
            } else if self.depot.is_empty(below) {
                self.lower(spot);
            } else if self.depot[below].due != 0 {
                // It has caught up with something slower.
                self.depot[spot] = Cell { due: self.depot[below].due, from: 0, ..cell };
            } else {
                self.load += 1;
                if cell.due != 0 {
                    landed = true;
                    self.land(spot);
                }
            }
        }
        landed
    }

    fn lower(&mut self, spot: Spot) {
        let (cell, mut ticks) = (&mut self.depot[spot], LOOSE_TICKS);
        if cell.source == Source::Loose {
            cell.chain = cell.chain.max(1);
        } else {
            ticks = self.crane.fall_ticks;
        }
        self.shift(spot, -self.depot.up, ticks);
    }

    fn land(&mut self, spot: Spot) {
        if Spot::from(self.depot[spot].from) == self.depot.up {
            self.cues.add(Cue::Landed);
            self.note(spot, Fate::Landed);
        }
        (self.depot[spot].due, self.depot[spot].source) = (0, Source::Loose);
    }

    /// Starts an object on its way to the next cell, which it has from now on.
    pub(crate) fn shift(&mut self, spot: Spot, step: Spot, ticks: u32) {
        let cell = core::mem::replace(&mut self.depot[spot], Cell::EMPTY);
        self.send(spot + step, cell, -step, ticks);
    }

    pub(crate) fn send(&mut self, spot: Spot, cell: Cell, from: Spot, ticks: u32) {
        let due = self.ticks + ticks;
        self.depot[spot] = Cell { due: due as u16, span: ticks as u8, from: from as i8, ..cell };
        self.next_due = self.next_due.min(due);
    }
}
