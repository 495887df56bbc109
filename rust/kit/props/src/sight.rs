//! What the camera can see, so that the rest isn't drawn.

use glam::{Vec3A, Vec4, Vec4Swizzles, vec4};
use render::View;

/// The length of the shaders' `sun`, rounded up: how far a point is from its shadow, for each unit of its height.
const SUN_SLANT: f32 = 1.3;
/// How far the blur spreads a shadow.
const SHADOW_BLUR: f32 = 0.4;

/// The four planes through the picture's edges, with a plane to each lane of the vectors: what a point's x, y, z and 1
/// add to its distance outside each.
pub struct Sight([Vec4; 4]);

impl Sight {
    /// A view that has no camera yet sees everything.
    pub fn new(view: &View) -> Self {
        let edges = |column: usize| view.camera[column].xxyy() * vec4(1.0, -1.0, 1.0, -1.0) - view.camera[column].w;
        let (x, y, z) = (edges(0), edges(1), edges(2));
        let length = (x * x + y * y + z * z).map(f32::sqrt) + 1e-9;
        Self([x / length, y / length, z / length, edges(3) / length])
    }

    /// How far a point is outside the picture. Inside, it is negative.
    #[inline(always)]
    pub fn gap(&self, point: Vec3A) -> f32 {
        let [x, y, z, origin] = self.0;
        (x * point.x + y * point.y + z * point.z + origin).max_element()
    }

    /// Whether something on the ground, or its shadow, could be in the picture.
    pub fn may_show(&self, foot: Vec3A, radius: f32, height: f32) -> bool {
        self.gap(foot) < radius + height + SHADOW_BLUR
    }
}

/// How far from a ball's centre its shadow can fall.
pub fn shadow_reach(height: f32, radius: f32) -> f32 {
    (height + radius) * SUN_SLANT + SHADOW_BLUR
}
