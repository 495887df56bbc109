//! Who is in a room, and what they are told of it.

use super::line::{Farewell, Line};
use crate::log;
use crate::players::Player;
use serde::Serialize;
use serde_json::{Map, Value};
use tokio::time::Instant;
use utoipa::ToSchema;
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

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = Room)]
pub struct Summary {
    pub room: String,
    pub owner: String,
    pub is_owner_here: bool,
    pub is_yours: bool,
    pub is_playing: bool,
    #[schema(value_type = Object)]
    pub rules: Map<String, Value>,
    /// In the order that they came.
    pub people: Vec<Person>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Person {
    /// Show it as text.
    name: String,
    /// In the match under way, or else in the last.
    #[schema(required)]
    seat: Option<usize>,
    is_here: bool,
    is_you: bool,
}

impl Lobby {
    /// A player's new line takes the place of their old one.
    pub fn admit(&mut self, player: Player, line: Line, wants_snapshot: bool) {
        let known = self.members.iter().position(|member| member.player.is(&player));
        let seat = known.and_then(|place| self.members[place].seat);
        let member = |line| Member { player, seat, line: Some(line), wants_snapshot, next_snapshot: Instant::now() };
        match known {
            Some(place) => std::mem::replace(&mut self.members[place], member(line)).dismiss(Farewell::Replaced),
            None if self.members.len() < MOST_PEOPLE => self.members.push(member(line)),
            None => {
                log::note_sparingly("A room had no space for another to watch");
                return line.close(Farewell::Full);
            }
        }
        self.has_news = true;
    }

    pub fn has(&self, player: &Player) -> bool {
        self.members.iter().any(|member| member.player.is(player) && member.line.is_some())
    }

    pub fn on_line(&mut self, id: u64) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.line.as_ref().is_some_and(|line| line.id == id))
    }

    /// Notices the lines that have ended, and says how many people are left.
    pub fn sweep(&mut self) -> usize {
        for member in &mut self.members {
            self.has_news |= member.line.take_if(|line| line.has_ended()).is_some();
        }
        self.members.retain(|member| member.line.is_some() || member.seat.is_some());
        self.members.iter().filter(|member| member.line.is_some()).count()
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
            is_you: reader.is_some_and(|reader| reader.is(player)),
        };
        self.members.iter().map(person).collect()
    }
}

impl Member {
    pub fn dismiss(self, farewell: Farewell) {
        self.line.into_iter().for_each(|line| line.close(farewell));
    }
}
