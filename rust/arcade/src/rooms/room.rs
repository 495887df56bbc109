//! One room's task: its clock, its match and its orders.

use super::counts;
use super::door::{Activity, Event, Inside};
use super::line::Farewell;
use super::lobby::{Lobby, Summary};
use super::orders::{Order, settings_of, turn_of};
use crate::arcade::Shared;
use crate::players::Player;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::body::Bytes;
use axum::extract::ws::Message;
use online::wire::{self, ASK};
use online::{BEAT_TICKS, Leader};
use serde_json::{Map, Value};
use sim::{Command, TICK_MS};
use std::time::Duration;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval};
use world::{SEATS, Settings, Stage};

const BEAT: Duration = Duration::from_millis((BEAT_TICKS * TICK_MS) as u64);
/// A room that is later than this, as after the machine has slept, goes on from where it was and doesn't catch up.
const LOST_TIME: Duration = Duration::from_secs(1);
/// News is gathered for this long, so that no amount of coming and going floods anyone.
const CHORES: Duration = Duration::from_millis(250);
/// A page can't see pings, so between matches the news is repeated, to show that the line is alive.
const REMINDER: Duration = Duration::from_secs(2);
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(1200);
const EMPTY_FOR: Duration = Duration::from_secs(300);

pub struct Room {
    arcade: Shared,
    id: String,
    owner: Player,
    lobby: Lobby,
    rules: Map<String, Value>,
    settings: Settings,
    first_turn: Option<Command>,
    /// The match under way, or else the last, whose end a dropped player may still ask for.
    leader: Option<Box<Leader>>,
    seated: Vec<Player>,
    /// Counts matches, from any number, so that a page can tell one from the next and from another room's.
    number: u8,
    beats: Interval,
    last_told: Instant,
}

impl Room {
    pub fn new(arcade: Shared, id: String, owner: Player) -> Self {
        Self {
            arcade,
            id,
            owner,
            lobby: Lobby::default(),
            rules: Map::new(),
            settings: Settings::DEFAULT,
            first_turn: None,
            leader: None,
            seated: Vec::new(),
            number: random::number() as u8,
            beats: interval(BEAT),
            last_told: Instant::now(),
        }
    }

    pub async fn run(mut self, Inside { mut events, activity, closing }: Inside) {
        let (mut chores, mut last_visit) = (interval(CHORES), Instant::now());
        chores.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while last_visit.elapsed() < EMPTY_FOR && !closing.is_cancelled() {
            let is_playing = self.is_playing();
            tokio::select! {
                biased;
                due = self.beats.tick(), if is_playing => {
                    if due.elapsed() > LOST_TIME {
                        self.beats.reset();
                    }
                    for _ in 0..events.len() {
                        events.try_recv().into_iter().for_each(|event| self.handle(event));
                    }
                    self.beat();
                }
                _ = chores.tick() => {
                    let people = self.lobby.sweep();
                    if people > 0 {
                        last_visit = Instant::now();
                    }
                    activity.send_replace(Activity { is_playing, people, last_visit });
                    self.tell();
                }
                Some(event) = events.recv() => {
                    if matches!(event, Event::Joined(..)) {
                        // It must not be taken for empty until the next chores.
                        activity.send_modify(|activity| activity.people += 1);
                    }
                    self.handle(event);
                }
            }
        }
        self.lobby.members.into_iter().for_each(|member| member.dismiss(Farewell::Closed));
    }

