//! How much one address may ask, and how many connections there may be.

use crate::refusal::{Answer, Reason};
use crate::settings::Settings;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

/// Who is asking. One household has a whole IPv6 /64, so that counts as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
            short => short,
        })
    }
}

pub struct Limits {
    requests: DefaultKeyedRateLimiter<Address>,
    guests: Option<DefaultKeyedRateLimiter<Address>>,
    most_connections: usize,
    most_each: usize,
    connections: Mutex<Connections>,
}

#[derive(Default)]
struct Connections {
    all: usize,
    each: HashMap<Address, usize>,
}

/// A connection's place among those allowed. It is given back when the last holder drops it.
pub struct Berth {
    pub peer: Address,
    limits: &'static Limits,
}

impl Drop for Berth {
    fn drop(&mut self) {
        let Connections { all, each } = &mut *self.limits.connections.lock().unwrap();
        *all -= 1;
        if let Some(count @ 2..) = each.remove(&self.peer) {
            each.insert(self.peer, count - 1);
        }
    }
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let burst = settings.requests.saturating_mul(NonZeroU32::new(4).unwrap());
        Self {
            requests: RateLimiter::keyed(Quota::per_second(settings.requests).allow_burst(burst)),
            guests: NonZeroU32::new(settings.guests).map(|guests| RateLimiter::keyed(Quota::per_hour(guests))),
            most_connections: settings.connections,
            // All of a proxy's connections have its address.
            most_each: if settings.behind_proxy { usize::MAX } else { settings.connections_each },
            connections: Mutex::default(),
        }
    }

    pub fn admit(&'static self, peer: IpAddr) -> Option<Arc<Berth>> {
        let peer = Address::from(peer);
        let Connections { all, each } = &mut *self.connections.lock().unwrap();
        if *all >= self.most_connections || each.get(&peer).is_some_and(|&count| count >= self.most_each) {
            return None;
        }
        *all += 1;
        *each.entry(peer).or_default() += 1;
        Some(Arc::new(Berth { peer, limits: self }))
    }

    pub fn count_request(&self, address: Address) -> Answer<()> {
        self.requests.check_key(&address).map_err(|_| Reason::TooMany.because("Too many requests. Wait a moment."))
    }

    pub fn count_guest(&self, address: Address) -> Answer<()> {
        let guests = self.guests.as_ref().ok_or(Reason::NoGuests.because("This arcade takes accounts only."))?;
        guests.check_key(&address).map_err(|_| Reason::TooMany.because("Too many new guests from here. Try later."))
    }

    /// Forgets the addresses that have gone quiet.
    pub fn tidy(&self) {
        for limiter in self.guests.iter().chain([&self.requests]) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
