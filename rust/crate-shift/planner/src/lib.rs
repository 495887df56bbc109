//! Players of Crate Shift. Each is held to a person's limits: it presses a few times a second, takes time to notice a
//! mark, knows nothing of the drops after that one, and reaches the world only through commands.

mod judge;
mod search;

use judge::Aim;
pub use search::Skill;
use search::{Plan, Turn};
use sim::replay::Length;
use sim::{Command, Deal, Named, Replay, Rng, Rules, Status};
use world::{Move, Setup, Way, World};

#[derive(Clone, Copy)]
pub enum Player {
    /// One move, over and over, four times a second. With none, it starts the clock and stands still.
    Repeater(Option<Move>),
    /// Any move, about three times a second.
    Careless,
    Thinker(Skill),
}

/// Keeps out from under things, and does nothing else.
pub const DODGER: Player =
    Player::Thinker(Skill { pace: 30, pause: 0, reaction: 30, depth: 3, width: 8, aim: Aim::Survive });
pub const DECENT: Player =
    Player::Thinker(Skill { pace: 35, pause: 120, reaction: 40, depth: 4, width: 8, aim: Aim::Clear });
const BEST: Skill = Skill { pace: 25, pause: 0, reaction: 30, depth: 10, width: 24, aim: Aim::Clear };
pub const PLANNER: Player = Player::Thinker(BEST);

/// How often the planner may try a level.
const TRIES: u32 = 5;

/// A round and the commands that it has been given.
pub struct Run {
    pub world: World,
    pub commands: Vec<Command>,
}

impl Run {
    /// `deal` must be the one that gives its setup.
    pub fn replay(&self, deal: &Deal) -> String {
        let (mut replay, mut text) = (Replay::<World>::new(deal), <World as Rules>::Length::NO_TEXT);
        self.commands.iter().for_each(|&command| replay.push(command));
        let length = replay.write(&mut text);
        String::from_utf8_lossy(&text[..length]).into_owned()
    }

    fn is_over(&self) -> bool {
        self.world.status == Status::Over
    }

    /// A press, or none, and the ticks until the next.
    fn take(&mut self, turn: Turn, ticks: u32) {
        for tick in 0..ticks {
            let command = turn.filter(|_| tick == 0).map_or(Command(0), Move::command);
            if !self.is_over() {
                self.world.play(command);
                self.commands.push(command);
            }
        }
    }

    /// Makes a plan, and keeps to it for as long as it still looks good. In a lesson, it does as the screen says.
    fn think(&mut self, skill: &Skill) {
        if self.world.setup.waits && skill.aim == Aim::Clear {
            return self.take(self.world.advice(), skill.pace);
        }
        let mut plan = Plan::find(&self.world, skill);
        let mut acted = false;
        while let Some(turn) = plan.next(&self.world, skill) {
            acted |= turn.is_some();
            self.take(turn, skill.pace);
        }
        // Nobody stops to think under a falling crate.
        if acted && !self.world.is_dangerous(self.world.worker.at) {
            self.take(None, skill.pause);
        }
    }
}

impl Player {
    pub fn play(self, setup: Setup) -> Run {
        let mut run = Run { world: World::from_setup(setup), commands: Vec::new() };
        let rng = &mut Rng::new(setup.block, 9);
        run.take(Some(Move::Turn(run.world.worker.facing)), 30);
        while !run.is_over() {
            match self {
                Self::Repeater(turn) => run.take(turn, 25),
                Self::Careless => {
                    let way = Way::ALL[rng.below(4) as usize];
                    let moves = [Move::Step(way), Move::Step(way), Move::Step(way), Move::Jump, Move::Use];
                    run.take(Some(moves[rng.below(5) as usize]), 20 + rng.below(30));
                }
                Self::Thinker(skill) => run.think(&skill),
            }
        }
        run
    }
}

/// The planner's first win of a level, and which try that was. Each is a little slower, which is enough to play it another way.
pub fn prove(setup: Setup) -> Option<(Run, u32)> {
    let attempt = |earlier| (Player::Thinker(Skill { pace: BEST.pace + earlier, ..BEST }).play(setup), earlier + 1);
    (0..TRIES).map(attempt).find(|(run, _)| run.world.is_won())
}

/// Does a job for each item, on every core.
pub fn for_each<Item: Sync, Found: Send>(items: &[Item], job: impl Fn(&Item) -> Found + Sync) -> Vec<Found> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let share = |items: &[Item]| items.iter().map(&job).collect::<Vec<_>>();
        let workers: Vec<_> =
            items.chunks(items.len().div_ceil(cores)).map(|items| scope.spawn(move || share(items))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

/// Every setup that a level can have, whatever the seed and the count of levels.
pub fn every_level() -> Vec<Setup> {
    (0..world::VARIANTS).flat_map(|variant| (0..world::STAGES).map(move |stage| Setup::level(stage, variant))).collect()
}
