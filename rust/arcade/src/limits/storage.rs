//! How much one address may add to the database in a day. People at one address share its allowance, so that is cut in
//! three, and junk can use up only its own part:
//!
//! | Part    | For                                                                                              |
//! | ------- | ------------------------------------------------------------------------------------------------ |
//! | A half  | Each player's first [`OWN_BYTES`] of real saves. By default, enough for all of a day's new guests |
//! | A third | Real saves beyond that                                                                           |
//! | A sixth | All that no game would write                                                                     |

use super::ledger::{DAY, Entry, Ledger};
use super::{Address, reached};
use crate::refusal::{Answer, Reason};
use std::num::NonZeroU32;
use std::time::Duration;

/// A save that holds as many rounds as a game keeps is about this long.
const OWN_BYTES: u64 = 24 * 1024;
/// PostgreSQL keeps what has been written over until it next tidies up, which is about this often. A player may write
/// over a large save so many times in that while, and anything more comes out of their address's allowance.
const REWRITING: Duration = Duration::from_secs(60);
const OWN_REWRITES: u64 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Payer {
    Player(String),
    Address(Address),
}

pub struct Storage {
    players: Ledger<Payer>,
    own: Ledger<Payer>,
    real: Ledger<Payer>,
    odd: Ledger<Payer>,
    rewrites: Ledger<Payer>,
    rewritten: Ledger<Payer>,
}

/// A write that is about to be made.
pub struct Growth<'a> {
    pub player: &'a str,
    pub from_bytes: usize,
    pub to_bytes: usize,
    /// A game could have written it.
    pub is_real: bool,
}

/// Keep it once the write is committed.
#[must_use]
pub struct Receipt<'a>(Vec<Entry<'a, Payer>>);

impl Storage {
    pub fn new(mebibytes: NonZeroU32) -> Self {
        let bytes = u64::from(mebibytes.get()) << 20;
        Self {
            players: Ledger::new(OWN_BYTES, DAY),
            own: Ledger::new(bytes / 2, DAY),
            real: Ledger::new(bytes / 3, DAY),
            odd: Ledger::new(bytes / 6, DAY),
            rewrites: Ledger::new(OWN_REWRITES, REWRITING),
            rewritten: Ledger::new(bytes / 3, REWRITING),
        }
    }

    pub fn charge(&self, address: Address, write: Growth) -> Answer<Receipt<'_>> {
        let refusal = || reached("ARCADE_STORAGE", Reason::TooMany, "Too much has been stored from here. Try later.");
        let (player, address) = (Payer::Player(write.player.to_owned()), Payer::Address(address));
        let (from, to) = (write.from_bytes as u64, write.to_bytes as u64);
        let (growth, mut entries) = (to.saturating_sub(from), Vec::new());
        if from.min(to) > 2 * OWN_BYTES {
            let entry = self.rewrites.enter(player.clone(), 1).or_else(|| self.rewritten.enter(address.clone(), to));
            entries.push(entry.ok_or_else(refusal)?);
        }
        let own = || Some([self.players.enter(player, growth)?, self.own.enter(address.clone(), growth)?]);
        match write.is_real.then(own).flatten() {
            Some(own) => entries.extend(own),
            None => {
                let part = if write.is_real { &self.real } else { &self.odd };
                entries.push(part.enter(address, growth).ok_or_else(refusal)?);
            }
        }
        Ok(Receipt(entries))
    }

    /// For a player who is erased. What they have used still counts toward their address.
    pub fn forget(&self, player: &str) {
        [&self.players, &self.rewrites].iter().for_each(|ledger| ledger.forget(&Payer::Player(player.to_owned())));
    }

    pub fn tidy(&self) {
        let Self { players, own, real, odd, rewrites, rewritten } = self;
        [players, own, real, odd, rewrites, rewritten].into_iter().for_each(Ledger::tidy);
    }
}

impl Receipt<'_> {
    pub fn keep(self) {
        self.0.into_iter().for_each(Entry::keep);
    }
}
