//! Where a thing is: a transform built up by moving, turning and scaling in its own space.
//!
//! Places are built column by column. In wasm, copying a whole one is a call into the browser, which takes longer than
//! the arithmetic.

use glam::{Affine3A, Vec2, Vec3A, vec3a};
use sim::math::{cos, sin};

#[derive(Clone, Copy)]
pub struct Place(pub Affine3A);

impl Place {
    pub const ORIGIN: Self = Self(Affine3A::IDENTITY);

    pub fn at(point: Vec3A) -> Self {
        Self::ORIGIN.moved(point.x, point.y, point.z)
    }

    pub fn on_ground(point: Vec2) -> Self {
        Self::ORIGIN.moved(point.x, 0.0, point.y)
    }

    /// A point of this space, in the world.
    pub fn point(&self, local: Vec3A) -> Vec3A {
        self.0.transform_point3a(local)
    }

    pub fn moved(&self, x: f32, y: f32, z: f32) -> Self {
        let axes = &self.0.matrix3;
        let origin = axes.x_axis * x + axes.y_axis * y + axes.z_axis * z + self.0.translation;
        Self(Affine3A::from_cols(axes.x_axis, axes.y_axis, axes.z_axis, origin))
    }

    pub fn scaled(&self, x: f32, y: f32, z: f32) -> Self {
        let Affine3A { matrix3: axes, translation } = self.0;
        Self(Affine3A::from_cols(axes.x_axis * x, axes.y_axis * y, axes.z_axis * z, translation))
    }

    /// Shorter by `amount` of its height, and wider to match.
    pub fn squashed(&self, amount: f32) -> Self {
        self.scaled(1.0 + amount * 0.35, 1.0 - amount, 1.0 + amount * 0.35)
    }

    /// Yaw turns +z toward +x, then pitch tips +y toward +z, then roll tips +x toward +y.
    pub fn turned(&self, pitch: f32, yaw: f32, roll: f32) -> Self {
        let axes = &self.0.matrix3;
        let (z, x) = turn(axes.z_axis, axes.x_axis, yaw);
        let (y, z) = turn(axes.y_axis, z, pitch);
        let (x, y) = turn(x, y, roll);
        Self(Affine3A::from_cols(x, y, z, self.0.translation))
    }

    pub fn yawed(&self, yaw: f32) -> Self {
        self.turned(0.0, yaw, 0.0)
    }

    /// Turned about a point on its own y axis.
    pub fn hinged(&self, height: f32, pitch: f32, yaw: f32, roll: f32) -> Self {
        self.moved(0.0, height, 0.0).turned(pitch, yaw, roll).moved(0.0, -height, 0.0)
    }

    /// At `from`, with -y running through `to`, and x as near this place's x as that allows.
    pub fn hanging(&self, from: Vec3A, to: Vec3A) -> Self {
        let y = (from - to).normalize();
        let z = self.0.x_axis.cross(y).normalize();
        Self(Affine3A::from_cols(y.cross(z), y, z, from))
    }
}

#[inline(always)]
fn turn(first: Vec3A, second: Vec3A, angle: f32) -> (Vec3A, Vec3A) {
    if angle == 0.0 {
        return (first, second);
    }
    let (sin, cos) = (sin(angle), cos(angle));
    (first * cos + second * sin, second * cos - first * sin)
}

/// A point on the ground, raised to a height.
pub fn above(point: Vec2, height: f32) -> Vec3A {
    vec3a(point.x, height, point.y)
}

/// The ground under a point.
pub fn below(point: Vec3A) -> Vec2 {
    Vec2::new(point.x, point.z)
}
