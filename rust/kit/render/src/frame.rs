//! One picture, as plain data. The ground is at y = 0, and nothing below y = 0.16 casts a shadow.

use crate::Instance;
use crate::figures::{Figures, HAS_BRAND, Showing};
use glam::{Vec2, Vec4};

/// Each layer is drawn whole, with a mesh that suits it. `Boxes` is the last of the scenery drawn, so the ground should
/// be added to it after what stands there: the depth test then skips all of the ground that the scenery hides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// Plain stand-ins, drawn into the sun map alone. Each should lie within the solid that it stands for.
    BoxShadows,
    BallShadows,
    /// Flat, unlit and see-through, each over the one before.
    Decals,
    /// Solids with a [`Pattern`](crate::Pattern).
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
    /// Drawn over all that they are in front of, apart from the hero. Only the nearest surface of all shows, so a figure
    /// reads as one piece of glass. Empty, it costs no draw call and no upload.
    SeeThrough,
}

pub(crate) const LAYERS: usize = Layer::SeeThrough as usize + 1;
/// The most that a [`Capacity`] may add up to. What a game leaves unused is never touched.
const MOST_INSTANCES: usize = 7168;

/// How many instances each layer has room for. One upload takes the layers, spare room too, so a game should ask for no
/// more than it needs.
#[derive(Clone, Copy)]
pub struct Capacity([usize; LAYERS]);

impl Capacity {
    pub const ONE_HERO: Self = Self([0; LAYERS])
        .with(Layer::BoxShadows, 832)
        .with(Layer::BallShadows, 384)
        .with(Layer::Decals, 192)
        .with(Layer::Painted, 160)
        .with(Layer::Hero, 80)
        .with(Layer::HeroBalls, 48)
        .with(Layer::XRay, 128)
        .with(Layer::Round, 128)
        .with(Layer::Balls, 352)
        .with(Layer::Boxes, 1024)
        .with(Layer::SeeThrough, 128);

    pub const TEN_HEROES: Self = Self::ONE_HERO
        .with(Layer::BallShadows, 896)
        .with(Layer::Hero, 800)
        .with(Layer::HeroBalls, 480)
        .with(Layer::XRay, 1280)
        .with(Layer::SeeThrough, 1024);

    pub const fn with(mut self, layer: Layer, instances: usize) -> Self {
        self.0[layer as usize] = instances;
        self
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
#[repr(C)]
pub struct Frame {
    pub view: View,
    /// Where each layer starts among the instances, and where the last one ends.
    pub(crate) starts: [usize; LAYERS + 1],
    counts: [usize; LAYERS],
    instances: [Instance; MOST_INSTANCES],
    pub figures: Figures,
}

impl Frame {
    pub const EMPTY: Self = Self::new(Capacity::ONE_HERO);

    pub const fn new(capacity: Capacity) -> Self {
        let (mut starts, mut layer) = ([0; LAYERS + 1], 0);
        while layer < LAYERS {
            starts[layer + 1] = starts[layer] + capacity.0[layer];
            layer += 1;
        }
        assert!(starts[LAYERS] <= MOST_INSTANCES, "The capacity is more than a frame holds");
        let view = View { camera: [Vec4::ZERO; 4], eye: Vec4::ZERO, sun_area: Vec4::ZERO };
        let instances = [Instance::NOTHING; MOST_INSTANCES];
        Self { view, starts, counts: [0; LAYERS], instances, figures: Figures::NONE }
    }

    pub fn clear(&mut self) {
        self.counts = [0; LAYERS];
        if HAS_BRAND {
            self.figures.clear();
        }
    }

    /// A full layer drops the instance.
    #[inline(always)]
    pub fn push(&mut self, layer: Layer, instance: &Instance) {
        let count = &mut self.counts[layer as usize];
        let place = self.starts[layer as usize] + *count;
        if place < self.starts[layer as usize + 1] {
            self.instances[place].copy_from(instance);
            *count += 1;
        }
    }

    pub fn layer(&self, layer: Layer) -> &[Instance] {
        &self.instances[self.starts[layer as usize]..][..self.count(layer as usize)]
    }

    #[inline(always)]
    pub fn count_of(&self, layer: Layer) -> usize {
        self.counts[layer as usize]
    }

    /// Takes a layer back to a count that it had earlier in this frame.
    #[inline(always)]
    pub fn truncate(&mut self, layer: Layer, count: usize) {
        self.counts[layer as usize] = count;
    }

    pub(crate) fn count(&self, layer: usize) -> usize {
        self.counts[layer]
    }

    /// How the mascot takes part in a layer, if it does.
    #[inline(always)]
    pub fn mascot_in(&self, layer: Layer) -> Option<Showing> {
        match layer {
            _ if !HAS_BRAND => None,
            Layer::BoxShadows | Layer::Hero => self.figures.mascot,
            Layer::XRay => self.figures.mascot.filter(|mascot| mascot.is_hidden),
            Layer::SeeThrough => self.figures.ghost,
            _ => None,
        }
    }

    /// What is uploaded: the layers, each at its start, as far as the last instance.
    pub fn all_layers(&self) -> &[Instance] {
        let last = if self.counts[Layer::SeeThrough as usize] > 0 { Layer::SeeThrough } else { Layer::Boxes } as usize;
        &self.instances[..self.starts[last] + self.counts[last]]
    }

    pub fn is_full(&self) -> bool {
        self.counts.iter().zip(self.starts.windows(2)).any(|(&count, ends)| ends[0] + count == ends[1])
    }
}
