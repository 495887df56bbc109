//! The games that have a board, and the playing of their replays.

use crate::refusal::{Answer, Reason};
use sim::Deal;
use std::sync::LazyLock;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use verifier::{Outcome, Verdict};

const MOST_WAITING: usize = 256;
const STACK_BYTES: usize = 16 << 20;

pub struct Contest {
    pub game: &'static str,
    /// The one that is ranked: Monster Block's `edition`, or Crate Shift's `layout`.
    pub edition: &'static str,
    verify: fn(&str) -> Answer<Played>,
}

/// What any game's replay gives.
pub struct Played {
    pub deal: Deal,
    pub edition: &'static str,
    pub score: u32,
    pub play_ms: u32,
    pub outcome: Outcome,
    pub fingerprint: String,
}

static CONTESTS: [Contest; 2] = [
    Contest { game: "monster-block", edition: "grand", verify: |text| played(monster_block_verify::verify(text)) },
    Contest { game: "crate-shift", edition: "floor", verify: |text| played(crate_shift_verify::verify(text)) },
];

fn played<Summary>(verdict: Verdict<Summary>) -> Answer<Played> {
    let verifier::Verified { deal, edition, score, play_ms, outcome, fingerprint, .. } = verdict?;
    Ok(Played { deal, edition, score, play_ms, outcome, fingerprint })
}

/// Threads that give way to all others, so that no number of hand-ins makes a room late.
static VERIFIERS: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_current_thread()
        .max_blocking_threads(std::thread::available_parallelism().map_or(1, usize::from))
        .thread_name("verifier")
        .thread_stack_size(STACK_BYTES)
        .on_thread_start(|| {
            // Elsewhere this would slow the whole process.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
        })
        .build()
        .expect("Can't start the verifiers")
});
static WAITING: Semaphore = Semaphore::const_new(MOST_WAITING);

impl Contest {
    pub fn of(game: &str) -> Answer<&'static Self> {
        let found = CONTESTS.iter().find(|contest| contest.game == game);
        found.ok_or_else(|| Reason::NotFound.because("No such game has a daily board."))
    }

    pub async fn play(&'static self, replay: String) -> Answer<Played> {
        let _place = WAITING.try_acquire().map_err(|_| Reason::Busy.because("Too many replays wait. Try again."))?;
        VERIFIERS.spawn_blocking(move || (self.verify)(&replay)).await?
    }
}
