//! One person's inputs on their way to their ticks, and what their timing says of that person's clock.

use crate::wire::{command_of, tick_of};
use sim::Command;
use std::collections::VecDeque;

/// After this many ticks with no input, the bot takes over.
const PATIENCE: u32 = 150;
/// An input further ahead than this is left over from another match, or made up.
const MOST_EARLY: i32 = 128;
/// The latest input should come this many ticks before it is needed.
const MARGIN: i32 = 2;
/// A clock is judged over this many ticks, and is left alone while it is no more than `ROOM` too early.
const WINDOW: u32 = 150;
const ROOM: i32 = 4;
/// A nudge has this long to reach the follower and show in its inputs.
const SETTLING: u32 = 50;

#[derive(Default)]
pub struct Seat {
    waiting: VecDeque<u32>,
    last_heard: u32,
    /// The least that an input has been early by since `watched_from`. Late is negative.
    least_early: Option<i32>,
    watched_from: u32,
}

impl Seat {
    /// `next` is the tick that will be played next.
    pub fn hear(&mut self, input: u32, next: u32) {
        let early = tick_of(input) as i32 - next as i32;
        if early > MOST_EARLY || self.waiting.len() >= MOST_EARLY as usize {
            return;
        }
        self.waiting.push_back(input);
        self.last_heard = next;
        if next >= self.watched_from {
            self.least_early = Some(self.least_early.map_or(early, |least| least.min(early)));
        }
    }

    pub fn is_present(&self, tick: u32) -> bool {
        tick < self.last_heard + PATIENCE
    }

    /// The command for a tick. A late input lands now, and none of its presses is lost.
    pub fn take(&mut self, tick: u32, mut command: Command) -> Command {
        while let Some(&input) = self.waiting.front().filter(|&&input| tick_of(input) <= tick) {
            command = Command(command_of(input).0 | command.buttons() << Command::WALK_BITS);
            self.waiting.pop_front();
        }
        command
    }

    /// A clock that is behind is put right at once. One that is ahead is eased back.
    pub fn nudge(&mut self, tick: u32) -> Option<i16> {
        let behind = MARGIN - self.least_early?;
        if behind <= MARGIN && tick < self.watched_from + WINDOW {
            return None;
        }
        (self.least_early, self.watched_from) = (None, tick + SETTLING);
        match behind {
            1.. => Some(behind.min(MOST_EARLY) as i16),
            _ => (behind < -ROOM).then_some(behind as i16 / 2),
        }
    }
}
