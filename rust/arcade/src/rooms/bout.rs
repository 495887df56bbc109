//! One match as its room knows it: who sat where, whether it counts, and how it ended.

use super::orders::Authority;
use crate::players::Player;
use online::{Leader, Record};
use tokio::task::JoinHandle;
use world::{SEATS, Stage};

pub struct Bout {
    /// From 1 in each room.
    pub number: u32,
    pub leader: Box<Leader>,
    /// By seat.
    pub seated: Vec<Player>,
    pub counts: bool,
    /// Who has told it to stop.
    pub stopper: Option<Authority>,
}

pub struct Outcome {
    pub number: u32,
    pub stopped_by: Option<Authority>,
    pub counts: bool,
    /// The seat of the last toy standing.
    pub winner: Option<usize>,
    /// By seat.
    pub people: Vec<(Player, Record)>,
    /// The task that adds it to the counts, until that has ended.
    pub storing: Option<JoinHandle<()>>,
}

impl Bout {
    pub fn is_on(&self) -> bool {
        !self.leader.is_over()
    }

    /// A bot plays on in their seat.
    pub fn forget(&mut self, is_them: impl Fn(&Player) -> bool) {
        for (seat, player) in self.seated.iter_mut().enumerate().filter(|(_, player)| is_them(player)) {
            *player = Player::nameless();
            self.leader.rename(seat, &player.name);
        }
    }

    /// Call once it is over. One that was stopped short counts for nothing.
    pub fn outcome(&self) -> Outcome {
        let world = self.leader.world();
        let is_finished = world.stage == Stage::Over;
        Outcome {
            number: self.number,
            stopped_by: self.stopper.filter(|_| !is_finished),
            counts: self.counts && is_finished,
            winner: (0..SEATS).find(|&seat| is_finished && world.has_won(seat)),
            people: self.seated.iter().cloned().zip(self.leader.records().iter().copied()).collect(),
            storing: None,
        }
    }
}
