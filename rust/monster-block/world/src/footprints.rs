//! Written by `npm run footprints` from the monsters' animations. A new monster needs a first guess here.

/// The radius of the circle that holds each monster's body and arms, in the order of `Kind`.
pub const BODY_RADII: [f32; 3] = [2.3, 2.3, 2.1];

/// The radius of the circle that holds the tail around each of its joints, from root to tip.
pub const TAIL_RADII: [f32; 6] = [1.15, 1.05, 1.0, 0.95, 0.85, 0.75];
