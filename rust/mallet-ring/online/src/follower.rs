//! A client's end. It keeps the world that the leader has confirmed, and a guess that is a round trip ahead of that, so
//! that the player's input shows at once and still reaches the leader in time.

use crate::state::State;
use crate::wire::{self, ASK, CHECKSUM, NUDGE, SNAPSHOT, TICK, VERSION, command_of, tick_of};
use glam::Vec2;
use sim::{Command, Named, Status};
use world::{Cue, SEATS, Stage, World};

/// The guess stops this many ticks ahead, and waits.
const MOST_AHEAD: u32 = 64;
/// An input is sent this often even if it is no news, so that the leader knows of the player and their clock. It is
/// odd, so that it falls on each tick of a beat in turn.
const REMINDER_TICKS: u32 = 17;
/// A cue that comes again within this many ticks is the same one, guessed anew.
const ECHO_TICKS: u32 = 30;
/// What is left of a correction after each tick.
const EASING: f32 = 0.88;
/// More words than the longest frame has ticks.
const OUTBOX: usize = 32;

pub struct Follower {
    /// The player is at the controls. Otherwise no input is sent, and their bot soon takes over.
    pub is_steered: bool,
    heard: usize,
    /// How many words of the outbox have been said, and how many it has.
    said: usize,
    to_say: usize,
    view: Option<View>,
    outbox: [u32; OUTBOX],
    inbox: [u32; State::WORDS],
}

#[repr(C)]
struct View {
    seat: usize,
    /// The confirmed world has drifted or missed a tick, and stands still until a snapshot comes.
    is_lost: bool,
    waited: u32,
    /// How far each toy is shown from where it is, on the ground and upward.
    errors: [(Vec2, f32); SEATS],
    cues: Echoes,
    /// The player's own, each at its tick's place.
    inputs: [u32; MOST_AHEAD as usize],
    guess: State,
    confirmed: State,
}

/// Lets each cue through once, however often its tick is played. The last of each list is the world's own.
struct Echoes {
    fresh: [u32; SEATS + 1],
    quiet_until: [[u32; Cue::ALL.len()]; SEATS + 1],
}

impl Echoes {
    fn note(&mut self, State { world, tick, .. }: &State) {
        for (seat, (fresh, quiet_until)) in self.fresh.iter_mut().zip(&mut self.quiet_until).enumerate() {
            let cues = world.fighters.get(seat).map_or(world.cues, |fighter| fighter.cues);
            for (bit, until) in quiet_until.iter_mut().enumerate() {
                if cues.0 >> bit & 1 == 1 && *tick > *until {
                    (*fresh, *until) = (*fresh | 1 << bit, tick + ECHO_TICKS);
                }
            }
        }
    }
}

impl Default for Follower {
    fn default() -> Self {
        Self {
            is_steered: false,
            heard: 0,
            said: 0,
            to_say: 0,
            view: None,
            outbox: [0; OUTBOX],
            inbox: [0; State::WORDS],
        }
    }
}

impl Follower {
    /// Takes the next word of a message.
    pub fn hear(&mut self, word: u32) {
        if let Some(place) = self.inbox.get_mut(self.heard) {
            *place = word;
        }
        self.heard += 1;
    }

    /// Acts on the message, and says whether it was sound. The first snapshot sets the scene in `shown`.
    pub fn receive(&mut self, shown: &mut World) -> bool {
        let length = core::mem::take(&mut self.heard);
        if Command(self.inbox[0]).lane() == SNAPSHOT {
            return length == State::WORDS && self.restore(shown);
        }
        let Some(words) = self.inbox.get(..length) else { return false };
        if !self.view.as_mut().is_some_and(|view| view.confirm(words)) {
            self.send(ASK);
        }
        true
    }

    /// The next word for the leader, or 0 for none.
    pub fn say(&mut self) -> u32 {
        if self.said == self.to_say {
            return 0;
        }
        self.said += 1;
        self.outbox[self.said % OUTBOX]
    }

    fn send(&mut self, word: u32) {
        self.to_say += 1;
        self.outbox[self.to_say % OUTBOX] = word;
    }

    fn restore(&mut self, shown: &mut World) -> bool {
        let (header, state) = (self.inbox[0], &mut State::new(shown));
        state.tick = self.inbox[2];
        state.commands.iter_mut().zip(&self.inbox[3..]).for_each(|(command, &word)| *command = Command(word));
        state.world.trade(self.inbox.last_chunk_mut().unwrap());
        if header >> 24 & 15 != VERSION || state.world.checksum() != self.inbox[1] {
            return false;
        }
        if let Some(view) = &mut self.view {
            (view.confirmed, view.is_lost) = (*state, false);
            view.guess_again(0);
        } else {
            let view = self.view.insert(View {
                seat: header as usize >> 12 & 15,
                is_lost: false,
                waited: 0,
                errors: [(Vec2::ZERO, 0.0); SEATS],
                cues: Echoes { fresh: [0; SEATS + 1], quiet_until: [[0; Cue::ALL.len()]; SEATS + 1] },
                inputs: [0; MOST_AHEAD as usize],
                guess: *state,
                confirmed: *state,
            });
            view.guess_again(0);
            view.show(shown);
            // So that the next tick starts the round.
            shown.status = Status::Waiting;
        }
        true
    }

