//! Finds matches and full rows.

use crate::{CELLS, Cell, Depot, Kind, Spot};

/// What would vanish.
pub struct Clears {
    pub marks: [bool; CELLS],
    /// How many crates are in matches, and how many rows are full.
    pub matched: u32,
    pub rows: u32,
}

impl Depot {
    pub fn clears(&self) -> Clears {
        let mut clears = Clears { marks: [false; CELLS], matched: 0, rows: 0 };
        let row = self.width + 1;
        // In three or more that touch, each has two like neighbours or is next to one that has.
        for spot in self.spots().filter(|&spot| self[spot].thing.kind == Kind::Crate) {
            let around = [0, 1, -1, row, -row, self.up, -self.up];
            let is_like = |step: &&Spot| self[spot + *step].thing == self[spot].thing && self[spot + *step].due == 0;
            if self[spot].due == 0 && around.iter().filter(is_like).count() >= 3 {
                for step in around.iter().filter(is_like) {
                    clears.matched += u32::from(!core::mem::replace(&mut clears.marks[(spot + step) as usize], true));
                }
            }
        }
        for line in 0..self.depth {
            self.find_row(self.spot(0, 0, line), 1, &mut clears);
            if self.depth > 1 {
                self.find_row(self.spot(line, 0, 0), row, &mut clears);
            }
        }
        clears
    }

    /// The floor is square, so its rows are as long both ways.
    fn find_row(&self, start: Spot, step: Spot, clears: &mut Clears) {
        if (0..self.width).all(|along| self[start + along * step].rests()) {
            clears.rows += 1;
            (0..self.width).for_each(|along| clears.marks[(start + along * step) as usize] = true);
        }
    }

    /// What would vanish if the object here slid by `step` and fell as far as it could. Its own mark stays where it is.
    pub fn preview(&self, spot: Spot, step: Spot) -> Option<Clears> {
        if !self.can_slide(spot, step) {
            return None;
        }
        let (mut after, rest) = (self.clone(), self.surface(spot + step));
        after[rest] = core::mem::replace(&mut after[spot], Cell::EMPTY);
        let mut clears = after.clears();
        clears.marks[spot as usize] = true;
        clears.marks[rest as usize].then_some(clears)
    }
}
