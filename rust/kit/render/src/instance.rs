//! One solid or decal. Each kind has its own constructor, and only this file and the shaders know how it is packed.

use glam::{Affine3A, Vec2, Vec3, Vec4, Vec4Swizzles};

/// What is painted on a solid in [`Layer::Painted`](crate::Layer). A game's own are numbered from 3, and are painted by
/// its own piece of shader: see `shaders/painted.glsl`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern(pub u8);

impl Pattern {
    /// Across x, in the solid's colour and the palette's first.
    pub const STRIPES: Self = Self(1);
    /// A rim in the palette's first colour, round a sunken floor.
    pub const TRAY: Self = Self(2);
}

/// How a box is reshaped.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// The corners' radius seen from above, and from the side.
    pub corner: f32,
    pub edge: f32,
    /// 1 comes to a point, and -1 to a ridge along x.
    pub taper: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Surface {
    /// `clearness` runs from 0, opaque, to 1, unseen. Above 0 it belongs in [`Layer::SeeThrough`](crate::Layer).
    Plain { clearness: f32 },
    /// `wear` is 0..=1. For stripes, `variation` is their period.
    Painted { pattern: Pattern, wear: f32, variation: f32 },
}

impl Surface {
    pub const OPAQUE: Self = Self::Plain { clearness: 0.0 };
}

/// A line round a rectangle. Wide enough, it fills the rectangle.
#[derive(Clone, Copy)]
pub struct Outline {
    pub radius: f32,
    pub width: f32,
    pub feather: f32,
    /// Keep only the part toward +z, tapering toward -x.
    pub crescent: bool,
}

impl Outline {
    pub const fn new(radius: f32, width: f32) -> Self {
        Self { radius, width, feather: 0.0, crescent: false }
    }
}

/// The cube from -1 to 1, placed. The vertex shaders read it as five vectors.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Instance {
    columns: [Vec4; 4],
    finish: Vec4,
}

impl Instance {
    pub(crate) const NOTHING: Self = Self { columns: [Vec4::ZERO; 4], finish: Vec4::ZERO };

    /// `flash` turns it toward white, 0..=1.
    #[inline(always)]
    pub fn solid(place: &Affine3A, swatch: u8, form: Form, flash: f32, surface: Surface) -> Self {
        let finish = match surface {
            Surface::Plain { clearness } => Vec4::new(flash, -clearness, 0.0, 0.0),
            Surface::Painted { pattern, wear, variation } => Vec4::new(flash, pattern.0.into(), wear, variation),
        };
        Self::pack(place, swatch, [form.corner, form.edge, form.taper], finish)
    }

    /// A decal, which lies in its place's x and z.
    #[inline(always)]
    pub fn outline(place: &Affine3A, swatch: u8, opacity: f32, outline: Outline) -> Self {
        let finish = Vec4::new(opacity, outline.feather, u8::from(outline.crescent).into(), 0.0);
        Self::pack(place, swatch, [outline.radius, outline.width, 0.0], finish)
    }

    /// A decal that shows a rectangle of the atlas, whose whole width and height are 1.
    #[inline(always)]
    pub fn lettering(place: &Affine3A, swatch: u8, opacity: f32, centre: Vec2, half: Vec2) -> Self {
        Self::pack(place, swatch, [0.0, 0.0, half.y], Vec4::new(opacity, centre.x, centre.y, half.x))
    }

    /// Its x, y and z axes, and its origin.
    pub fn columns(&self) -> [Vec3; 4] {
        self.columns.map(|column| column.xyz())
    }

    /// A solid's corner radius along each of its axes.
    pub fn radii(&self) -> Vec3 {
        Vec3::new(self.columns[1].w, self.columns[2].w, self.columns[1].w)
    }

    #[inline(always)]
    fn pack(place: &Affine3A, swatch: u8, shape: [f32; 3], finish: Vec4) -> Self {
        let columns = [
            place.x_axis.extend(swatch.into()),
            place.y_axis.extend(shape[0]),
            place.z_axis.extend(shape[1]),
            place.translation.extend(shape[2]),
        ];
        Self { columns, finish }
    }

    /// Vector by vector, since in wasm a whole copy is a slow call into the browser.
    #[inline(always)]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let [x, y, z, origin] = other.columns;
        *self = Self { columns: [x, y, z, origin], finish: other.finish };
    }
}
