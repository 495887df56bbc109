//! Takes matches and full rows away, and scores them.

use crate::{Clears, Cue, Fate, World};

/// For this long after the worker has moved an object, or cleared what it lay on, its clear is the worker's own.
const HANDLED_TICKS: u32 = 600;

impl World {
    pub(crate) fn handling_ends(&self) -> u16 {
        (self.ticks + HANDLED_TICKS) as u16
    }

    /// Removes what is marked and scores it. What lay on it carries the chain on.
    pub(crate) fn clear(&mut self, clears: &Clears, by_hand: bool) {
        let marked = self.depot.spots().filter(|&spot| clears.marks[spot as usize]);
        let own = by_hand || marked.clone().any(|spot| u32::from(self.depot[spot].handled_until) > self.ticks);
        let (mut chain, mut count) = (0, 0);
        for spot in marked {
            chain = chain.max(self.depot[spot].chain);
            count += 1;
            self.score.spot = spot;
            let thing = self.remove(spot, Fate::Vanished);
            self.score.count(thing, own);
        }
        let (handling_ends, up) = (self.handling_ends(), self.depot.up);
        let mut undermined = clears.marks;
        for spot in self.depot.spots() {
            let cell = &mut self.depot[spot];
            if cell.rests() {
                let falls = undermined[(spot - up) as usize];
                undermined[spot as usize] = falls;
                cell.chain = if falls { chain + 1 } else { 0 };
                if falls && own {
                    cell.handled_until = handling_ends;
                }
            }
        }
        if count > 0 {
            self.cues.add_if(Cue::Matched, clears.matched > 0);
            self.cues.add_if(Cue::RowCleared, clears.rows > 0);
            self.cues.add_if(Cue::Chained, chain > 0);
            self.cues.add_if(Cue::Earned, own);
            self.score.add(clears, count, chain.into(), own, self.ticks);
        }
    }
}
