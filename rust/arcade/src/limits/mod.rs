//! How much one address may ask. A school or a mobile network is one address too, so the defaults let a few hundred
//! people arrive at once, and reaching a limit is logged with the setting that raises it.

mod connections;
mod ledger;
mod passwords;
mod storage;
mod visitor;

pub use connections::Berth;
pub use storage::Growth;
pub use visitor::{Address, reached};

use crate::refusal::{Answer, Reason, Refusal};
use crate::settings::Settings;
use connections::Connections;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ledger::{DAY, HOUR, Ledger};
use passwords::Passwords;
use std::num::NonZeroU32;
use storage::Storage;

const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(20).unwrap();

pub struct Limits {
    pub connections: Connections,
    pub storage: Storage,
    pub passwords: Passwords,
    requests: DefaultKeyedRateLimiter<Address>,
    /// An hour's, and a day's.
    guests: Option<[Ledger<Address>; 2]>,
}

pub fn no_guests() -> Refusal {
    Reason::NoGuests.because("This arcade takes accounts only.")
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let (burst, guests) = (settings.requests.saturating_mul(BURST_SECONDS), u64::from(settings.guests));
        Self {
            connections: Connections::new(settings.connections, settings.connections_each),
            storage: Storage::new(settings.storage),
            passwords: Passwords::default(),
            requests: RateLimiter::keyed(Quota::per_second(settings.requests).allow_burst(burst)),
            guests: (guests > 0).then(|| [Ledger::new(guests, HOUR), Ledger::new(2 * guests, DAY)]),
        }
    }

    pub fn count_request(&self, address: Address) -> Answer<()> {
        let refusal = |_| reached("ARCADE_REQUESTS", Reason::TooMany, "Too many requests. Wait a moment.");
        self.requests.check_key(&address).map_err(refusal)
    }

    /// Runs what makes a guest or tries a code. It counts unless the server fails at it, so that the tries made during
    /// an outage don't shut a school out afterwards.
    pub async fn count_guest<T>(&self, address: Address, work: impl Future<Output = Answer<T>>) -> Answer<T> {
        let [hour, day] = self.guests.as_ref().ok_or_else(no_guests)?;
        let refusal = || reached("ARCADE_GUESTS", Reason::TooMany, "Too many new guests from here. Try later.");
        let (of_hour, of_day) = hour.enter(address, 1).zip(day.enter(address, 1)).ok_or_else(refusal)?;
        let outcome = work.await;
        if outcome.as_ref().err().is_none_or(|refusal| refusal.cause.is_none()) {
            of_hour.keep();
            of_day.keep();
        }
        outcome
    }

    pub fn tidy(&self) {
        self.requests.retain_recent();
        self.requests.shrink_to_fit();
        self.guests.iter().flatten().for_each(Ledger::tidy);
        self.storage.tidy();
        self.passwords.tidy();
    }
}
