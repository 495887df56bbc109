//! Keeps one visitor from using up the verifiers. A ticket has few tries, and an address's replays wait for each other,
//! so that nobody else's waits behind more than two of them.

use super::attempt::Attempt;
use super::game::{Played, aside};
use crate::limits::Address;
use crate::log;
use crate::refusal::{Answer, Reason};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use tokio::sync::Semaphore;
use verifier::Outcome;

/// A ticket may have six replays played at once and then one a minute, or four times as many refused at a glance. It
/// is never spent for good, since its honest round may be yet to come.
const CREDIT: NonZeroU32 = NonZeroU32::new(24).unwrap();
const CREDIT_A_MINUTE: NonZeroU32 = NonZeroU32::new(4).unwrap();
const PLAYING: NonZeroU32 = NonZeroU32::new(4).unwrap();
const GLANCING: NonZeroU32 = NonZeroU32::MIN;
const AT_ONCE_EACH: usize = 2;
const REMEMBERED_FOR: Duration = Duration::from_secs(120);

pub struct Tries {
    credit: DefaultKeyedRateLimiter<String>,
    queues: Mutex<HashMap<Address, Weak<Semaphore>>>,
    /// By ticket, its last whole round. One that came too soon, or while the database was down, is sent again for nothing.
    rounds: Mutex<HashMap<String, Round>>,
}

struct Round {
    digest: [u8; 32],
    played: Played,
    last_sent: Instant,
}

impl Default for Tries {
    fn default() -> Self {
        let credit = RateLimiter::keyed(Quota::per_minute(CREDIT_A_MINUTE).allow_burst(CREDIT));
        Self { credit, queues: Mutex::default(), rounds: Mutex::default() }
    }
}

impl Tries {
    /// Plays a replay, if it is of the attempt's round.
    pub async fn play(&self, attempt: &Attempt, address: Address, replay: &str) -> Answer<Played> {
        let (ticket, game) = (&attempt.ticket, attempt.board.game);
        if let Err(refusal) = (game.claim)(replay).and_then(|claim| attempt.check_setup(claim)) {
            return self.spend(ticket, GLANCING).and(Err(refusal));
        }
        let (digest, queue) = (Sha256::digest(replay).into(), self.queue(address));
        let _turn = queue.acquire().await;
        if let Some(round) = self.rounds.lock().unwrap().get_mut(ticket).filter(|round| round.digest == digest) {
            round.last_sent = Instant::now();
            return Ok(round.played.clone());
        }
        self.spend(ticket, PLAYING)?;
        let replay = replay.to_owned();
        let played = aside(move || (game.play)(&replay)).await??;
        if played.outcome == Outcome::Complete {
            let round = Round { digest, played: played.clone(), last_sent: Instant::now() };
            self.rounds.lock().unwrap().insert(ticket.clone(), round);
        }
        Ok(played)
    }

    /// Call once a round has had its last answer.
    pub fn forget(&self, ticket: &str) {
        self.rounds.lock().unwrap().remove(ticket);
    }

    fn spend(&self, ticket: &String, cost: NonZeroU32) -> Answer<()> {
        if let Ok(Ok(())) = self.credit.check_key_n(ticket, cost) {
            return Ok(());
        }
        log::note_sparingly("A ticket was tried with too many replays");
        Err(Reason::TooMany.because("This ticket has been tried too often. Wait a minute."))
    }

    fn queue(&self, address: Address) -> Arc<Semaphore> {
        let mut queues = self.queues.lock().unwrap();
        let known = queues.entry(address).or_default();
        let queue = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(AT_ONCE_EACH)));
        *known = Arc::downgrade(&queue);
        queue
    }

    pub fn tidy(&self) {
        self.credit.retain_recent();
        self.credit.shrink_to_fit();
        self.queues.lock().unwrap().retain(|_, queue| queue.strong_count() > 0);
        self.rounds.lock().unwrap().retain(|_, round| round.last_sent.elapsed() < REMEMBERED_FOR);
    }
}
