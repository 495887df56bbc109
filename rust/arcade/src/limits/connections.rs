//! How many connections there may be at once, in all and from one address.

use super::{Address, reached};
use crate::refusal::{Answer, Reason};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub struct Connections {
    most: usize,
    most_each: usize,
    /// The count under `None` is of them all.
    open: Mutex<HashMap<Option<Address>, usize>>,
}

/// A place among those allowed. It is given back when the last holder drops it.
pub struct Berth {
    connections: &'static Connections,
    address: Option<Address>,
    /// An address's place holds a place among them all.
    _within: Option<Arc<Berth>>,
}

impl Connections {
    pub fn new(most: usize, most_each: usize) -> Self {
        Self { most, most_each, open: Mutex::default() }
    }

    pub fn admit(&'static self) -> Answer<Arc<Berth>> {
        let refusal = || reached("ARCADE_CONNECTIONS", Reason::Busy, "There are too many connections.");
        self.take(None, self.most, None).ok_or_else(refusal)
    }

    /// Counts a connection as an address's too. Behind a proxy, that is known only for the length of each request.
    pub fn admit_from(&'static self, address: Address, berth: Arc<Berth>) -> Answer<Arc<Berth>> {
        let refusal = || reached("ARCADE_CONNECTIONS_EACH", Reason::Busy, "There are too many connections from here.");
        self.take(Some(address), self.most_each, Some(berth)).ok_or_else(refusal)
    }

    fn take(&'static self, address: Option<Address>, most: usize, within: Option<Arc<Berth>>) -> Option<Arc<Berth>> {
        let mut open = self.open.lock().unwrap();
        let count = open.get(&address).map_or(1, |count| count + 1);
        if count > most {
            return None;
        }
        open.insert(address, count);
        Some(Arc::new(Berth { connections: self, address, _within: within }))
    }
}

impl Drop for Berth {
    fn drop(&mut self) {
        let mut open = self.connections.open.lock().unwrap();
        if let Some(count @ 2..) = open.remove(&self.address) {
            open.insert(self.address, count - 1);
        }
    }
}
