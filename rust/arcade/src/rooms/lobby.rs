//! Who is in a room, and what they are told of it.

use super::socket::{Farewell, Line};
use crate::players::Player;
use serde::Serialize;
use serde_json::{Map, Value};
use tokio::time::Instant;
use world::SEATS;

/// Ten who play, and twenty who watch.
const MOST_PEOPLE: usize = SEATS + 20;

pub struct Member {
    pub player: Player,
    /// In the match under way, or else in the last.
    pub seat: Option<usize>,
    /// None while they are away.
    pub line: Option<Line>,
    pub wants_snapshot: bool,
    pub next_snapshot: Instant,
}

/// In the order that they came. One who has a seat stays listed while they are away.
#[derive(Default)]
pub struct Lobby {
    pub members: Vec<Member>,
    /// The members haven't been told how things stand.
    pub has_news: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub room: String,
    pub owner: String,
    pub is_owner_here: bool,
    pub is_yours: bool,
    pub is_playing: bool,
    pub rules: Map<String, Value>,
    pub people: Vec<Person>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Person {
    name: String,
    seat: Option<usize>,
    is_here: bool,
    is_you: bool,
}

impl Lobby {
    /// A player's new line takes the place of their old one.
    pub fn admit(&mut self, player: Player, line: Line, wants_snapshot: bool) {
        let known = self.members.iter().position(|member| member.player.id == player.id);
        let seat = known.and_then(|place| self.members[place].seat);
        let member = |line| Member { player, seat, line: Some(line), wants_snapshot, next_snapshot: Instant::now() };
        match known {
            Some(place) => std::mem::replace(&mut self.members[place], member(line)).dismiss(Farewell::Replaced),
            None if self.members.len() < MOST_PEOPLE => self.members.push(member(line)),
            None => return line.close(Farewell::Full),
        }
        self.has_news = true;
    }

    pub fn has(&self, player: &Player) -> bool {
        self.members.iter().any(|member| member.player.id == player.id && member.line.is_some())
    }

    pub fn on_line(&mut self, id: u64) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.line.as_ref().is_some_and(|line| line.id == id))
    }

    /// Notices the lines that have ended, and says whether anyone is left.
    pub fn sweep(&mut self) -> bool {
        for member in &mut self.members {
            self.has_news |= member.line.take_if(|line| line.has_ended()).is_some();
        }
        self.members.retain(|member| member.line.is_some() || member.seat.is_some());
        self.members.iter().any(|member| member.line.is_some())
    }

    /// Seats the first ten who are here, and gives them in the order of their seats.
    pub fn take_seats(&mut self) -> Vec<Player> {
        self.members.retain(|member| member.line.is_some());
        for (place, member) in self.members.iter_mut().enumerate() {
            (member.seat, member.wants_snapshot) = ((place < SEATS).then_some(place), true);
            member.next_snapshot = Instant::now();
        }
        self.members.iter().take(SEATS).map(|member| member.player.clone()).collect()
    }

    pub fn people(&self, reader: Option<&Player>) -> Vec<Person> {
        let person = |Member { player, seat, line, .. }: &Member| Person {
            name: player.name.clone(),
            seat: *seat,
            is_here: line.is_some(),
            is_you: reader.is_some_and(|reader| reader.id == player.id),
        };
        self.members.iter().map(person).collect()
    }
}

impl Member {
    pub fn dismiss(self, farewell: Farewell) {
        self.line.into_iter().for_each(|line| line.close(farewell));
    }
}
