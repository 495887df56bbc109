//! What a round starts from. Levels come from a fixed number of setups, so that the planner can prove every one.

use crate::{Colour, Layout, Score};
use sim::{Deal, Named, Rng};

/// The lessons, and then ever harder heaps.
pub const STAGES: u32 = 30;
pub const LESSONS: u32 = Lesson::ALL.len() as u32;
/// How many setups each stage has.
pub const VARIANTS: u32 = 16;

/// As many as a replay holds.
const LONGEST_TICKS: u32 = 60_000;
pub(crate) const LEVEL_TICKS: u32 = 24_000;

sim::named! {
    pub enum Lesson { Push, Jump, Row, Magnet, Dynamite, Feather }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// A random round is complete once any crate has been cleared, by whomever.
    Anything,
    Crates,
    Colour(Colour),
    Rows,
}

/// Columns, row by row from the back, each from the ground up and ended by a comma. `a` to `d` are the colours, which a
/// variant turns round, `@` is the worker, `m` a magnet, `f` a feather, and `x` dynamite of the first colour.
pub(crate) const LESSON_HEAPS: [(Layout, &[u8], u32); LESSONS as usize] = [
    (Layout::Floor, b",,,,b,,,,,,b,,,,,,,,@,a,,,b,,,,,a,a", 6),
    (Layout::Lane, b",@,,b,c,,a,,a,a", 3),
    (Layout::Lane, b"a,b@,c,da,b,c,,d,a,b", 1),
    (Layout::Floor, b"c,,,b,,d,,,,,,,,,,,b,,,,c,,,,,a,a,,,,a,,,m,,@", 3),
    (Layout::Floor, b"ab,,,ca,,ad,,,,,,,,ac,,,ba,,,,,,,,@,,,x,,,,,,,,a", 6),
    (Layout::Lane, b"@,f,,bc,cb,,a,,a,a", 3),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub block: u32,
    pub layout: Layout,
    pub lesson: Option<Lesson>,
    /// It is a lesson that drops nothing, and keeps the worker to its course. Under the first rules none did.
    pub waits: bool,
    pub goal: Goal,
    /// How much of the goal wins. A random round can't be won.
    pub quota: u32,
    pub time_limit: u32,
    /// How many crates a heap has, and how hot the crane starts.
    pub heap: u32,
    pub head_start: u32,
}

impl Setup {
    pub fn of(&Deal { seed, level, level_count, edition, .. }: &Deal) -> Self {
        if level == 0 {
            return Self::random(seed, Layout::ALL[edition as usize]);
        }
        // The first three fifths of a short run are lessons. The heaps after them rise evenly to the hardest.
        let lessons = LESSONS.min(level_count * 3 / 5);
        let stage = match level.checked_sub(lessons + 1) {
            None => level - 1,
            Some(heap) => LESSONS + (STAGES - LESSONS - 1) * heap / (level_count - lessons - 1).max(3),
        };
        Self::level(stage, (Rng::new(seed, 0).below(VARIANTS) + level) % VARIANTS)
    }

    pub fn random(block: u32, layout: Layout) -> Self {
        let (heap, quota) = (if layout == Layout::Floor { 13 } else { 8 }, u32::MAX);
        let (goal, time_limit) = (Goal::Anything, LONGEST_TICKS);
        Self { block, layout, lesson: None, waits: false, goal, quota, time_limit, heap, head_start: 0 }
    }

    /// From one variant to the next, the layout and the goal both change.
    pub fn level(stage: u32, variant: u32) -> Self {
        let (block, layout) = (stage * VARIANTS + variant, Layout::ALL[variant as usize % 2]);
        let base = Self::random(block, layout);
        let colour = Goal::Colour(Colour::nth(variant / 2));
        if let Some(&(layout, _, quota)) = LESSON_HEAPS.get(stage as usize) {
            let lesson = Lesson::ALL[stage as usize];
            let goal = match lesson {
                Lesson::Push => Goal::Crates,
                Lesson::Row => Goal::Rows,
                _ => colour,
            };
            return Self { layout, lesson: Some(lesson), waits: true, goal, quota, heap: 0, ..base };
        }
        // The floor has room for more, and so asks for more.
        let (hardness, share) = (stage - LESSONS, if layout == Layout::Floor { 3 } else { 2 });
        let (goal, quota) = match variant % 3 {
            0 => (Goal::Crates, 9 + hardness * share * share / 4),
            1 => (colour, 4 + hardness * share * share / 14),
            _ => (Goal::Rows, 1 + hardness * share.pow(3) / 120),
        };
        let heap = base.heap + hardness * share * share / 9;
        Self { goal, quota, time_limit: LEVEL_TICKS, heap, head_start: hardness * 300, ..base }
    }

    pub fn done(&self, score: &Score) -> u32 {
        self.quota.min(match self.goal {
            Goal::Anything => score.crates,
            Goal::Crates => score.own_crates.iter().sum(),
            Goal::Colour(colour) => score.own_crates[colour as usize],
            Goal::Rows => score.own_rows,
        })
    }
}
