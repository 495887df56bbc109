//! Where the depot's cells are in the scene.

use glam::{Vec2, Vec3A, vec3a};
use world::{Depot, Layout, Spot};

/// From one column to the next.
pub const PITCH: f32 = 2.0;
/// Half a crate's width.
pub const HALF: f32 = 0.87;

pub fn is_lane(depot: &Depot) -> bool {
    depot.layout == Layout::Lane
}

/// A cell's height. Seen from above, squat stacks hide less.
pub fn storey(depot: &Depot) -> f32 {
    if is_lane(depot) { 1.76 } else { 1.1 }
}

/// Half the depot's width and depth.
pub fn reach(depot: &Depot) -> Vec2 {
    Vec2::new(depot.width as f32, depot.depth as f32) * (PITCH / 2.0)
}

/// The middle of a cell's bottom.
pub fn foot(depot: &Depot, spot: Spot) -> Vec3A {
    let ([x, y, z], corner) = (depot.place(spot), PITCH / 2.0 - reach(depot));
    vec3a(corner.x + x as f32 * PITCH, y as f32 * storey(depot), corner.y + z as f32 * PITCH)
}

pub fn centre(depot: &Depot, spot: Spot) -> Vec3A {
    foot(depot, spot) + Vec3A::Y * storey(depot) / 2.0
}

/// The cell that whatever is at this spot will come to rest in.
pub fn rest(depot: &Depot, spot: Spot) -> Spot {
    let (mut rest, mut under) = (spot, spot - depot.up);
    while under >= depot.up {
        rest -= if depot.is_empty(under) { depot.up } else { 0 };
        under -= depot.up;
    }
    rest
}

/// How many objects rest in a spot's column. A wall has none.
pub fn stack(depot: &Depot, spot: Spot) -> i32 {
    depot.place(depot.surface(spot))[1]
}
