//! The server's end. It plays the one true world, and says what it played.

use crate::seat::Seat;
use crate::state::State;
use crate::wire::{self, BY_BOT, CHECKSUM, NUDGE, STOP, TICK, word};
use sim::{Command, Status};
use world::{Action, SEATS, Setting, Settings, Tally, World};

/// A message holds this many ticks. It is sent when the first of them is due. Nearly all of a server's work is in
/// sending, so with half as many, a hundred rooms leave two cores no time for anything else.
pub const BEAT_TICKS: u32 = 4;
const CHECKSUM_TICKS: u32 = 12 * BEAT_TICKS;

/// What a person did in a match. What their bot did for them isn't in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub won: bool,
    pub knockouts: u32,
    pub times_picked: u32,
    pub turns_survived: u32,
}

pub struct Leader {
    state: State,
    number: u8,
    names: Vec<String>,
    seats: Vec<Seat>,
    records: Vec<Record>,
    /// The host's words, for the next beat.
    orders: Vec<u32>,
}

fn line_of(name: &str) -> String {
    name.replace('\n', " ") + "\n"
}

impl Leader {
    /// The people take the first seats, of which there are ten. `number` tells the match from the one before.
    /// `first_turn` is any [`world::fixed_turn`].
    pub fn start(number: u8, seed: u32, mut settings: Settings, names: &[&str], first_turn: Option<Command>) -> Self {
        let names = &names[..names.len().min(SEATS)];
        settings.set(Setting::People as usize, names.len() as u16 * 100);
        let mut state = State::new(&World::with(seed, &settings));
        first_turn.inspect(|turn| state.obey(turn.0));
        state.world.start();
        Self {
            state,
            number,
            names: names.iter().map(|name| line_of(name)).collect(),
            seats: names.iter().map(|_| Seat::default()).collect(),
            records: vec![Record::default(); names.len()],
            orders: Vec::new(),
        }
    }

    pub fn world(&self) -> &World {
        &self.state.world
    }

    pub fn is_over(&self) -> bool {
        self.state.world.status == Status::Over
    }

    /// By seat.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Takes one of a follower's inputs. Any word is safe.
    pub fn hear(&mut self, seat: usize, input: u32) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.hear(input, self.state.tick + 1);
        }
    }

    /// A follower learns of it from its next snapshot.
    pub fn rename(&mut self, seat: usize, name: &str) {
        self.names[seat] = line_of(name);
    }

    pub fn stop(&mut self) {
        self.orders.push(word(STOP, 0));
    }

    /// Takes a [`world::fixed_turn`].
    pub fn fix_turn(&mut self, turn: Command) {
        self.orders.push(turn.0);
    }

    /// The next beat may play all the rest of the match, and so take a while.
    pub fn will_skip(&self) -> bool {
        self.are_all_out() && self.seats.iter().any(Seat::has_a_press)
    }

    fn are_all_out(&self) -> bool {
        self.state.world.fighters[..self.seats.len()].iter().all(|fighter| !fighter.is_in())
    }

    /// Plays the next ticks, and gives the message for every follower.
    pub fn beat(&mut self) -> Vec<u32> {
        let mut words = std::mem::take(&mut self.orders);
        words.iter().for_each(|&order| self.state.obey(order));
        for _ in 0..BEAT_TICKS {
            let tick = self.state.tick + 1;
            words.extend((0..self.seats.len()).filter_map(|seat| self.take_input(seat, tick)));
            self.step();
            words.push(word(TICK, tick));
        }
        if self.is_over() || self.state.tick.is_multiple_of(CHECKSUM_TICKS) {
            words.push(word(CHECKSUM, self.state.world.checksum()));
        }
        words
    }

    /// A word to add to one follower's beat, if its clock needs it.
    pub fn nudge(&mut self, seat: usize) -> Option<u32> {
        self.seats.get_mut(seat)?.nudge(self.state.tick).map(|ticks| word(NUDGE, u32::from(ticks as u16)))
    }

    /// The message that brings a follower up to the last beat. With no seat, it watches.
    pub fn snapshot(&self, seat: Option<usize>) -> Vec<u8> {
        let State { tick, commands, world } = &self.state;
        let mut words = vec![wire::header(self.number, seat.unwrap_or(SEATS), State::WORDS), world.checksum(), *tick];
        words.extend(commands.map(|command| command.0));
        words.extend(world.snapshot());
        let mut bytes = wire::to_bytes(&words);
        bytes.extend(self.names.concat().bytes());
        bytes.resize(bytes.len().next_multiple_of(4), b'\n');
        bytes
    }

    /// Gives the seat's word, if it has changed.
    fn take_input(&mut self, seat: usize, tick: u32) -> Option<u32> {
        let (standing, fighter) = (self.state.commands[seat], &self.state.world.fighters[seat]);
        let (mut command, is_present) = (self.seats[seat].take(tick, standing), self.seats[seat].is_present(tick));
        // Nobody may skip the end of a match that a dropped player could still come back to.
        if !fighter.is_in() && !self.are_all_out() {
            command.0 &= !(1 << (Command::WALK_BITS + Action::Leap as u32));
        }
        let news = word(seat, if is_present { command.0 } else { BY_BOT });
        let old = word(seat, if fighter.is_person { standing.0 } else { BY_BOT });
        (news != old).then_some(news).inspect(|&news| self.state.obey(news))
    }

    fn step(&mut self) {
        let before = self.state.world.fighters.map(|fighter| fighter.tally);
        // The first wheel was spun before any tick.
        let is_first = self.state.tick == 0;
        self.state.step();
        let world = &self.state.world;
        for (seat, record) in self.records.iter_mut().enumerate().filter(|(seat, _)| world.fighters[*seat].is_person) {
            let Tally { knockouts, times_picked, turns_survived } = world.fighters[seat].tally;
            record.won = world.has_won(seat);
            record.knockouts += knockouts - before[seat].knockouts;
            record.times_picked += times_picked - if is_first { 0 } else { before[seat].times_picked };
            record.turns_survived += turns_survived - before[seat].turns_survived;
        }
    }
}
