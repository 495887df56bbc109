//! A car: parked, then held, then flying, then wrecked.

use glam::Vec2;

sim::named! {
    #[derive(Default)]
    pub enum CarState { #[default] Parked, Held, Flying, Wrecked }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Car {
    pub state: CarState,
    /// Ticks spent in this state, unless it is parked.
    pub ticks: u32,
    pub position: Vec2,
    pub heading: f32,
    /// Where it was when it entered this state.
    pub from: Vec2,
    /// Where a flying car will land.
    pub to: Vec2,
}

impl Car {
    pub(crate) fn parked(position: Vec2, heading: f32) -> Self {
        Self { position, heading, ..Self::default() }
    }

    pub(crate) fn enter(&mut self, state: CarState) {
        self.state = state;
        self.ticks = 0;
        self.from = self.position;
    }
}
