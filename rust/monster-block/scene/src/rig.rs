//! A mascot's clips, as the page has baked them: each bone's whole matrix, frame by frame. `mascot/motions.ts` writes
//! the table, in vectors:
//!
//! - The count of bones; its reach from its middle and its height, as it stands and runs; and 1 if it has hands.
//! - For each clip: where its frames start, how many there are, and its seconds, which are 0 if it has no such clip.
//! - For each frame: its reach, its height, and the height of what it carries. Then three vectors for each bone.
//!
//! Frames are mixed as plain sums. So each vertex stays between its places in them, and within their mixed reach.

use glam::Vec4;
use props::Place;
use render::figures::{Bone, bone_at};

#[derive(Clone, Copy)]
pub enum Clip {
    Stand,
    Run,
    Strike,
}

/// After those three come standing and running again, with its arms out for a car.
const CLIPS: usize = 5;

#[derive(Clone, Copy)]
pub struct Rig(pub &'static [Vec4]);

impl Rig {
    pub fn bone_count(self) -> usize {
        self.0[0].x as usize
    }

    pub fn reach(self) -> f32 {
        self.0[0].y
    }

    pub fn height(self) -> f32 {
        self.0[0].z
    }

    pub fn has_hands(self) -> bool {
        self.0[0].w > 0.0
    }

    pub fn has(self, clip: Clip) -> bool {
        self.0[1 + clip as usize].z > 0.0
    }

    /// How far through a clip that repeats it is after this time, 0..=1.
    pub fn looped(self, clip: Clip, seconds: f32) -> f32 {
        let rounds = seconds / self.0[1 + clip as usize].z.max(0.01);
        rounds - rounds.floor()
    }

    /// Takes each clip's share, and how far through it is.
    pub fn mix(self, clips: [(f32, f32); CLIPS]) -> Mix {
        let mut frames = [(0, 0.0); 2 * CLIPS];
        for (clip, &(share, phase)) in clips.iter().enumerate() {
            let (start, last) = (self.0[1 + clip].x as usize, self.0[1 + clip].y - 1.0);
            let (at, stride) = (phase.min(1.0) * last, 1 + 3 * self.bone_count());
            let (before, between) = (at.floor(), at - at.floor());
            frames[2 * clip] = (start + before as usize * stride, share * (1.0 - between));
            frames[2 * clip + 1] = (start + (before + 1.0).min(last) as usize * stride, share * between);
        }
        Mix { table: self.0, frames }
    }
}

pub struct Mix {
    table: &'static [Vec4],
    /// Where each starts, and its share.
    frames: [(usize, f32); 2 * CLIPS],
}

impl Mix {
    /// Its reach, its height, and the height of what it carries.
    pub fn measures(&self) -> Vec4 {
        self.vector(0)
    }

    pub fn pose(&self, place: &Place, bones: &mut [Bone]) {
        let outer = bone_at(&place.0);
        for (index, bone) in bones.iter_mut().enumerate() {
            let (x, y, z) = (self.vector(1 + index * 3), self.vector(2 + index * 3), self.vector(3 + index * 3));
            for (row, outer) in bone.iter_mut().zip(&outer) {
                *row = x * outer.x + y * outer.y + z * outer.z + Vec4::W * outer.w;
            }
        }
    }

    fn vector(&self, at: usize) -> Vec4 {
        let mut sum = Vec4::ZERO;
        for &(start, share) in &self.frames {
            sum += self.table[start + at] * share;
        }
        sum
    }
}
