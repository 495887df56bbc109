//! One room's task: its clock, its match and its orders.

use super::bout::{Bout, Outcome};
use super::counts;
use super::door::{Activity, Event, Inside};
use super::line::Farewell;
use super::lobby::Lobby;
use super::orders::{Authority, Order, turn_of};
use super::ownership::Ownership;
use super::queue::{Fit, Queue};
use super::rulebook::{FixedTurn, Rulebook};
use super::summary::{Marks, Reading, Summary};
use crate::arcade::Shared;
use crate::metrics::FIGURES;
use crate::naming;
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::body::Bytes;
use axum::extract::ws::Message;
use online::wire::{self, ASK};
use online::{BEAT_TICKS, Leader};
use sim::TICK_MS;
use std::time::Duration;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval};
use world::SEATS;

const BEAT: Duration = Duration::from_millis((BEAT_TICKS * TICK_MS) as u64);
/// A room that is later than this, as after the machine has slept, goes on from where it was and doesn't catch up.
const LOST_TIME: Duration = Duration::from_secs(1);
/// News is gathered for this long, so that no amount of coming and going floods anyone.
const CHORES: Duration = Duration::from_millis(250);
/// A page can't see pings, so between matches the news is repeated, to show that the line is alive.
const REMINDER: Duration = Duration::from_secs(2);
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(1200);
/// A room closes when it has been empty for this long. A quick room does when nobody has played in it.
const UNUSED_FOR: Duration = Duration::from_secs(300);

/// What starts a room's matches.
enum Starter {
    Owner(Ownership),
    Quick(Queue),
}

impl Starter {
    fn owner(&self) -> Option<&Player> {
        if let Self::Owner(ownership) = self { Some(&ownership.owner) } else { None }
    }

    fn queue(&self) -> Option<&Queue> {
        if let Self::Quick(queue) = self { Some(queue) } else { None }
    }

    fn would_seat(&self, player: &Player) -> bool {
        self.queue().is_none_or(|queue| queue.has(player))
    }
}

pub struct Room {
    arcade: Shared,
    id: String,
    inside: Inside,
    starter: Starter,
    lobby: Lobby,
    rulebook: Rulebook,
    /// The match under way, or else the last, whose end a dropped player may still ask for.
    bout: Option<Bout>,
    last: Option<Outcome>,
    /// A game is given each match's number plus this, so that it can tell the match from another room's.
    offset: u8,
    beats: Interval,
    /// That of the rules by which the members were last told each other's names.
    names_version: i64,
    last_told: Instant,
    last_visit: Instant,
}

impl Room {
    pub fn new(arcade: Shared, id: String, inside: Inside) -> Self {
        let owner = inside.owner.borrow().clone();
        Self {
            arcade,
            id,
            inside,
            starter: owner.map_or_else(|| Starter::Quick(Queue::default()), |it| Starter::Owner(Ownership::new(it))),
            lobby: Lobby::default(),
            rulebook: Rulebook::default(),
            bout: None,
            last: None,
            offset: random::number() as u8,
            beats: interval(BEAT),
            names_version: naming::version(),
            last_told: Instant::now(),
            last_visit: Instant::now(),
        }
    }

    pub async fn run(mut self) {
        let mut chores = interval(CHORES);
        chores.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while self.last_visit.elapsed() < UNUSED_FOR && !self.inside.closing.is_cancelled() {
            let is_playing = self.is_playing();
            tokio::select! {
                biased;
                due = self.beats.tick(), if is_playing => {
                    FIGURES.count_beat(due.elapsed());
                    if due.elapsed() > LOST_TIME {
                        self.beats.reset();
                    }
                    for _ in 0..self.inside.events.len() {
                        self.inside.events.try_recv().into_iter().for_each(|event| self.handle(event));
                    }
                    self.beat();
                }
                _ = chores.tick() => self.do_chores(),
                Some(event) = self.inside.events.recv() => self.handle(event),
            }
        }
        self.lobby.members.into_iter().for_each(|member| member.dismiss(Farewell::Closed));
    }

    fn is_playing(&self) -> bool {
        self.bout.as_ref().is_some_and(Bout::is_on)
    }

