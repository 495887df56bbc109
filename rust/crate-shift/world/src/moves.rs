//! What a player can ask for, and how a [`Command`] carries it.

use glam::Vec2;
use sim::{Command, Named};

sim::named! {
    /// As the arrow keys have them: up is away from the player.
    pub enum Way { Up, Down, Left, Right }
}

impl Way {
    /// In x and z.
    pub fn along(self) -> [i32; 2] {
        [[0, -1], [0, 1], [-1, 0], [1, 0]][self as usize]
    }

    pub fn vector(self) -> Vec2 {
        let [x, z] = self.along();
        Vec2::new(x as f32, z as f32)
    }

    pub fn nearest(vector: Vec2) -> Self {
        match (vector.x.abs() >= vector.y.abs(), vector.x + vector.y < 0.0) {
            (true, true) => Self::Left,
            (true, false) => Self::Right,
            (false, true) => Self::Up,
            (false, false) => Self::Down,
        }
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Step(Way),
    Turn(Way),
    Jump,
    Use,
}

/// A command's three buttons are one number: 0 for nothing, 1 to 4 for a step, and then these. Only a turn needs the
/// command's walk, so a move changes one tick of a replay.
const JUMP: u32 = 5;
const USE: u32 = 6;
const TURN: u32 = 7;

impl Move {
    pub fn of(command: Command) -> Option<Self> {
        match command.buttons() % 8 {
            0 => None,
            JUMP => Some(Self::Jump),
            USE => Some(Self::Use),
            TURN => Some(Self::Turn(Way::nearest(command.walk()))),
            step => Some(Self::Step(Way::ALL[step as usize - 1])),
        }
    }

    /// The walk and the buttons of its command.
    pub fn input(self) -> (Vec2, u32) {
        match self {
            Self::Step(way) => (Vec2::ZERO, way as u32 + 1),
            Self::Turn(way) => (way.vector(), TURN),
            Self::Jump => (Vec2::ZERO, JUMP),
            Self::Use => (Vec2::ZERO, USE),
        }
    }

    pub fn command(self) -> Command {
        let (walk, buttons) = self.input();
        Command::default().then(walk, buttons, 0)
    }
}

const QUEUED: usize = 8;

/// Moves that wait their turn. It holds about a second's worth, and takes no more.
#[derive(Clone, Copy, Default)]
pub struct Queue {
    moves: [Option<Move>; QUEUED],
    taken: usize,
}

impl Queue {
    pub fn push(&mut self, wanted: Move) {
        if let Some(free) = (self.taken..self.taken + QUEUED).find(|place| self.moves[place % QUEUED].is_none()) {
            self.moves[free % QUEUED] = Some(wanted);
        }
    }

    pub fn pop(&mut self) -> Option<Move> {
        let first = self.moves[self.taken % QUEUED].take();
        self.taken += usize::from(first.is_some());
        first
    }

    pub fn is_empty(&self) -> bool {
        self.moves[self.taken % QUEUED].is_none()
    }
}