    /// Plays a tick of the guess, and puts it in `shown`. Gives false if no match is followed.
    pub fn tick(&mut self, shown: &mut World, command: Command) -> bool {
        let Some(view) = &mut self.view else { return false };
        let (tick, mut news) = (view.guess.tick + 1, 0);
        if view.confirmed.world.status == Status::Over {
            // Nothing is left to guess.
        } else if tick >= view.confirmed.tick + MOST_AHEAD {
            // What was missed may be the end of the match, after which the leader says nothing unasked.
            view.waited += 1;
            news = if view.waited.is_multiple_of(MOST_AHEAD) { ASK } else { 0 };
        } else {
            if let Some(&standing) = view.guess.commands.get(view.seat)
                && self.is_steered
            {
                let input = wire::input(tick, command);
                view.inputs[(tick % MOST_AHEAD) as usize] = input;
                news = if command != standing || tick.is_multiple_of(REMINDER_TICKS) { input } else { 0 };
            }
            view.guess_on();
        }
        view.show(shown);
        if news != 0 {
            self.send(news);
        }
        true
    }

    /// The match has ended, but not by its rules.
    pub fn is_stopped(&self) -> bool {
        let world = self.view.as_ref().map(|view| &view.confirmed.world);
        world.is_some_and(|world| world.status == Status::Over && world.stage != Stage::Over)
    }

    /// The world as the leader has confirmed it, and its tick.
    pub fn confirmed(&mut self) -> Option<(&mut World, u32)> {
        self.view.as_mut().map(|view| (&mut view.confirmed.world, view.confirmed.tick))
    }
}

impl View {
    /// Says whether it is still in step with the leader.
    fn confirm(&mut self, words: &[u32]) -> bool {
        let mut nudge = 0;
        for &word in words {
            match Command(word).lane() {
                _ if self.is_lost => {}
                TICK => {
                    self.is_lost = word != wire::word(TICK, self.confirmed.tick + 1);
                    if !self.is_lost {
                        self.confirmed.step();
                        self.cues.note(&self.confirmed);
                    }
                }
                CHECKSUM => self.is_lost = word != wire::word(CHECKSUM, self.confirmed.world.checksum()),
                NUDGE => nudge = word as i16,
                _ => self.confirmed.obey(word),
            }
        }
        if !self.is_lost {
            self.guess_again(nudge.into());
        }
        !self.is_lost
    }

    /// Plays from the confirmed world to the present, and keeps each toy where it was shown.
    fn guess_again(&mut self, nudge: i32) {
        let now = self.guess.tick.saturating_add_signed(nudge).min(self.confirmed.tick + MOST_AHEAD - 1);
        self.add_errors(1.0);
        self.guess = self.confirmed;
        self.guess.world.is_guess = true;
        while self.guess.tick < now {
            self.guess_on();
        }
        self.add_errors(-1.0);
    }

    fn add_errors(&mut self, sign: f32) {
        for ((aside, above), fighter) in self.errors.iter_mut().zip(&self.guess.world.fighters) {
            *aside += fighter.at * sign;
            *above += fighter.y * sign;
        }
    }

    /// The others are taken to go on as they were.
    fn guess_on(&mut self) {
        let tick = self.guess.tick + 1;
        let input = self.inputs[(tick % MOST_AHEAD) as usize];
        if tick_of(input) == tick {
            self.guess.obey(wire::word(self.seat, command_of(input).0));
        }
        self.guess.step();
        self.cues.note(&self.guess);
    }

    fn show(&mut self, shown: &mut World) {
        *shown = self.guess.world;
        shown.cues.0 = core::mem::take(&mut self.cues.fresh[SEATS]);
        for (seat, (fighter, (aside, above))) in shown.fighters.iter_mut().zip(&mut self.errors).enumerate() {
            (*aside, *above) = (*aside * EASING, *above * EASING);
            (fighter.at, fighter.y) = (fighter.at + *aside, fighter.y + *above);
            (fighter.is_remote, fighter.is_person) = (fighter.is_person && seat != self.seat, seat == self.seat);
            fighter.cues.0 = core::mem::take(&mut self.cues.fresh[seat]);
        }
    }
}