    fn do_chores(&mut self) {
        let now = Instant::now();
        self.lobby.sweep(now);
        if self.names_version != naming::version() {
            self.names_version = naming::version();
            self.show_names();
        }
        match &mut self.starter {
            Starter::Owner(ownership) => self.lobby.has_news |= ownership.review(&self.lobby, now),
            Starter::Quick(queue) => {
                if queue.review(&mut self.lobby, now) {
                    // If its last line has just ended, the queue calls it off.
                    let _ = self.start();
                }
            }
        }
        if let Some(last) = &mut self.last {
            self.lobby.has_news |= last.storing.take_if(|task| task.is_finished()).is_some();
        }
        self.publish();
        self.tell();
    }

    /// Lets the registry know whose the room is, and how much it is in use.
    fn publish(&mut self) {
        let (is_playing, waiting) = (self.is_playing(), self.starter.queue().map(Queue::len));
        let people = self.lobby.present().count().max(waiting.unwrap_or(0));
        if people > 0 && (is_playing || waiting != Some(0)) {
            self.last_visit = Instant::now();
        }
        self.inside.activity.send_replace(Activity { is_playing, people, last_visit: self.last_visit });
        if self.lobby.has_news {
            self.inside.owner.send_replace(self.starter.owner().cloned());
        }
    }

    fn handle(&mut self, event: Event) {
        let now = Instant::now();
        match event {
            Event::Joined(player, line) => {
                if let Starter::Owner(ownership) = &mut self.starter {
                    ownership.greet(&player);
                }
                let is_playing = self.is_playing();
                self.lobby.admit(player, line, is_playing, now);
                self.publish();
            }
            Event::Left { line } => {
                let Some(player) = self.lobby.release(line, now) else { return };
                match &mut self.starter {
                    Starter::Owner(ownership) => ownership.see_off(&player, now),
                    Starter::Quick(queue) => queue.remove(&player),
                }
                self.publish();
            }
            Event::Said { line, words } => {
                let (Some(member), Some(bout)) = (self.lobby.on_line(line), &mut self.bout) else { return };
                for word in words {
                    match word {
                        ASK => member.wants_snapshot = true,
                        input => bout.leader.hear(member.seat.unwrap_or(SEATS), input),
                    }
                }
            }
            Event::Request { order, reader, reply } => {
                let obeyed = |(order, by)| self.check(by, reader.as_ref()).and_then(|()| self.obey(order, by));
                let done = order.map_or(Ok(()), obeyed);
                let _ = reply.send(done.map(|()| self.summary(reader.as_ref(), &self.marks())));
            }
            Event::Seek { player, fit, reply } => _ = reply.send(self.keep_seat(player, fit, now)),
            Event::PutOut(player, farewell) => self.put_out(&player, farewell, now),
            Event::Renamed(player) => self.rename(&player),
            Event::Count(reply) => _ = reply.send(self.everyone().cloned().collect()),
        }
    }

    /// Some of them several times.
    fn everyone(&self) -> impl Iterator<Item = &Player> {
        let members = self.lobby.members.iter().map(|member| &member.player);
        let waiting = self.starter.queue().into_iter().flat_map(Queue::players);
        let seated = self.bout.iter().flat_map(|bout| &bout.seated);
        let played = self.last.iter().flat_map(|last| &last.people).map(|(player, _)| player);
        let all = members.chain(self.starter.owner()).chain(waiting).chain(seated).chain(played);
        all.filter(|player| !player.handle.is_empty())
    }

    /// Their room passes on at once, or closes if it has nobody else.
    fn put_out(&mut self, player: &Player, farewell: Farewell, now: Instant) {
        // An account that was erased may be back already, with the same id and another handle.
        let is_them = |known: &Player| known.handle == player.handle || player.is_guest() && known.is(player);
        if !self.everyone().any(is_them) {
            return;
        }
        self.lobby.members.extract_if(.., |it| is_them(&it.player)).for_each(|member| member.dismiss(farewell));
        match &mut self.starter {
            Starter::Owner(ownership) if is_them(&ownership.owner) => {
                if !ownership.pass_on(&self.lobby, now) {
                    self.inside.closing.cancel();
                }
            }
            Starter::Quick(queue) if queue.players().any(is_them) => queue.remove(player),
            _ => {}
        }
        let played = self.last.iter_mut().flat_map(|last| &mut last.people).map(|(player, _)| player);
        played.filter(|known| is_them(known)).for_each(|known| *known = Player::nameless());
        if let Some(bout) = &mut self.bout {
            let renames_a_toy = bout.is_on() && bout.seated.iter().any(is_them);
            self.lobby.members.iter_mut().for_each(|member| member.wants_snapshot |= renames_a_toy);
            bout.forget(is_them);
        }
        self.announce();
    }

