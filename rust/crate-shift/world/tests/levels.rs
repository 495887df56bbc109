//! Which setup each level gets.

use crate_shift_world::{Goal, LESSONS, Layout, Lesson, STAGES, Setup, VARIANTS, World};
use sim::{Deal, Named};

fn run(seed: u32, level_count: u32) -> Vec<Setup> {
    (1..=level_count).map(|level| Setup::of(&Deal { seed, level, level_count, ..Deal::default() })).collect()
}

#[test]
fn any_seed_and_count_deal_only_the_proven_setups_and_never_an_easier_one() {
    for (seed, count) in (1..=1023).map(|count| (count * 7919, count)) {
        let run = run(seed, count);
        let stages = Vec::from_iter(run.iter().map(|setup| setup.block / VARIANTS));
        assert!(stages.is_sorted() && stages[stages.len() - 1] < STAGES, "{count}");
        assert!(count < 10 || stages[stages.len() - 1] == STAGES - 1, "{count}");
        assert!(run.iter().all(|setup| *setup == Setup::level(setup.block / VARIANTS, setup.block % VARIANTS)));
    }
}

#[test]
fn ten_levels_teach_each_lesson_and_then_have_both_layouts_and_every_goal() {
    for seed in 0..40 {
        let run = run(seed, 10);
        let (lessons, heaps) = run.split_at(LESSONS as usize);
        assert_eq!(Vec::from_iter(lessons.iter().flat_map(|setup| setup.lesson)), Lesson::ALL);
        assert!(Layout::ALL.iter().all(|&layout| heaps.iter().any(|setup| setup.layout == layout)));
        assert!(run.iter().any(|setup| setup.goal == Goal::Rows) && run.iter().any(|setup| setup.goal == Goal::Crates));
        assert!(run.iter().any(|setup| matches!(setup.goal, Goal::Colour(_))));
    }
}

#[test]
fn no_round_starts_with_a_clear_or_boxed_in_or_nearly_full() {
    let levels = (0..STAGES * VARIANTS).map(|block| Setup::level(block / VARIANTS, block % VARIANTS));
    for setup in levels.chain((0..2000).map(|seed| Setup::random(seed, Layout::ALL[seed as usize % 2]))) {
        let world = World::from_setup(setup);
        assert!(!world.depot.clears().marks.contains(&true) && world.depot.is_empty(world.worker.at), "{setup:?}");
        assert!(world.load > 0 && world.load * 3 < world.depot.capacity * 2, "{setup:?}");
        assert!(setup.lesson.is_some() || !world.is_boxed_in(), "{setup:?}");
    }
}
