//! The floor's tiles, which lie in bands from the rim inward. They matter only while the floor is fragile.

use core::f32::consts::{PI, TAU};
use glam::Vec2;
use sim::math::{direction, heading};

const BAND_WIDTH: f32 = 2.0;
const BANDS: usize = 8;
const MOST_IN_A_BAND: usize = 48;

/// Each tile's wear. It rises by one for each tick that a toy stands there, and from `CRACKED` on by itself.
#[derive(Clone, Copy)]
pub struct Floor(pub [u8; Self::TILES]);

impl Floor {
    pub const TILES: usize = BANDS * MOST_IN_A_BAND;
    pub const CRACKED: u8 = 110;
    pub const GONE: u8 = 200;
    pub(crate) const WHOLE: Self = Self([0; Self::TILES]);

    /// The tile under a spot, or the nearest one.
    pub fn tile_at(radius: f32, spot: Vec2) -> usize {
        let band = ((radius - spot.length()) / BAND_WIDTH) as usize;
        let count = Self::band(radius, band).1;
        band * MOST_IN_A_BAND + ((heading(spot) / TAU + 1.0) * count as f32 + 0.5) as usize % count
    }

    /// A tile's middle, if a ring of this radius has it.
    pub fn middle(radius: f32, tile: usize) -> Option<Vec2> {
        let ((from_middle, count), place) = (Self::band(radius, tile / MOST_IN_A_BAND), tile % MOST_IN_A_BAND);
        (place < count && from_middle > -1.0).then(|| direction(place as f32 * TAU / count as f32) * from_middle)
    }

    /// How far out a band's tiles lie, and how many it has.
    fn band(radius: f32, band: usize) -> (f32, usize) {
        let from_middle = radius - (band as f32 + 0.5) * BAND_WIDTH;
        (from_middle, ((from_middle * PI) as usize).max(1))
    }

    /// Says whether a tile has just dropped.
    pub(crate) fn crumble(&mut self) -> bool {
        let mut dropped = false;
        for wear in self.0.iter_mut().filter(|wear| **wear >= Self::CRACKED) {
            *wear = wear.saturating_add(1);
            dropped |= *wear == Self::GONE;
        }
        dropped
    }
}
