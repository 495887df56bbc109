//! The controls of a second, third or later player who shares the first one's screen.

use sim::Command;
use sim::math::from_screen;

#[derive(Clone, Copy, Default)]
pub struct LocalSeat {
    right: f32,
    down: f32,
    /// What went down since the last tick.
    pressed: u32,
    /// What the world goes on doing until it is told otherwise.
    standing: Command,
}

impl LocalSeat {
    pub fn control(&mut self, right: f32, down: f32, pressed: u32) {
        (self.right, self.down, self.pressed) = (right, down, self.pressed | pressed);
    }

    /// This tick's command, if the world needs to be told.
    pub(crate) fn next_command(&mut self, tick: usize) -> Option<Command> {
        let last = self.standing;
        let command = last.then(from_screen(self.right, self.down), core::mem::take(&mut self.pressed), tick);
        self.standing = command.carried_on();
        (command != last).then_some(command)
    }
}
