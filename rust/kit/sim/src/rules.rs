//! What a game's world fills in, so that the kit can play it, record it and check it.

use crate::length::Length;
use crate::{Command, Status};

/// All that decides a round, apart from the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deal {
    pub seed: u32,
    /// 1..=level_count, or 0 for a random-mode round.
    pub level: u32,
    /// Under 1,024.
    pub level_count: u32,
    /// Which character plays.
    pub variant: usize,
    /// Which of the game's editions. 0 is the classic one.
    pub edition: u32,
}

impl Deal {
    /// Whether the two give one round, whoever plays it.
    pub fn is_same_round(&self, other: &Self) -> bool {
        (self.seed, self.level, self.edition) == (other.seed, other.level, other.edition)
            && (self.level == 0 || self.level_count == other.level_count)
    }
}

/// How a round stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    /// The seed that the round was laid out from.
    pub block: u32,
    pub ticks_played: u32,
    pub ticks_left: u32,
    pub score: u32,
    /// The part of the score that came from the time left.
    pub time_bonus: u32,
    /// How much of the goal is done.
    pub done: u32,
    pub goal: u32,
}

impl Standing {
    pub fn won(&self) -> bool {
        self.done >= self.goal
    }

    /// A level must be won. A random-mode round needs only some of its goal.
    pub fn is_complete(&self, deal: &Deal) -> bool {
        self.won() || deal.level == 0 && self.done > 0
    }
}

/// A world. Once released, all that its play depends on is frozen, since replays of it are out there.
pub trait Rules {
    /// The game's name, as in its folder's.
    const GAME: &'static str;
    /// From 1, and under 64. A change that makes any replay play differently needs the next, and [`Self::go_back`].
    const VERSION: u32 = 1;
    /// How many characters there are, and the editions' names: at most 16 of each.
    const VARIANTS: usize = 1;
    const EDITIONS: &'static [&'static str] = &["classic"];
    /// How many of a command's [buttons](Command::buttons) it reads.
    const BUTTONS: u32;
    /// It takes commands in other [lanes](Command::lane) too, and its replays hold them.
    const HAS_LANES: bool = false;
    /// Its longest round: a [`Minute`](crate::replay::Minute), or [`UpTo`](crate::replay::UpTo) more.
    type Length: Length;

    fn new(deal: &Deal) -> Self;

    /// Has a new world keep to the rules as they were so many versions ago, for a replay that was recorded then.
    fn go_back(&mut self, _versions: u32) {}

    /// Which of the editions a deal gives, in a game whose levels choose their own.
    fn edition(deal: &Deal) -> usize {
        deal.edition as usize
    }

    /// Plays one tick. Every command is legal. One that leaves the round waiting, or finds it over, changes nothing.
    fn play(&mut self, command: Command);

    fn status(&self) -> Status;

    /// Ends the round as it stands.
    fn abandon(&mut self);

    fn standing(&self) -> Standing;
}
