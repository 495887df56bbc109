//! Lays out the heap or the lesson that a round starts with.

use crate::level::{LESSON_HEAPS, VARIANTS};
use crate::{Cell, Colour, Kind, Spot, Thing, Way, World};
use sim::Rng;

/// Under the first rules, a lesson's first drop waits this much longer.
const LESSON_PEACE: u32 = 600;
/// The highest layer that a heap reaches.
const HIGHEST_HEAP: i32 = 3;
const HEAP_STREAM: u32 = 2;

impl World {
    /// Fills an empty depot, and has the crane pick up its first.
    pub(crate) fn lay_out(&mut self) {
        if let Some(lesson) = self.setup.lesson {
            self.lay_lesson(LESSON_HEAPS[lesson as usize].1);
        }
        let rng = &mut Rng::new(self.setup.block, HEAP_STREAM);
        let mut left = self.setup.heap;
        while left > 0 {
            let spot = self.depot.surface(self.crane.served_column(&self.depot, rng));
            if spot == self.worker.at || self.depot.place(spot)[1] > HIGHEST_HEAP {
                continue;
            }
            self.depot[spot] = Cell::resting(Thing::coloured(Kind::Crate, Colour::nth(rng.below(4))));
            if self.depot.clears().marks[spot as usize] || self.is_boxed_in() {
                self.depot[spot] = Cell::EMPTY;
            } else {
                left -= 1;
            }
        }
        self.pick_up();
        if self.setup.waits {
            self.crane.due = u32::MAX;
        } else if self.setup.lesson.is_some() {
            self.crane.due += LESSON_PEACE;
        }
    }

    /// A lesson's odd variants have left and right swapped.
    pub(crate) fn mirrored(&self, way: Way) -> Way {
        if self.setup.block % 2 == 1 && way.is_sideways() { way.opposite() } else { way }
    }

    /// The column that has this number in a lesson's heap.
    pub(crate) fn lesson_column(&self, number: i32) -> Spot {
        let (width, is_mirrored) = (self.depot.width, self.mirrored(Way::Right) == Way::Left);
        self.depot.spot(if is_mirrored { width - 1 - number % width } else { number % width }, 0, number / width)
    }

    fn lay_lesson(&mut self, heap: &[u8]) {
        let (variant, mut column) = (self.setup.block % VARIANTS, 0);
        self.worker.facing = self.mirrored(Way::Right);
        for &letter in heap {
            let spot = self.depot.surface(self.lesson_column(column));
            self.depot[spot].thing = match letter {
                b',' => {
                    column += 1;
                    continue;
                }
                b'@' => {
                    self.worker.at = spot;
                    continue;
                }
                b'm' => Thing::plain(Kind::Magnet),
                b'f' => Thing::plain(Kind::Feather),
                b'x' => Thing::coloured(Kind::Dynamite, Colour::nth(variant / 2)),
                _ => Thing::coloured(Kind::Crate, Colour::nth(variant / 2 + u32::from(letter - b'a'))),
            };
        }
    }
}
