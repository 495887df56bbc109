//! This instance's rooms. While there is space anyone may open one; when there isn't, whoever has most gives way.

use super::door::{Activity, Door, Inside, closed};
use crate::limits::{Address, reached};
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use crate::settings::Settings;
use crate::{log, random};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Mutex;
use tokio_util::sync::CancellationToken;

#[derive(Default)]
pub struct Rooms {
    listings: Mutex<Vec<Listing>>,
    /// Those who want a quick match are seated one at a time, so that two who ask at once meet.
    pub seating: tokio::sync::Mutex<()>,
}

#[derive(Clone)]
pub struct Listing {
    pub id: String,
    /// Where it was opened from.
    address: Address,
    pub door: Door,
}

impl Rooms {
    pub fn all(&self) -> Vec<Listing> {
        self.listings.lock().unwrap().clone()
    }

    /// How many rooms are open, and how many people are in them.
    pub fn census(&self) -> (usize, usize) {
        let open: Vec<_> = self.all().into_iter().filter(|room| !room.door.inbox.is_closed()).collect();
        (open.len(), open.iter().map(|room| room.door.activity.borrow().people).sum())
    }

    pub fn find(&self, settings: &Settings, id: &str) -> Answer<Listing> {
        if id.split_once('-').is_some_and(|(instance, _)| instance != settings.instance) {
            return Err(Reason::OtherInstance.because("This room would be on the instance that its id begins with."));
        }
        self.listings.lock().unwrap().iter().find(|room| room.id == id).cloned().ok_or_else(closed)
    }

    /// A player who owns a room is given that one. With no owner, it is a quick room. `start` runs a new one.
    pub fn open(
        &self,
        settings: &Settings,
        closing: &CancellationToken,
        owner: Option<Player>,
        address: Address,
        start: impl FnOnce(String, Inside),
    ) -> Answer<Listing> {
        let mut rooms = self.listings.lock().unwrap();
        rooms.retain(|room| !room.door.inbox.is_closed());
        let is_theirs = |room: &&Listing| room.door.owner.borrow().iter().zip(&owner).any(|(its, owner)| its.is(owner));
        if let Some(room) = rooms.iter().find(is_theirs) {
            return Ok(room.clone());
        }
        if rooms.len() >= settings.rooms {
            make_space(&mut rooms, address)?;
        }
        let id = format!("{}-{}", settings.instance, random::text(12));
        let (door, inside) = Door::new(owner, closing.child_token());
        start(id.clone(), inside);
        let listing = Listing { id, address, door };
        rooms.push(listing.clone());
        Ok(listing)
    }
}

/// Nobody has the link to a quick room that stands empty, so it is the first to go.
fn make_space(rooms: &mut Vec<Listing>, newcomer: Address) -> Answer<()> {
    let uses: Vec<_> = rooms.iter().map(|room| (room.address, *room.door.activity.borrow())).collect();
    let is_spent = |&place: &usize| rooms[place].door.is_quick() && uses[place].1.people == 0;
    let spent = (0..rooms.len()).filter(is_spent).min_by_key(|&place| uses[place].1);
    let refusal = || reached("ARCADE_ROOMS", Reason::Busy, "Every room is taken. Try again soon.");
    let place = spent.or_else(|| giving_way(&uses, newcomer)).ok_or_else(refusal)?;
    rooms.swap_remove(place).door.closing.cancel();
    if spent.is_none() {
        log::warn_sparingly(
            "giving way",
            "The limit of ARCADE_ROOMS was reached, so one address's spare room was closed",
        );
    }
    Ok(())
}

/// Which room to close for a newcomer, if any: an empty one of an address that has several, and at least as many as the
/// newcomer's; or else the least used of another address that has over half of them all.
fn giving_way(rooms: &[(Address, Activity)], newcomer: Address) -> Option<usize> {
    let mut held = HashMap::<_, usize>::from([(newcomer, 0)]);
    rooms.iter().for_each(|(address, _)| *held.entry(*address).or_default() += 1);
    let may_close = |(_, (address, activity)): &(usize, &(Address, Activity))| {
        let count = held[address];
        let is_hoarded = count > rooms.len() / 2 && count > held[&newcomer] + 1;
        count > 1 && (activity.people == 0 && count >= held[&newcomer] || is_hoarded)
    };
    let candidates = rooms.iter().enumerate().filter(may_close);
    candidates
        .min_by_key(|(_, (address, activity))| (activity.people > 0, Reverse(held[address]), *activity))
        .map(|(place, _)| place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::IpAddr;
    use std::time::Duration;
    use tokio::time::Instant;

    #[test]
    fn only_a_spare_room_gives_way() {
        let address = |last: u8| Address::from(IpAddr::from([192, 0, 2, last]));
        // Each room is its address and its people, from the one that was visited longest ago.
        for (rooms, newcomer, expected) in [
            (&[(1, 0), (2, 0), (3, 4)][..], 9, None),
            (&[(2, 0), (1, 0), (1, 0)], 9, Some(1)),
            (&[(1, 3), (1, 0), (1, 0)], 1, Some(1)),
            (&[(2, 0), (2, 0), (1, 0), (1, 0), (1, 0)], 9, Some(2)),
            (&[(2, 0), (2, 0), (1, 1), (1, 1), (1, 1)], 1, None),
            (&[(1, 5), (1, 1), (1, 2), (2, 1)], 9, Some(1)),
            (&[(1, 5), (1, 1), (2, 2), (2, 1)], 9, None),
            (&[(1, 5), (1, 1), (2, 2)], 2, None),
        ] {
            let listed = rooms.iter().zip(0..).map(|(&(from, people), seconds)| {
                let last_visit = Instant::now() + Duration::from_secs(seconds);
                (address(from), Activity { is_playing: false, people, last_visit })
            });
            assert_eq!(giving_way(&Vec::from_iter(listed), address(newcomer)), expected, "{rooms:?}");
        }
    }
}
