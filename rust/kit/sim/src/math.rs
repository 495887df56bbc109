//! Trigonometry from polynomials. The platform's own gives different last bits on different machines, and costs about
//! 3,900 bytes in the bundle.

use core::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI, TAU};
use glam::Vec2;

/// The same angle, in -π..=π.
pub fn wrap(angle: f32) -> f32 {
    // The first case gives just what the second would, but much sooner.
    if angle.abs() < 3.0 { angle } else { angle - TAU * (angle / TAU + 0.5).floor() }
}

/// Accurate to about 0.00001.
pub fn sin(angle: f32) -> f32 {
    let wrapped = wrap(angle);
    let x = if wrapped.abs() > FRAC_PI_2 { PI.copysign(wrapped) - wrapped } else { wrapped };
    let square = x * x;
    x * (0.999_996_6 + square * (-0.166_648_24 + square * (0.008_306_29 - square * 0.000_183_63)))
}

pub fn cos(angle: f32) -> f32 {
    sin(angle + FRAC_PI_2)
}

/// The unit vector of a heading: 0 is +z, and π/2 is +x.
pub fn direction(heading: f32) -> Vec2 {
    Vec2::new(sin(heading), cos(heading))
}

/// The inverse of [`direction`], accurate to about 0.001. The zero vector has heading 0.
pub fn heading(direction: Vec2) -> f32 {
    let (x, z) = (direction.x.abs(), direction.y.abs());
    let ratio = (x - z) / (x + z + 1e-20);
    let square = ratio * ratio;
    let from_z = PI / 4.0 + ratio * (0.995_354 + square * (-0.288_679 + square * 0.079_331));
    if x + z == 0.0 { 0.0 } else { (if direction.y < 0.0 { PI - from_z } else { from_z }).copysign(direction.x) }
}

/// The ground direction of a direction on the screen, at most 1 long. The basis is 45°, so diagonals follow x and z.
pub fn from_screen(right: f32, down: f32) -> Vec2 {
    let ground = Vec2::new(down + right, down - right) * FRAC_1_SQRT_2;
    let length = ground.length();
    if length > 1.0 { ground / length } else { ground }
}

/// `f32::clamp` without its panic, whose message would put float formatting in the bundle.
pub fn clamp(value: f32, low: f32, high: f32) -> f32 {
    if value < low {
        low
    } else if value > high {
        high
    } else {
        value
    }
}

pub fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
