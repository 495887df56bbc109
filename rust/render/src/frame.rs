//! One picture, as plain data. The ground is at y = 0, and nothing below y = 0.16 casts a shadow.

use glam::{Affine3A, Vec4};

/// Each layer is one draw call. They are listed in the order drawn, which lets the depth test skip most of the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The smoothest mesh. It shows through whatever hides it.
    Hero,
    /// Solids with a [`Pattern`].
    Painted,
    /// Balls, cylinders and cones.
    Round,
    /// Boxes with a bevel.
    Boxes,
    /// Like `Boxes`, but casts no shadow.
    Ground,
    /// Flat, unlit and see-through, each over the one before.
    Decals,
}

pub(crate) const LAYERS: usize = 6;
/// Instances in a layer.
pub(crate) const CAPACITY: usize = 768;

/// What is painted on a solid in [`Layer::Painted`]. Trim is swatch 0 of the palette, and glass is swatch 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    None,
    Stripes,
    Tray,
    SquareWindows,
    ArchedWindows,
    RibbonWindows,
    Shopfront,
}

/// The cube from -1 to 1, placed and reshaped. The vertex shaders read it as five vectors.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Instance {
    /// The x, y and z axes and the origin. Their fourth numbers are the swatch and the three of the form.
    pub columns: [Vec4; 4],
    pub finish: Vec4,
}

impl Instance {
    /// For a solid, `form` is the corner radius seen from above and from the side, then the taper (1 comes to a point,
    /// and -1 to a ridge along x). `finish` is a white flash 0..=1, the pattern, its wear 0..=1, and its variation (for
    /// stripes, their period).
    ///
    /// A decal lies in x and z, and `finish` starts with its opacity. For an outline, `form` is the corner radius, the
    /// line's width and 0, and `finish` goes on with the feather, 1 for a crescent toward +z or else 0, and 0. For
    /// lettering, `form` ends with half its height in the atlas, and `finish` goes on with its centre and half width.
    pub fn new(place: &Affine3A, swatch: u8, form: [f32; 3], finish: Vec4) -> Self {
        let columns = [
            place.x_axis.extend(swatch.into()),
            place.y_axis.extend(form[0]),
            place.z_axis.extend(form[1]),
            place.translation.extend(form[2]),
        ];
        Self { columns, finish }
    }
}

#[derive(Clone)]
pub struct Frame {
    /// From the world to clip space, column by column.
    pub camera: [Vec4; 4],
    /// The square of ground that gets shadows: its centre's x and z, the inverse of half its width, and 0.
    pub sun_area: Vec4,
    counts: [usize; LAYERS],
    instances: [[Instance; CAPACITY]; LAYERS],
}

impl Frame {
    pub const EMPTY: Self = Self {
        camera: [Vec4::ZERO; 4],
        sun_area: Vec4::ZERO,
        counts: [0; LAYERS],
        instances: [[Instance { columns: [Vec4::ZERO; 4], finish: Vec4::ZERO }; CAPACITY]; LAYERS],
    };

    pub fn clear(&mut self) {
        self.counts = [0; LAYERS];
    }

    /// A full layer drops the instance.
    pub fn push(&mut self, layer: Layer, instance: Instance) {
        let count = &mut self.counts[layer as usize];
        if let Some(slot) = self.instances[layer as usize].get_mut(*count) {
            *slot = instance;
            *count += 1;
        }
    }

    pub fn layer(&self, layer: Layer) -> &[Instance] {
        &self.instances[layer as usize][..self.counts[layer as usize]]
    }

    pub fn is_full(&self) -> bool {
        self.counts.contains(&CAPACITY)
    }
}
