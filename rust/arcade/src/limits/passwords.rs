//! How many wrong passwords may be tried. A stranger who uses up a name's tries doesn't keep its member out: a browser
//! that has signed in before has tries of its own, and so, past the name's limit, has each address.

use super::Address;
use super::ledger::{DAY, Entry, HOUR, Ledger};
use crate::log;
use crate::refusal::{Answer, Reason};

pub struct Passwords {
    by_address: Ledger<Address>,
    by_name: Ledger<String>,
    /// For a name whose own are used up.
    spare: Ledger<Address>,
    /// By name, for the browsers that have signed in with it.
    known: Ledger<String>,
}

impl Default for Passwords {
    fn default() -> Self {
        Self {
            by_address: Ledger::new(20, HOUR),
            by_name: Ledger::new(10, HOUR),
            spare: Ledger::new(3, DAY),
            known: Ledger::new(10, HOUR),
        }
    }
}

impl Passwords {
    /// Runs what says whether a password is right. Only a wrong one counts.
    pub async fn count(
        &self,
        address: Address,
        name: String,
        is_known: bool,
        check: impl Future<Output = Answer<bool>>,
    ) -> Answer<bool> {
        let as_stranger = || {
            let of_address = self.by_address.enter(address, 1)?;
            Some(match self.by_name.enter(name.clone(), 1) {
                Some(of_name) => (Some(of_name), vec![of_address]),
                None => (None, vec![of_address, self.spare.enter(address, 1)?]),
            })
        };
        let own = if is_known { self.known.enter(name.clone(), 1) } else { None };
        let Some((of_name, of_address)) = own.map(|entry| (Some(entry), Vec::new())).or_else(as_stranger) else {
            log::note_sparingly("Too many wrong passwords were tried at the admin page");
            return Err(Reason::TooMany.because("Too many wrong passwords. Try in an hour, or ask for a new link."));
        };
        let is_right = check.await?;
        if !is_right {
            of_name.into_iter().for_each(Entry::keep);
            of_address.into_iter().for_each(Entry::keep);
        }
        Ok(is_right)
    }

    pub fn tidy(&self) {
        [&self.by_address, &self.spare].into_iter().for_each(Ledger::tidy);
        [&self.by_name, &self.known].into_iter().for_each(Ledger::tidy);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::IpAddr;

    /// How many of fifty tries are heard.
    async fn heard(limit: &Passwords, from: u8, name: &str, is_known: bool, is_right: bool) -> usize {
        let (address, mut count) = (IpAddr::from([192, 0, 2, from]).into(), 0);
        for _ in 0..50 {
            count += usize::from(limit.count(address, name.into(), is_known, async { Ok(is_right) }).await.is_ok());
        }
        count
    }

    #[tokio::test]
    async fn strangers_get_few_tries_and_keep_no_member_out() {
        let limit = Passwords::default();
        assert_eq!(heard(&limit, 1, "ada", false, false).await, 13);
        assert_eq!(heard(&limit, 2, "ada", false, false).await, 3);
        assert_eq!(heard(&limit, 1, "bo", false, false).await, 7);
        assert_eq!(heard(&limit, 1, "cy", false, true).await, 0);
        // Ada, from elsewhere in a new browser, and then in her own from the stranger's address.
        assert_eq!(heard(&limit, 3, "ada", false, true).await, 50);
        assert_eq!(heard(&limit, 1, "ada", true, true).await, 50);
        assert_eq!(heard(&limit, 1, "ada", true, false).await, 10);
    }
}
