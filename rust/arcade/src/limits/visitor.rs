//! Whom a limit counts, and what is said when they reach it.

use crate::log;
use crate::refusal::{Reason, Refusal};
use std::net::{IpAddr, Ipv6Addr};

/// Who is asking. One household has a whole IPv6 /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
            short => short,
        })
    }
}

impl Address {
    /// For a keyed hash to be made of. It is never stored or logged.
    pub fn text(self) -> String {
        self.0.to_string()
    }
}

/// Refuses a visitor, and tells the owner what to raise if that was wrong.
pub fn reached(setting: &'static str, reason: Reason, message: &'static str) -> Refusal {
    log::warn_sparingly(setting, format_args!("The limit of {setting} was reached, and a visitor was told: {message}"));
    reason.because(message)
}
