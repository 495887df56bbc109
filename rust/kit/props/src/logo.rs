//! A sponsor's logo, as a sculpture, on a disc and on panels. Each is upright, centred on its place, and faces +z.
//!
//! They are all one mesh, which `logo/mesh.ts` makes. Each part of it runs from -1 to 1, and has a bone to itself.

use crate::{Pen, Place};
use glam::Vec2;
use render::figures::{HAS_BRAND, LOGO_BONES, bone_at};

const SCULPTURE: usize = 0;
const DISC: usize = 1;
/// Each panel has two: its plate, in the colour that the logo is read against, and its picture.
const FIRST_PANEL: usize = 2;
/// How far a picture is in front of its plate.
const PROUD: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Logo {
    aspect: f32,
}

impl Logo {
    /// The half size at which it just fits within this one.
    pub fn within(self, half_width: f32, half_height: f32) -> Vec2 {
        let height = half_height.min(half_width / self.aspect);
        Vec2::new(height * self.aspect, height)
    }
}

impl Pen<'_> {
    /// The page's logo, if it has given one.
    #[inline(always)]
    pub fn logo(&self) -> Option<Logo> {
        (HAS_BRAND && self.frame.figures.logo_aspect > 0.0).then_some(Logo { aspect: self.frame.figures.logo_aspect })
    }

    /// With the logo's own outline. A frame has room for one.
    pub fn logo_sculpture(&mut self, place: &Place, half: Vec2, half_depth: f32) {
        self.logo_part(SCULPTURE, &place.scaled(half.x, half.y, half_depth), Vec2::ONE);
    }

    /// The logo, as large as fits on a plate of this half size. A frame has room for fifteen.
    pub fn logo_panel(&mut self, logo: Logo, place: &Place, half: Vec2) {
        let margin = half.min_element() * 0.1;
        let plate = self.logo_picture(place, logo.within(half.x - margin, half.y - margin));
        self.logo_part(plate, place, half);
    }

    /// The same on a round plate, of which a frame has room for one.
    pub fn logo_disc(&mut self, logo: Logo, place: &Place, radius: f32) {
        self.logo_picture(place, Vec2::new(logo.aspect, 1.0).normalize() * (radius * 0.97));
        self.logo_part(DISC, place, Vec2::splat(radius));
    }

    /// Gives its plate's bone.
    fn logo_picture(&mut self, place: &Place, half: Vec2) -> usize {
        let plate = FIRST_PANEL + 2 * self.frame.figures.panels;
        self.frame.figures.panels += 1;
        self.logo_part(plate + 1, &place.moved(0.0, 0.0, PROUD), half);
        plate
    }

    fn logo_part(&mut self, bone: usize, place: &Place, half: Vec2) {
        if bone < LOGO_BONES {
            self.frame.figures.logo_bones()[bone] = bone_at(&place.scaled(half.x, half.y, 1.0).0);
        }
    }
}
