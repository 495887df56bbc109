//! A worker who is boxed in gets dynamite, so that nobody waits to lose.

use crate::{Cue, Kind, Source, Spot, Thing, Way, World};
use sim::Named;

/// How often it is looked at, and for how many looks in a row the worker must be boxed in: 3 s.
const LOOK_TICKS: u32 = 25;
const LOOKS: u32 = 12;
/// A pit that is no longer than this is no way out.
const PIT_STEPS: u32 = 2;

impl World {
    pub(crate) fn rescue(&mut self) {
        if self.setup.waits || !self.ticks.is_multiple_of(LOOK_TICKS) {
            return;
        }
        self.boxed_looks = if self.is_boxed_in() { self.boxed_looks + 1 } else { 0 };
        if self.boxed_looks < LOOKS {
            return;
        }
        if self.refusal().is_none() {
            self.cues.add(Cue::Stuck);
            self.boxed_looks = 0;
        } else if self.drop(self.worker.at, Thing::plain(Kind::Dynamite), Source::Help) {
            self.cues.add(Cue::Helped);
            self.boxed_looks = 0;
        }
    }

    pub fn is_boxed_in(&self) -> bool {
        !self.leads_out(self.worker.at, 0, PIT_STEPS)
    }

    /// From the top of this column, with no step `back`, there is something to push or take, or a longer walk.
    fn leads_out(&self, column: Spot, back: Spot, steps: u32) -> bool {
        let depot = &self.depot;
        let from = depot.surface(column);
        Way::ALL.iter().map(|&way| depot.step(way)).filter(|&step| step != back).any(|step| {
            let (to, ahead) = (depot.surface(from + step), from + step);
            let gives = |spot: Spot| {
                depot.can_slide(spot, step) || self.worker.can_take(depot[spot].thing) && depot.is_bare(spot)
            };
            let walks = depot.is_empty(to) && to <= ahead + depot.up;
            gives(ahead) || gives(ahead + depot.up) || walks && (steps == 0 || self.leads_out(to, -step, steps - 1))
        })
    }
}