    fn rename(&mut self, player: &Player) {
        let members = self.lobby.members.iter_mut().map(|member| &mut member.player);
        let owner = match &mut self.starter {
            Starter::Owner(ownership) => Some(&mut ownership.owner),
            Starter::Quick(_) => None,
        };
        let seated = self.bout.iter_mut().flat_map(|bout| &mut bout.seated);
        let played = self.last.iter_mut().flat_map(|last| &mut last.people).map(|(player, _)| player);
        let mut is_news = false;
        for known in members.chain(owner).chain(seated).chain(played).filter(|known| known.is(player)) {
            is_news |= known.take_name_of(player);
        }
        if is_news {
            self.show_names();
        }
    }

    /// Has everyone told the names afresh, those of the toys included.
    fn show_names(&mut self) {
        let marks = self.marks();
        if let Some(bout) = self.bout.as_mut().filter(|bout| bout.is_on()) {
            for (seat, player) in bout.seated.iter().enumerate() {
                bout.leader.rename(seat, &marks.full_name(player));
            }
            self.lobby.members.iter_mut().for_each(|member| member.wants_snapshot = true);
        }
        self.lobby.has_news = true;
    }

    fn keep_seat(&mut self, player: Player, fit: Fit, now: Instant) -> bool {
        let is_playing = self.is_playing();
        let Starter::Quick(queue) = &mut self.starter else { return false };
        if is_playing || queue.fit(&player, &self.lobby, now) != Some(fit) {
            return false;
        }
        queue.add(player, now);
        self.lobby.has_news = true;
        self.publish();
        true
    }

    /// Only the room knows whose it is at this moment.
    fn check(&self, claimed: Authority, player: Option<&Player>) -> Answer<()> {
        match self.starter.owner() {
            _ if claimed == Authority::Admin => Ok(()),
            Some(owner) if player.is_some_and(|player| player.is(owner)) => Ok(()),
            Some(_) => Err(Reason::NotOwner.because("Only the room's owner can do that.")),
            None => Err(Reason::NotOwner.because("A quick room has no owner. To play again, ask for a quick match.")),
        }
    }

    fn obey(&mut self, order: Order, by: Authority) -> Answer<()> {
        let bad = |why| Reason::BadRequest.because(why);
        match (order, self.bout.as_mut().filter(|bout| bout.is_on())) {
            (Order::Start { rules }, None) => {
                rules.map_or(Ok(()), |rules| self.obey(Order::Rules { rules }, by))?;
                return self.start();
            }
            (Order::Start { .. }, Some(_)) => return Err(Reason::WrongStage.because("A match is under way.")),
            (Order::Stop {}, Some(bout)) => {
                bout.leader.stop();
                bout.stopper = Some(by);
            }
            (Order::Stop {}, None) => return Err(Reason::WrongStage.because("No match is under way.")),
            (Order::Rules { rules }, _) => self.rulebook.set(rules, by).map_err(bad)?,
            (Order::NextTurn { hunters, effects }, bout) => {
                let turn = turn_of(&hunters.unwrap_or_default(), effects.as_deref()).map_err(bad)?;
                let fixed = FixedTurn { turn, by };
                match bout {
                    Some(bout) => {
                        bout.leader.fix_turn(turn);
                        bout.counts &= fixed.is_fair();
                    }
                    None => self.rulebook.first_turn = Some(fixed),
                }
            }
        }
        self.lobby.has_news = true;
        Ok(())
    }

    fn start(&mut self) -> Answer<()> {
        let now = Instant::now();
        self.lobby.sweep(now);
        if !self.lobby.present().any(|member| self.starter.would_seat(&member.player)) {
            return Err(Reason::NobodyHere.because("Nobody in the room is waiting to play."));
        }
        let seated = self.lobby.take_seats(|player| self.starter.would_seat(player), now);
        if let Starter::Quick(queue) = &mut self.starter {
            queue.clear();
        }
        let marks = self.marks();
        let names: Vec<_> = seated.iter().map(|player| marks.full_name(player)).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let (number, counts) = (self.bout.as_ref().map_or(1, |bout| bout.number + 1), self.rulebook.counts());
        let (settings, first_turn) = (self.rulebook.settings, self.rulebook.first_turn.take().map(|fixed| fixed.turn));
        let leader =
            Leader::start(self.offset.wrapping_add(number as u8), random::number(), settings, &names, first_turn);
        self.bout = Some(Bout { number, leader: Box::new(leader), seated, counts, stopper: None });
        self.beats.reset();
        self.announce();
        Ok(())
    }

