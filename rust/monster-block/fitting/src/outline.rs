//! A drawn solid as seen from straight above. Height and taper are ignored, which can only make it seem larger.

use glam::{Vec2, Vec3, Vec3Swizzles};
use render::Instance;
use std::sync::LazyLock;
use world::city::Building;

static DIRECTIONS: LazyLock<Vec<Vec2>> =
    LazyLock::new(|| (0..128).map(|step| Vec2::from_angle(step as f32 * std::f32::consts::TAU / 128.0)).collect());

/// How far the solid reaches in a direction, from the world's origin. It follows `solid.vert`: a box, grown by a ball.
pub fn reach(solid: &Instance, direction: Vec2) -> f32 {
    let [x, y, z, origin] = solid.columns();
    let size = Vec3::new(x.length(), y.length(), z.length());
    let corner = (solid.radii() / size).min(Vec3::ONE);
    let along = Vec3::new(x.xz().dot(direction), y.xz().dot(direction), z.xz().dot(direction));
    origin.xz().dot(direction) + along.abs().dot(1.0 - corner) + (along * corner).length()
}

/// The radius of the circle round `centre` that holds the solid.
pub fn radius(solid: &Instance, centre: Vec2) -> f32 {
    DIRECTIONS.iter().map(|&direction| reach(solid, direction) - centre.dot(direction)).fold(0.0, f32::max)
}

/// How far the solid would have to move to be out of the building's box; 0 if it is.
pub fn depth_in(solid: &Instance, building: &Building) -> f32 {
    let mut depth = f32::MAX;
    // The four directions of the walls come first, since one of them nearly always shows a gap.
    for &direction in DIRECTIONS.iter().step_by(32).chain(DIRECTIONS.iter()) {
        depth =
            depth.min(reach(solid, direction) - building.centre.dot(direction) + building.half.dot(direction.abs()));
        if depth <= 0.0 {
            return 0.0;
        }
    }
    depth
}
