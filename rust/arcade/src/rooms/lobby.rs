//! Who is in a room.

use super::line::{Farewell, Line};
use crate::log;
use crate::players::Player;
use std::time::Duration;
use tokio::time::Instant;
use world::SEATS;

/// Ten who play, and twenty who watch.
const MOST_PEOPLE: usize = SEATS + 20;
/// Whoever is back within this time, as from a reload, hasn't left.
pub const GRACE: Duration = Duration::from_secs(8);

pub struct Member {
    pub player: Player,
    /// In the match under way, or else in the last.
    pub seat: Option<usize>,
    /// None while they are away.
    pub line: Option<Line>,
    pub wants_snapshot: bool,
    pub next_snapshot: Instant,
    /// When this stay began, and when it is over unless they have a line by then.
    since: Instant,
    until: Instant,
}

/// In the order that they came. One who has a seat is kept while they are away.
#[derive(Default)]
pub struct Lobby {
    pub members: Vec<Member>,
    /// The members haven't been told how things stand.
    pub has_news: bool,
}

impl Lobby {
    /// A player's new line takes the place of their old one.
    pub fn admit(&mut self, player: Player, line: Line, wants_snapshot: bool, now: Instant) {
        let known = self.members.iter().position(|member| member.player.is(&player));
        let before = known.map(|place| &self.members[place]);
        let seat = before.and_then(|member| member.seat);
        let since = before.filter(|member| member.is_staying(now)).map_or(now, |member| member.since);
        if known.is_none() && self.members.len() >= MOST_PEOPLE {
            self.members.retain(Member::is_listed);
        }
        let until = now + GRACE;
        let member = |line| Member { player, seat, line: Some(line), wants_snapshot, next_snapshot: now, since, until };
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

    /// Ends the stay of whoever has this line, and says who that is.
    pub fn release(&mut self, line: u64, now: Instant) -> Option<Player> {
        let member = self.on_line(line)?;
        (member.line, member.until) = (None, now);
        let player = member.player.clone();
        self.has_news = true;
        Some(player)
    }

    /// Those who have a line.
    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.line.is_some())
    }

    pub fn has(&self, player: &Player) -> bool {
        self.present().any(|member| member.player.is(player))
    }

    pub fn has_space_for(&self, player: &Player) -> bool {
        let others = self.members.iter().filter(|member| member.is_listed() && !member.player.is(player));
        others.count() < MOST_PEOPLE
    }

    /// Whoever has been here longest, though they may be reloading just now.
    pub fn eldest(&self, now: Instant) -> Option<&Member> {
        self.members.iter().filter(|member| member.is_staying(now)).min_by_key(|member| member.since)
    }

    pub fn on_line(&mut self, id: u64) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.line.as_ref().is_some_and(|line| line.id == id))
    }

    /// Notices the lines that have ended.
    pub fn sweep(&mut self, now: Instant) {
        for member in self.members.iter_mut().filter(|member| member.line.is_some()) {
            member.until = now + GRACE;
            self.has_news |= member.line.take_if(|line| line.has_ended()).is_some();
        }
        self.members.retain(|member| member.is_listed() || member.is_staying(now));
    }

    /// Seats the first ten who are here and want to play, and gives them in the order of their seats.
    pub fn take_seats(&mut self, wants_to_play: impl Fn(&Player) -> bool, now: Instant) -> Vec<Player> {
        let mut seated = Vec::new();
        for member in &mut self.members {
            let plays = member.line.is_some() && seated.len() < SEATS && wants_to_play(&member.player);
            (member.seat, member.wants_snapshot, member.next_snapshot) = (plays.then_some(seated.len()), true, now);
            seated.extend(plays.then(|| member.player.clone()));
        }
        seated
    }
}

impl Member {
    /// The others are told of them.
    pub fn is_listed(&self) -> bool {
        self.line.is_some() || self.seat.is_some()
    }

    fn is_staying(&self, now: Instant) -> bool {
        self.line.is_some() || now < self.until
    }

    pub fn dismiss(self, farewell: Farewell) {
        self.line.into_iter().for_each(|line| line.close(farewell));
    }
}

#[cfg(test)]
pub mod stage {
    //! A lobby with a clock that only a test moves.

    use super::*;
    use axum::extract::ws::Message;
    use std::collections::HashMap;
    use tokio::sync::mpsc::Receiver;

    pub struct Stage {
        pub lobby: Lobby,
        pub now: Instant,
        sockets: HashMap<String, (u64, Receiver<Message>)>,
    }

    impl Stage {
        pub fn with(names: &[&str]) -> Self {
            let mut stage = Self { lobby: Lobby::default(), now: Instant::now(), sockets: HashMap::new() };
            names.iter().for_each(|name| stage.enter(name));
            stage
        }

        pub fn enter(&mut self, name: &str) {
            let (line, unsent) = Line::new();
            self.sockets.insert(name.into(), (line.id, unsent));
            self.now += Duration::from_millis(1);
            self.lobby.admit(Player::named(name), line, false, self.now);
        }

        pub fn drop_line(&mut self, name: &str) {
            self.sockets.remove(name);
        }

        pub fn leave(&mut self, name: &str) -> Player {
            self.lobby.release(self.sockets[name].0, self.now).unwrap()
        }

        /// Does the chores each quarter of a second, for so long.
        pub fn pass(&mut self, seconds: u32, mut chores: impl FnMut(&mut Lobby, Instant)) {
            for _ in 0..4 * seconds {
                self.now += Duration::from_millis(250);
                self.lobby.sweep(self.now);
                chores(&mut self.lobby, self.now);
            }
        }
    }
}
