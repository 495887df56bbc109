//! Curves that animations are made of.

use sim::math::{clamp, cos};

/// 0 before `start`, 1 after `end`, and straight between.
pub fn ramp(start: f32, end: f32, value: f32) -> f32 {
    clamp((value - start) / (end - start), 0.0, 1.0)
}

/// From 1 down to 0 over `duration`, slowing as it goes.
pub fn fade(age: f32, duration: f32) -> f32 {
    let left = ramp(duration, 0.0, age);
    left * left
}

/// A spring let go from 1, at rest after `duration`.
pub fn wobble(age: f32, duration: f32) -> f32 {
    fade(age, duration) * cos(age * 26.0)
}

/// The share of the way to its goal that a follower covers in `seconds`, if it closes the gap at `rate` a second.
pub fn chase(rate: f32, seconds: f32) -> f32 {
    let gap = rate * seconds;
    1.0 - 1.0 / (1.0 + gap + gap * gap * 0.5)
}
