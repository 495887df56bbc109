//! Using the tool in hand.

use crate::working::STEP_TICKS;
use crate::{CELLS, Clears, Cue, Kind, Thing, World};

impl World {
    /// Why the tool can't be used now.
    pub fn refusal(&self) -> Option<Cue> {
        let (depot, worker) = (&self.depot, &self.worker);
        let (at, step, up) = (worker.at, depot.step(worker.facing), depot.up);
        match worker.tool.kind {
            Kind::Empty => Some(Cue::NoTool),
            Kind::Magnet if !depot[at + step].rests() => Some(Cue::NothingAhead),
            Kind::Magnet if !depot.is_empty(at - step) => Some(Cue::NoRoomBehind),
            Kind::Feather if !(depot.is_empty(at + up) && depot.is_empty(at + 2 * up)) => Some(Cue::NoRoomAbove),
            Kind::Dynamite if !self.blast().marks.contains(&true) => {
                Some(if worker.tool.colour.is_some() { Cue::NoneOfColour } else { Cue::NothingNear })
            }
            _ => None,
        }
    }

    /// Says whether it could be. If not, the tool is kept.
    pub(crate) fn use_tool(&mut self) -> bool {
        if let Some(why) = self.refusal() {
            self.cues.add(why);
            return false;
        }
        let (tool, blast) = (self.worker.tool.kind, self.blast());
        // The hands are free for whatever a feather's jump reaches.
        self.worker.tool = Thing::NOTHING;
        match tool {
            Kind::Magnet => {
                let step = self.depot.step(self.worker.facing);
                self.cues.add(Cue::Pulled);
                self.slide(self.worker.at + step, -step);
                self.go(self.worker.at - step, STEP_TICKS);
            }
            Kind::Feather => {
                self.cues.add(Cue::Flew);
                self.vault(2);
            }
            _ => {
                self.cues.add(Cue::Blasted);
                self.clear(&blast, true);
                self.go(self.worker.at, STEP_TICKS);
            }
        }
        true
    }

    /// What dynamite of the tool's colour would destroy.
    fn blast(&self) -> Clears {
        let mut blast = Clears { marks: [false; CELLS], matched: 0, rows: 0 };
        let worker = self.depot.place(self.worker.at);
        for spot in self.depot.spots() {
            let thing = self.depot[spot].thing;
            blast.marks[spot as usize] = match self.worker.tool.colour {
                Some(colour) => thing == Thing::coloured(Kind::Crate, colour),
                None => thing.is_object() && self.depot.place(spot).iter().zip(&worker).all(|(a, b)| (a - b).abs() < 2),
            };
        }
        blast
    }
}
