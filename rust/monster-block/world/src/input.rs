//! What the player asks for in one tick.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The way to walk. Its length, at most 1, is the share of full speed.
    pub walk: Vec2,
    /// The claw is held down.
    pub claw_held: bool,
    /// These went down since the last tick, however briefly.
    pub claw: bool,
    pub grab: bool,
    pub stomp: bool,
    /// A building that the player points at. It is the target whenever it is in reach.
    pub aim: Option<usize>,
}