    fn is_playing(&self) -> bool {
        self.leader.as_ref().is_some_and(|leader| !leader.is_over())
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Joined(player, line) => {
                if player.is(&self.owner) {
                    self.owner = player.clone();
                }
                let is_playing = self.is_playing();
                self.lobby.admit(player, line, is_playing);
            }
            Event::Said { line, words } => {
                let (Some(member), Some(leader)) = (self.lobby.on_line(line), &mut self.leader) else { return };
                for word in words {
                    match word {
                        ASK => member.wants_snapshot = true,
                        input => leader.hear(member.seat.unwrap_or(SEATS), input),
                    }
                }
            }
            Event::Request { order, reader, reply } => {
                let done = order.map_or(Ok(()), |order| self.obey(order));
                let _ = reply.send(done.map(|()| self.summary(reader.as_ref())));
            }
        }
    }

    fn obey(&mut self, order: Order) -> Answer<()> {
        let bad = |why| Reason::BadRequest.because(why);
        match (order, self.leader.as_mut().filter(|leader| !leader.is_over())) {
            (Order::Start { rules }, None) => {
                rules.map_or(Ok(()), |rules| self.obey(Order::Rules { rules }))?;
                self.start()?;
            }
            (Order::Start { .. }, Some(_)) => return Err(Reason::WrongStage.because("A match is under way.")),
            (Order::Stop {}, Some(leader)) => leader.stop(),
            (Order::Stop {}, None) => return Err(Reason::WrongStage.because("No match is under way.")),
            (Order::Rules { rules }, _) => {
                (self.settings, self.rules) = (settings_of(&rules).map_err(bad)?, rules);
                self.lobby.has_news = true;
            }
            (Order::NextTurn { hunters, effects }, leader) => {
                let turn = turn_of(&hunters.unwrap_or_default(), effects.as_deref()).map_err(bad)?;
                match leader {
                    Some(leader) => leader.fix_turn(turn),
                    None => self.first_turn = Some(turn),
                }
            }
        }
        Ok(())
    }

    fn start(&mut self) -> Answer<()> {
        if self.lobby.sweep() == 0 {
            return Err(Reason::NobodyHere.because("Nobody is in the room."));
        }
        self.seated = self.lobby.take_seats();
        self.number = self.number.wrapping_add(1);
        let names: Vec<_> = self.seated.iter().map(|player| player.name.as_str()).collect();
        let leader = Leader::start(self.number, random::number(), self.settings, &names, self.first_turn.take());
        self.leader = Some(Box::new(leader));
        self.beats.reset();
        self.lobby.has_news = true;
        self.tell();
        Ok(())
    }

    fn beat(&mut self) {
        let Some(leader) = &mut self.leader else { return };
        let words = if leader.will_skip() { tokio::task::block_in_place(|| leader.beat()) } else { leader.beat() };
        let common = Bytes::from(wire::to_bytes(&words));
        for member in &mut self.lobby.members {
            let nudge = member.seat.and_then(|seat| leader.nudge(seat));
            let bytes =
                nudge.map_or_else(|| common.clone(), |nudge| [&common[..], &nudge.to_le_bytes()].concat().into());
            member.line.iter_mut().for_each(|line| line.send(Message::Binary(bytes.clone())));
        }
        // One that was stopped short counts for nothing.
        if leader.world().stage == Stage::Over {
            let records = self.seated.iter().map(|player| player.id.clone()).zip(leader.records().iter().copied());
            self.arcade.tasks.spawn(counts::add(self.arcade, records.collect()));
        }
        if !self.is_playing() {
            self.lobby.has_news = true;
            self.tell();
        }
    }

    /// Sends the news, and any snapshots that are owed.
    fn tell(&mut self) {
        let has_news =
            std::mem::take(&mut self.lobby.has_news) || !self.is_playing() && self.last_told.elapsed() > REMINDER;
        if has_news {
            self.last_told = Instant::now();
        }
        for place in 0..self.lobby.members.len() {
            let news = has_news.then(|| self.summary(Some(&self.lobby.members[place].player)));
            let member = &mut self.lobby.members[place];
            let Some(line) = &mut member.line else { continue };
            if let Some(Ok(news)) = news.as_ref().map(serde_json::to_string) {
                line.send(news.into());
            }
            if let Some(leader) = &self.leader
                && member.wants_snapshot
                && member.next_snapshot <= Instant::now()
            {
                line.send(leader.snapshot(member.seat).into());
                (member.wants_snapshot, member.next_snapshot) = (false, Instant::now() + BETWEEN_SNAPSHOTS);
            }
        }
    }

    fn summary(&self, reader: Option<&Player>) -> Summary {
        Summary {
            room: self.id.clone(),
            owner: self.owner.name.clone(),
            is_owner_here: self.lobby.has(&self.owner),
            is_yours: reader.is_some_and(|reader| reader.is(&self.owner)),
            is_playing: self.is_playing(),
            rules: self.rules.clone(),
            people: self.lobby.people(reader),
        }
    }
}
