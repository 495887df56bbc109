//! Ways to play the first seat, all held to a person's limits.

use sim::{Command, Deal, Rng, Rules, Status};
use world::{Bot, Skill, World};

/// A person changes keys no more often than this, in ticks.
pub const PACE: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Still,
    CirclesTheRim,
    /// Runs at the middle and hammers the first button.
    Hammers,
    Like(Skill),
}

/// Holds the keyboard's keys, and acts on what it saw at least 200 ms before.
#[derive(Clone, Copy)]
pub struct Person {
    style: Style,
    bot: Bot,
    keys: Command,
    held_for: u32,
}

impl Person {
    pub fn new(style: Style, seed: u32) -> Self {
        let skill = if let Style::Like(skill) = style { skill as usize } else { 0 };
        Self { style, bot: Bot::new(skill, Rng::new(seed, 77)), keys: Command::keyed(2, 0), held_for: 0 }
    }

    /// Has other luck from now on.
    pub fn reseeded(self, seed: u32) -> Self {
        Self { bot: Self::new(self.style, seed).bot, ..self }
    }

    /// Call once a tick. Its first command starts the match.
    pub fn command(&mut self, world: &World) -> Command {
        let at = world.fighters[0].at;
        let toward = |way, buttons| {
            let ways = (0..8).map(|direction| Command::keyed(direction, buttons));
            ways.max_by(|a, b| a.walk().dot(way).total_cmp(&b.walk().dot(way))).unwrap()
        };
        let wanted = match self.style {
            Style::Like(_) => self.bot.command(world, 0),
            _ if self.held_for < PACE => self.keys,
            Style::Still => Command(0),
            Style::CirclesTheRim => toward(at.perp() + at * (world.next_radius - 1.5 - at.length()) * 0.5, 0),
            Style::Hammers => toward(-at, 1),
        };
        self.held_for += 1;
        if self.held_for > PACE && wanted != self.keys {
            (self.keys, self.held_for) = (wanted.carried_on(), 1);
            return wanted;
        }
        // A press comes when it is due, whatever the other hand is doing.
        Command(self.keys.0 | wanted.buttons() << Command::WALK_BITS)
    }

    /// Plays until it has won or is out.
    pub fn play(mut self, deal: &Deal) -> World {
        let mut world = World::new(deal);
        while world.status != Status::Over && world.fighters[0].is_in() {
            world.play(self.command(&world));
        }
        world
    }
}
