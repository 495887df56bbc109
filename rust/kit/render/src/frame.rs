//! One picture, as plain data. The ground is at y = 0, and nothing below y = 0.16 casts a shadow.

use glam::{Affine3A, Vec2, Vec4};

/// Each layer is drawn whole, with a mesh that suits it. `Boxes` is the last of the scenery drawn, so the ground should
/// be added to it after what stands there: the depth test then skips all of the ground that the scenery hides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// Plain stand-ins, drawn into the sun map alone. Each should lie within the solid that it stands for.
    BoxShadows,
    BallShadows,
    /// Flat, unlit and see-through, each over the one before.
    Decals,
    /// Solids with a [`Pattern`].
    Painted,
    /// The smoothest meshes.
    Hero,
    HeroBalls,
    /// Copies of the hero's solids, which show only where something hides the hero. Empty, it costs no draw call.
    XRay,
    /// Cylinders, cones and rounded boxes.
    Round,
    Balls,
    /// With sharp edges, so their radii must be next to nothing.
    Boxes,
}

pub(crate) const LAYERS: usize = 10;
/// How many instances each layer has room for. One upload takes them all, spare room too, so the largest is last.
const ROOM: [usize; LAYERS] = [832, 384, 192, 160, 80, 48, 128, 128, 352, 1024];

/// Where each layer starts among a frame's instances, and where the last one ends.
pub(crate) const STARTS: [usize; LAYERS + 1] = {
    let (mut starts, mut layer) = ([0; LAYERS + 1], 0);
    while layer < LAYERS {
        starts[layer + 1] = starts[layer] + ROOM[layer];
        layer += 1;
    }
    starts
};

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
    #[inline(always)]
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

/// What all the shaders are told. They read it as six vectors.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct View {
    /// From the world to clip space, column by column.
    pub camera: [Vec4; 4],
    pub eye: Vec4,
    /// The centre's x and z, the inverse of the half width, and the greatest height of what gets shadows.
    sun_area: Vec4,
}

impl View {
    /// Shadows fall on the square of ground that reaches `half` each way from `centre`, and are right up to the height
    /// `tallest`. The less of each, the finer they are.
    pub fn set_shadows(&mut self, centre: Vec2, half: f32, tallest: f32) {
        self.sun_area = Vec4::new(centre.x, centre.y, 1.0 / half, tallest);
    }
}

#[derive(Clone)]
pub struct Frame {
    pub view: View,
    counts: [usize; LAYERS],
    instances: [Instance; STARTS[LAYERS]],
}

impl Frame {
    pub const EMPTY: Self = Self {
        view: View { camera: [Vec4::ZERO; 4], eye: Vec4::ZERO, sun_area: Vec4::ZERO },
        counts: [0; LAYERS],
        instances: [Instance { columns: [Vec4::ZERO; 4], finish: Vec4::ZERO }; STARTS[LAYERS]],
    };

    pub fn clear(&mut self) {
        self.counts = [0; LAYERS];
    }

    /// A full layer drops the instance.
    #[inline(always)]
    pub fn push(&mut self, layer: Layer, instance: &Instance) {
        let count = &mut self.counts[layer as usize];
        let place = STARTS[layer as usize] + *count;
        if place < STARTS[layer as usize + 1] {
            // Vector by vector, since in wasm a whole copy is a slow call into the browser.
            let [x, y, z, origin] = instance.columns;
            self.instances[place] = Instance { columns: [x, y, z, origin], finish: instance.finish };
            *count += 1;
        }
    }

    pub fn layer(&self, layer: Layer) -> &[Instance] {
        self.layer_at(layer as usize)
    }

    pub(crate) fn layer_at(&self, index: usize) -> &[Instance] {
        &self.instances[STARTS[index]..][..self.counts[index]]
    }

    /// Every layer, each at its place in `STARTS`.
    pub fn all_layers(&self) -> &[Instance] {
        &self.instances[..STARTS[LAYERS - 1] + self.counts[LAYERS - 1]]
    }

    pub fn is_full(&self) -> bool {
        self.counts.iter().zip(ROOM).any(|(&count, room)| count == room)
    }
}
