//! Written by `npm run footprints` from the monsters' animations. Don't edit it by hand.

/// The radius of the circle that holds each monster's body and arms, in the order of `Kind`.
pub const BODY_RADII: [f32; 3] = [2.2, 2.2, 2.2];

/// The radius of the circle that holds the tail around each of its joints, from root to tip.
pub const TAIL_RADII: [f32; 6] = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
