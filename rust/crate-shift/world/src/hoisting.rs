//! When the crane lets go, and where it goes next.

use crate::score::DROP_POINTS;
use crate::{Cell, Cue, Layout, Source, Spot, Thing, World};

/// Until the heat is this high, a drop waits for all else to land.
const OVERLAP_HEAT: u32 = 6000;
/// A worker who keeps to one column for this long gets the next drop, so that nowhere is safe to wait.
const LOAFING_TICKS: u32 = 800;

impl World {
    /// The crane lets go when it may, and picks up the next.
    pub(crate) fn hoist(&mut self) {
        let crane = self.crane;
        if self.ticks < crane.due || self.next_due != u32::MAX && self.ticks + crane.head_start < OVERLAP_HEAT {
            return;
        }
        if self.drop(crane.column, crane.next, Source::Crane) {
            self.cues.add(Cue::Dropped);
            self.score.points += DROP_POINTS;
            self.pick_up();
        } else {
            self.aim(crane.column);
        }
    }

    /// Puts an object into the top of a column, if that has room.
    pub(crate) fn drop(&mut self, column: Spot, thing: Thing, source: Source) -> bool {
        let top = self.depot.top(column);
        let has_room = self.depot.is_empty(top);
        if has_room {
            self.send(top, Cell { source, ..Cell::resting(thing) }, self.depot.up, self.crane.fall_ticks);
            if top == self.worker.at {
                self.meet(top);
            }
        }
        has_room
    }

    pub(crate) fn pick_up(&mut self) {
        let (thing, mut column) = self.crane.draw(&self.depot, self.crane.dealt);
        (self.crane.next, self.crane.dealt) = (thing, self.crane.dealt + 1);
        if self.ticks >= self.worker.idle_since + LOAFING_TICKS {
            (column, self.worker.idle_since) = (self.depot.column(self.worker.at), self.ticks);
        }
        self.aim(column);
    }

    /// Marks this column, or the next that has room. The capacity sees to it that one has.
    fn aim(&mut self, mut column: Spot) {
        let (depot, crane) = (&self.depot, &mut self.crane);
        while !depot.is_empty(depot.surface(column)) {
            column = depot.column(column + 1);
        }
        // The slack falls from 256, to a half at 40 s of heat and an eighth at three minutes.
        let slack = (256 * 10_000 / (10_000 + self.ticks + crane.head_start)).pow(2) / 256;
        let (shortest, longest) = if depot.layout == Layout::Floor { (12, 190) } else { (40, 240) };
        crane.fall_ticks = 16 + 20 * slack / 256;
        (crane.column, crane.marked_at) = (column, self.ticks);
        crane.due = self.ticks + shortest + (longest - shortest) * slack / 256;
    }
}
