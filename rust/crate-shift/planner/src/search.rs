//! Looks some moves ahead, in a copy of the world that has only what a person could know.

use crate::judge::{Aim, judge};
use sim::{Named, Status};
use std::collections::{HashSet, VecDeque};
use world::{Move, Way, World};

/// A press, or a wait.
pub type Turn = Option<Move>;

/// What a turn costs, so that the shorter of two like plans wins.
const HASTE: i32 = 4;

/// Times are in ticks.
#[derive(Clone, Copy)]
pub struct Skill {
    /// From one press to the next, and the pause before each new plan.
    pub pace: u32,
    pub pause: u32,
    /// How long a mark takes to notice.
    pub reaction: u32,
    /// How many moves it looks ahead, and how many lines of play it keeps in mind.
    pub(crate) depth: usize,
    pub(crate) width: usize,
    pub(crate) aim: Aim,
}

pub struct Plan {
    turns: VecDeque<Turn>,
    /// What it should end up worth.
    worth: i32,
    begun: bool,
}

#[derive(Clone)]
struct Line {
    world: Box<World>,
    turns: Vec<Turn>,
    worth: i32,
}

/// The crane's mark is left out until it has been noticed.
fn as_seen(world: &World, skill: &Skill) -> Box<World> {
    let mut seen = Box::new(world.clone());
    if world.ticks < world.crane.marked_at + skill.reaction {
        seen.crane.due = u32::MAX;
    }
    seen
}

/// The crane stops after the drop that is known.
fn imagine(world: &mut World, turn: Turn, skill: &Skill) {
    let dealt = world.crane.dealt;
    for tick in 0..skill.pace {
        world.step(turn.filter(|_| tick == 0));
        if world.crane.dealt != dealt {
            world.crane.due = u32::MAX;
        }
    }
}

/// Leaves out what would plainly do nothing.
fn choices(world: &World) -> Vec<Turn> {
    let mut turns = vec![None, Some(Move::Jump)];
    for &way in Way::ALL.iter().filter(|way| world.depot.depth > 1 || way.is_sideways()) {
        let is_object = world.depot[world.beside(way)].thing.is_object();
        turns.push(Some(Move::Step(way)));
        turns.extend(
            (is_object && world.would_push(way) && way != world.worker.facing).then_some(Some(Move::Turn(way))),
        );
    }
    turns.extend((!world.worker.tool.is_nothing()).then_some(Some(Move::Use)));
    turns
}

impl Plan {
    pub fn find(world: &World, skill: &Skill) -> Self {
        let mut lines = vec![Line { world: as_seen(world, skill), turns: Vec::new(), worth: 0 }];
        let (mut best, mut seen) = ((i32::MIN, i32::MIN, vec![None]), HashSet::new());
        for depth in 0..skill.depth {
            let mut next = Vec::new();
            for line in lines.iter().filter(|line| line.world.status != Status::Over) {
                for turn in choices(&line.world) {
                    let mut world = line.world.clone();
                    imagine(&mut world, turn, skill);
                    let (worth, look) = judge(&world, skill.aim);
                    if seen.insert((look, world.worker.lives)) || turn.is_none() {
                        next.push(Line { world, turns: [&line.turns[..], &[turn]].concat(), worth });
                    }
                }
            }
            next.sort_by_key(|line| -line.worth);
            next.truncate(skill.width);
            if let Some(line) = next.first().filter(|line| line.worth - HASTE * depth as i32 > best.0) {
                best = (line.worth - HASTE * depth as i32, line.worth, line.turns.clone());
            }
            lines = next;
        }
        Self { turns: best.2.into(), worth: best.1, begun: false }
    }

    /// The next turn, unless what has come to light since has spoilt the plan.
    pub fn next(&mut self, world: &World, skill: &Skill) -> Option<Turn> {
        /// New drops make any position look a little worse.
        const SLACK: i32 = 250;
        if std::mem::replace(&mut self.begun, true) {
            let mut end = as_seen(world, skill);
            self.turns.iter().for_each(|&turn| imagine(&mut end, turn, skill));
            if world.status == Status::Over || judge(&end, skill.aim).0 < self.worth - SLACK {
                return None;
            }
        }
        self.turns.pop_front()
    }
}
