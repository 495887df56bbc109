//! A frame's figures: a sponsor's logo and mascot. Each is a mesh that the page has made, whose vertices follow bones.

use glam::{Affine3A, Vec4};

/// Without the `brand` feature no frame has a figure, and the compiler leaves out all that would draw one.
pub const HAS_BRAND: bool = cfg!(feature = "brand");
pub const LOGO_BONES: usize = 32;
pub const MOST_MASCOT_BONES: usize = 1000;
/// The logo's, the mascot's and its ghost's. They are the rows of a texture, which may have 2,048.
pub(crate) const BONES: usize = LOGO_BONES + 2 * MOST_MASCOT_BONES;

/// The three rows of a matrix, from a mesh's space to the world.
pub type Bone = [Vec4; 3];

pub fn bone_at(place: &Affine3A) -> Bone {
    let row = |at: usize| Vec4::new(place.x_axis[at], place.y_axis[at], place.z_axis[at], place.translation[at]);
    [row(0), row(1), row(2)]
}

/// One showing of the mascot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Showing {
    pub first_bone: usize,
    pub flash: f32,
    pub clearness: f32,
    /// Something may be in front of it, so it gets an x-ray.
    pub is_hidden: bool,
}

#[derive(Clone)]
pub struct Figures {
    /// The logo's width over its height, or 0 if there is none. It lasts from frame to frame, and so do the motions.
    pub logo_aspect: f32,
    /// How the mascot moves, in a form that its game and its page agree on. Empty, no mascot is on show.
    pub motions: &'static [Vec4],
    /// How many of the logo's panels this frame has.
    pub panels: usize,
    pub mascot: Option<Showing>,
    pub ghost: Option<Showing>,
    bone_count: usize,
    bones: [Bone; BONES],
}

impl Figures {
    pub(crate) const NONE: Self = Self {
        logo_aspect: 0.0,
        motions: &[],
        panels: 0,
        mascot: None,
        ghost: None,
        bone_count: LOGO_BONES,
        bones: [[Vec4::ZERO; 3]; BONES],
    };

    pub(crate) fn clear(&mut self) {
        (self.panels, self.mascot, self.ghost, self.bone_count) = (0, None, None, LOGO_BONES);
        if self.logo_aspect > 0.0 {
            self.logo_bones().fill([Vec4::ZERO; 3]);
        }
    }

    /// What follows a bone that is left at zero has no size, and so isn't drawn.
    pub fn logo_bones(&mut self) -> &mut [Bone] {
        &mut self.bones[..LOGO_BONES]
    }

    /// Adds the mascot or, if it is see-through, its ghost. Gives its bones to be filled in.
    pub fn show_mascot(&mut self, bone_count: usize, showing: Showing) -> &mut [Bone] {
        let first_bone = self.bone_count;
        self.bone_count += bone_count;
        *(if showing.clearness > 0.0 { &mut self.ghost } else { &mut self.mascot }) =
            Some(Showing { first_bone, ..showing });
        &mut self.bones[first_bone..self.bone_count]
    }

    pub fn bones(&self) -> &[Bone] {
        &self.bones[..self.bone_count]
    }
}
