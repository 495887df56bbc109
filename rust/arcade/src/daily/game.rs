//! The games that have a board, and the reading and playing of their replays.

use crate::log;
use crate::refusal::{Answer, Reason};
use signs::Steering;
use sim::{Command, Deal, Replay, Rules};
use std::sync::LazyLock;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use verifier::{Outcome, Verified};

const MOST_WAITING: usize = 256;
const STACK_BYTES: usize = 16 << 20;

pub struct DailyGame {
    pub slug: &'static str,
    /// The one that is ranked: Monster Block's `edition`, or Crate Shift's `layout`.
    pub edition: &'static str,
    pub steering: Steering,
    /// The score that wins bronze in the round of a seed.
    pub bronze: fn(u32) -> u32,
    /// This is quick. The other two belong [`aside`].
    pub claim: fn(&str) -> Answer<Claim>,
    pub play: fn(&str) -> Answer<Played>,
    pub commands: fn(&str) -> Vec<Command>,
}

/// The round that a replay says it is of.
pub struct Claim {
    pub deal: Deal,
    pub edition: &'static str,
}

/// What any game's replay gives.
#[derive(Clone)]
pub struct Played {
    pub score: u32,
    pub play_ms: u32,
    pub outcome: Outcome,
    pub fingerprint: String,
}

static GAMES: [DailyGame; 2] = [
    DailyGame::new::<monster_block_world::World>("grand", Steering::Walk, |seed| {
        <monster_block_world::World as Rules>::new(&Deal { seed, edition: 1, ..Deal::default() }).city.medal(0)
    }),
    DailyGame::new::<crate_shift_world::World>("floor", Steering::Steps, |_| {
        crate_shift_world::Layout::Floor.medals()[0]
    }),
];

impl DailyGame {
    const fn new<World: Rules>(edition: &'static str, steering: Steering, bronze: fn(u32) -> u32) -> Self {
        Self {
            slug: World::GAME,
            edition,
            steering,
            bronze,
            claim: |text| {
                let deal = verifier::claimed_deal::<World>(text)?;
                Ok(Claim { deal, edition: World::EDITIONS[deal.edition as usize] })
            },
            play: |text| {
                let Verified { score, play_ms, outcome, fingerprint, .. } = verifier::verify(text, |_: &World| ())?;
                Ok(Played { score, play_ms, outcome, fingerprint })
            },
            commands: |text| {
                let mut replay = Replay::<World>::new(&Deal::default());
                if replay.read(text.as_bytes()) { replay.commands().to_vec() } else { Vec::new() }
            },
        }
    }

    pub fn all() -> &'static [Self] {
        &GAMES
    }

    pub fn of(game: &str) -> Answer<&'static Self> {
        let found = GAMES.iter().find(|it| it.slug == game);
        found.ok_or_else(|| Reason::NotFound.because("No such game has a daily board."))
    }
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

/// Runs work on those threads.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
    static WAITING: Semaphore = Semaphore::const_new(MOST_WAITING);
    let _place = WAITING.try_acquire().map_err(|_| {
        log::note_sparingly("More replays wait to be played than may");
        Reason::Busy.because("Too many replays wait. Try again.")
    })?;
    Ok(VERIFIERS.spawn_blocking(work).await?)
}
