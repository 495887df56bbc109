//! One character's go at a round, the player's or a ghost's. Each has a world and a picture to itself.

use crate::Game;
use sim::{Bits, Command, Deal, Replay, Rules, Status};

#[repr(C)]
pub struct Run<G: Game> {
    /// How many of the replay's commands have been played back.
    played: usize,
    pub world: G::World,
    pub game: G,
    pub replay: Replay<G::World>,
}

impl<G: Game> Run<G> {
    pub(crate) fn new(deal: &Deal, last: Option<&G>) -> Self {
        let world = G::World::new(deal);
        Self { played: 0, game: G::new(&world, last), world, replay: Replay::new(deal) }
    }

    /// Takes a replay to play back, under the rules that it was recorded by.
    pub(crate) fn take(&mut self, replay: &Replay<G::World>) {
        self.replay.clone_from(replay);
        self.world.go_back(replay.age());
    }

    pub(crate) fn play(&mut self, command: Command) -> Bits<G::Cue> {
        if !self.game.follow(&mut self.world, command) {
            self.world.play(command);
        }
        self.game.observe(&self.world)
    }

    /// Gives the world a command of any lane but the player's, and records it.
    pub fn order(&mut self, order: Command) {
        if order.lane() != 0 && self.world.status() != Status::Over {
            self.world.play(order);
            self.replay.push(order);
        }
    }

    /// Sends what has changed of each other seat's input.
    pub(crate) fn play_local_seats(&mut self) {
        let tick = self.replay.commands().len();
        for seat in 0..self.game.local_seats().len() {
            if let Some(command) = self.game.local_seats()[seat].next_command(tick) {
                self.order(command.in_lane(seat + 1));
            }
        }
    }

    /// Plays the replay's next tick. With none left, or if told to `stop`, the round ends as it stands.
    pub(crate) fn play_back(&mut self, stop: bool) -> Bits<G::Cue> {
        let mut command = self.replay.commands().get(self.played).copied();
        while let Some(order) = command.filter(|command| G::World::HAS_LANES && command.lane() != 0) {
            self.world.play(order);
            self.played += 1;
            command = self.replay.commands().get(self.played).copied();
        }
        if stop || command.is_none() {
            self.world.abandon();
        }
        self.played += 1;
        self.play(command.unwrap_or_default())
    }
}
