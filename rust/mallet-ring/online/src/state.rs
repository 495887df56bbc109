//! A match as both ends hold it. The leader's words change it in the same way at each.

use crate::wire::{BY_BOT, STOP, command_of};
use sim::{Command, Rules};
use world::{SEATS, World};

#[derive(Clone, Copy)]
pub struct State {
    /// How many have been played.
    pub tick: u32,
    /// What each seat goes on doing.
    pub commands: [Command; SEATS],
    pub world: World,
}

impl State {
    /// A snapshot has its header, the checksum, the tick and each seat's command, and then the world.
    pub const BEFORE_WORLD: usize = 3 + SEATS;
    pub const WORDS: usize = Self::BEFORE_WORLD + World::WORDS;

    pub fn new(world: &World) -> Self {
        Self { tick: 0, commands: [Command(0); SEATS], world: *world }
    }

    /// Takes a seat's input, a stop or a fixed turn.
    pub fn obey(&mut self, word: u32) {
        match Command(word).lane() {
            seat @ ..SEATS => {
                self.commands[seat] = command_of(word);
                self.world.fighters[seat].is_person = word & BY_BOT == 0;
            }
            STOP => self.world.abandon(),
            _ => self.world.play(Command(word)),
        }
    }

    pub fn step(&mut self) {
        self.tick += 1;
        self.world.step(&self.commands);
        self.commands.iter_mut().for_each(|command| *command = command.carried_on());
    }
}
