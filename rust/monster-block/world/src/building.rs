//! A building, and the list of a city's.

use crate::rules::{BURST_RADIUS, FALL_HALF_WIDTH};
use core::ops::{Deref, DerefMut};
use glam::Vec2;
use sim::math::clamp;

pub const FLOOR_HEIGHT: f32 = 1.25;
/// The most buildings that a city has.
pub const MOST_LOTS: usize = 21;
/// How far from its centre a landmark is hinged when it topples.
pub const HINGE: f32 = 2.0;

sim::named! {
    /// The last three are the landmarks.
    #[derive(Default)]
    pub enum BuildingKind { #[default] House, Tank, ClockTower, Lighthouse, RadioMast }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Building {
    pub kind: BuildingKind,
    pub centre: Vec2,
    /// Half the collision box, 2.2..=2.5 each way. All that is drawn of the building fits inside.
    pub half: Vec2,
    /// 2..=5, or 12..=14 for a landmark.
    pub floors: u32,
    /// 0 once it is down.
    pub health: u32,
    pub full_health: u32,
    /// The unit direction of the last blow.
    pub blow: Vec2,
    /// Ticks until a landmark that is falling lands, or a tank that is holed bursts. Otherwise 0.
    pub fuse: u32,
}

impl Building {
    pub fn height(&self) -> f32 {
        0.5 + FLOOR_HEIGHT * self.floors as f32
    }

    /// What bringing it down scores, before any multiplier.
    pub fn worth(&self) -> u32 {
        (180.0 + 50.0 * self.height() + 0.5) as u32
    }

    pub fn stands(&self) -> bool {
        self.health > 0
    }

    pub fn is_landmark(&self) -> bool {
        self.kind as u8 > BuildingKind::Tank as u8
    }

    /// From a point to the nearest part of the box; zero inside it.
    pub fn offset_from(&self, point: Vec2) -> Vec2 {
        let local = point - self.centre;
        local.max(-self.half).min(self.half) - local
    }

    pub fn distance(&self, point: Vec2) -> f32 {
        self.offset_from(point).length()
    }

    /// The direction of a blow that is struck from a point.
    pub fn blow_from(&self, point: Vec2) -> Vec2 {
        (self.centre - point).normalize_or_zero()
    }

    /// What a landmark flattens or a tank hits is a line from its centre, along the blow: this long, and this wide to
    /// each side and beyond each end.
    pub fn havoc(&self) -> (f32, f32) {
        if self.is_landmark() { (self.height() + HINGE, FALL_HALF_WIDTH) } else { (0.0, BURST_RADIUS) }
    }

    /// Whether this landmark or tank, brought down by `blow`, would hit another building.
    pub fn threatens(&self, blow: Vec2, other: &Self) -> bool {
        let (length, radius) = self.havoc();
        let along = clamp((other.centre - self.centre).dot(blow), 0.0, length);
        other.stands() && other.centre != self.centre && other.distance(self.centre + blow * along) <= radius
    }
}

/// A list with a fixed room, since a round allocates nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Buildings {
    room: [Building; MOST_LOTS],
    count: usize,
}

impl Buildings {
    pub(crate) fn push(&mut self, building: Building) {
        self.room[self.count] = building;
        self.count += 1;
    }
}

impl Deref for Buildings {
    type Target = [Building];

    fn deref(&self) -> &[Building] {
        &self.room[..self.count]
    }
}

impl<'a> IntoIterator for &'a Buildings {
    type Item = &'a Building;
    type IntoIter = core::slice::Iter<'a, Building>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl DerefMut for Buildings {
    fn deref_mut(&mut self) -> &mut [Building] {
        &mut self.room[..self.count]
    }
}
