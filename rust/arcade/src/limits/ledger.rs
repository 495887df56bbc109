//! Counts what each key has used lately. A rate limiter lets a full burst follow a quiet spell, and so up to twice its
//! figure in one period; this never passes its figure in any period.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub const HOUR: Duration = Duration::from_secs(3600);
pub const DAY: Duration = Duration::from_secs(86_400);
/// What is used within this part of a period is added up, and forgotten together.
const SLICES: u32 = 24;

pub struct Ledger<Key> {
    most: u64,
    period: Duration,
    /// For each slice, when it is forgotten, and its sum.
    used: Mutex<HashMap<Key, Vec<(Instant, u64)>>>,
}

/// Dropping it takes the amount back off, so that what fails costs nothing.
#[must_use]
pub struct Entry<'a, Key: Eq + Hash> {
    ledger: &'a Ledger<Key>,
    key: Key,
    amount: u64,
}

impl<Key: Clone + Eq + Hash> Ledger<Key> {
    pub fn new(most: u64, period: Duration) -> Self {
        Self { most, period, used: Mutex::default() }
    }

    /// Gives nothing if there is no room for the amount.
    pub fn enter(&self, key: Key, amount: u64) -> Option<Entry<'_, Key>> {
        self.enter_at(Instant::now(), key, amount)
    }

    fn enter_at(&self, now: Instant, key: Key, amount: u64) -> Option<Entry<'_, Key>> {
        let mut used = self.used.lock().unwrap();
        let slices = used.entry(key.clone()).or_default();
        slices.retain(|&(forgotten, _)| forgotten > now);
        if slices.iter().map(|(_, sum)| sum).sum::<u64>() + amount > self.most {
            return None;
        }
        match slices.last_mut() {
            Some((forgotten, sum)) if *forgotten >= now + self.period => *sum += amount,
            _ => slices.push((now + self.period + self.period / SLICES, amount)),
        }
        Some(Entry { ledger: self, key, amount })
    }

    pub fn forget(&self, key: &Key) {
        self.used.lock().unwrap().remove(key);
    }

    pub fn tidy(&self) {
        let (now, mut used) = (Instant::now(), self.used.lock().unwrap());
        used.retain(|_, slices| slices.iter().any(|&(forgotten, sum)| forgotten > now && sum > 0));
        used.shrink_to_fit();
    }
}

impl<Key: Eq + Hash> Entry<'_, Key> {
    pub fn keep(mut self) {
        self.amount = 0;
    }
}

impl<Key: Eq + Hash> Drop for Entry<'_, Key> {
    fn drop(&mut self) {
        let mut used = self.ledger.used.lock().unwrap();
        for (_, sum) in used.get_mut(&self.key).into_iter().flatten().rev() {
            let taken = self.amount.min(*sum);
            (*sum, self.amount) = (*sum - taken, self.amount - taken);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_day_has_more_than_its_figure_and_what_fails_costs_nothing() {
        let (ledger, start) = (Ledger::new(10, DAY), Instant::now());
        let takes = |hour, key, amount| ledger.enter_at(start + HOUR * hour, key, amount).map(Entry::keep).is_some();
        drop(ledger.enter('a', 10));
        assert!(takes(0, 'a', 6));
        assert_eq!([takes(23, 'a', 5), takes(23, 'b', 5), takes(23, 'a', 4)], [false, true, true]);
        ledger.tidy();
        assert_eq!([takes(26, 'a', 7), takes(26, 'a', 6)], [false, true]);
    }
}