    fn beat(&mut self) {
        let Some(bout) = &mut self.bout else { return };
        let leader = &mut bout.leader;
        let words = if leader.will_skip() { tokio::task::block_in_place(|| leader.beat()) } else { leader.beat() };
        let common = Bytes::from(wire::to_bytes(&words));
        for member in &mut self.lobby.members {
            let nudge = member.seat.and_then(|seat| leader.nudge(seat));
            let bytes =
                nudge.map_or_else(|| common.clone(), |nudge| [&common[..], &nudge.to_le_bytes()].concat().into());
            member.line.iter_mut().for_each(|line| line.send(Message::Binary(bytes.clone())));
        }
        if !bout.is_on() {
            let outcome = self.last.insert(bout.outcome());
            let records = outcome.people.clone();
            outcome.storing = outcome.counts.then(|| self.arcade.tasks.spawn(counts::add(self.arcade, records)));
            self.announce();
        }
    }

    /// A match's start and its end don't wait for the chores.
    fn announce(&mut self) {
        self.lobby.has_news = true;
        self.publish();
        self.tell();
    }

    /// Sends the news, and any snapshots that are owed.
    fn tell(&mut self) {
        let has_news =
            std::mem::take(&mut self.lobby.has_news) || !self.is_playing() && self.last_told.elapsed() > REMINDER;
        let marks = has_news.then(|| self.marks());
        if has_news {
            self.last_told = Instant::now();
        }
        for place in 0..self.lobby.members.len() {
            let news = marks.as_ref().map(|marks| self.summary(Some(&self.lobby.members[place].player), marks));
            let member = &mut self.lobby.members[place];
            let Some(line) = &mut member.line else { continue };
            if let Some(Ok(news)) = news.as_ref().map(serde_json::to_string) {
                line.send(news.into());
            }
            if let Some(bout) = &self.bout
                && member.wants_snapshot
                && member.next_snapshot <= Instant::now()
            {
                line.send(bout.leader.snapshot(member.seat).into());
                (member.wants_snapshot, member.next_snapshot) = (false, Instant::now() + BETWEEN_SNAPSHOTS);
            }
        }
    }

    /// Among everyone whom a summary names.
    fn marks(&self) -> Marks {
        let listed = self.lobby.members.iter().filter(|member| member.is_listed()).map(|member| &member.player);
        let played = self.last.iter().flat_map(|last| &last.people).map(|(player, _)| player);
        Marks::among(listed.chain(self.starter.owner()).chain(played))
    }

    fn summary(&self, reader: Option<&Player>, marks: &Marks) -> Summary {
        let (reading, owner, queue) = (Reading { reader, marks }, self.starter.owner(), self.starter.queue());
        let (start, under_way) = (queue.and_then(|queue| queue.starts_at), self.bout.as_ref().filter(|it| it.is_on()));
        let listed = self.lobby.members.iter().filter(|member| member.is_listed());
        Summary {
            room: self.id.clone(),
            version: crate::version::VERSION,
            owner: owner.map_or_else(String::new, Player::shown_name),
            owner_mark: owner.and_then(|owner| marks.of(owner)),
            is_owner_here: owner.is_some_and(|owner| self.lobby.has(owner)),
            is_yours: owner.is_some_and(|owner| reading.is_you(owner)),
            is_quick: queue.is_some(),
            starts_in_ms: start.map(|start| (start - Instant::now()).as_millis() as u64),
            is_playing: under_way.is_some(),
            rules: self.rulebook.rules.clone(),
            counts: under_way.map_or_else(|| self.rulebook.counts(), |bout| bout.counts),
            people: listed.map(|member| reading.person(member, self.starter.would_seat(&member.player))).collect(),
            last: self.last.as_ref().map(|last| reading.last_match(last)),
        }
    }
}
