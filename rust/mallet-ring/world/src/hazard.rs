//! Dangers that are marked on the floor first: strikes, charges and waves.

use glam::Vec2;

const WAVE_SPEED: f32 = 0.09;

sim::named! {
    pub enum Peril { Thunder, Charge, Lightning, Pulse, Shockwave }
}

#[derive(Clone, Copy)]
pub struct Hazard {
    pub peril: Peril,
    pub at: Vec2,
    /// 0 for none.
    pub radius: f32,
    /// Ticks until it goes off, and from then on negative.
    pub fuse: i32,
    pub(crate) by: usize,
}

impl Hazard {
    pub(crate) const NONE: Self = Self { peril: Peril::Thunder, at: Vec2::ZERO, radius: 0.0, fuse: 0, by: 0 };

    pub fn is_wave(&self) -> bool {
        matches!(self.peril, Peril::Pulse | Peril::Shockwave)
    }

    /// How far a wave has spread.
    pub fn front(&self) -> f32 {
        self.fuse as f32 * -WAVE_SPEED
    }

    pub fn is_live(&self) -> bool {
        self.front() < self.radius
    }
}
