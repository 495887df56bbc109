//! Adds solids to a frame, each with a stand-in that casts its shadow, and leaves out what the camera can't see.

use crate::Place;
use crate::model::Shape;
use crate::palette::TINT;
use crate::sight::{Sight, shadow_reach};
use glam::Vec4;
use render::{Frame, Instance, Layer, Pattern};

/// A radius larger than any part, which makes it fully round.
const ROUND: f32 = 8.0;

/// A radius of next to nothing.
const SHARP: f32 = 1.0 / 1024.0;

/// The layer and the form of each shape, in order.
const SHAPES: [(Layer, [f32; 3]); 14] = [
    (Layer::Boxes, [SHARP, SHARP, 0.0]),
    (Layer::Boxes, [SHARP, SHARP, 0.0]),
    (Layer::Round, [0.25, 0.25, 0.0]),
    (Layer::Round, [0.5, 0.5, 0.0]),
    (Layer::Balls, [ROUND, ROUND, 0.0]),
    (Layer::Round, [ROUND, 0.0625, 0.0]),
    (Layer::Round, [ROUND, 0.375, 0.0]),
    (Layer::Round, [ROUND, 0.0625, 0.875]),
    (Layer::Round, [0.25, 0.125, 0.25]),
    (Layer::Boxes, [SHARP, SHARP, 0.9375]),
    (Layer::Boxes, [SHARP, SHARP, -0.9375]),
    (Layer::Painted, [0.0625, 0.0625, 0.0]),
    (Layer::Painted, [0.125, 0.0625, 0.0]),
    (Layer::Painted, [0.125, 0.03125, 0.0]),
];

/// A solid smaller than this every way is lost in the shadows' blur.
const SHADOWLESS: f32 = 0.21;

/// How the things drawn next are finished.
#[derive(Clone, Copy)]
pub struct Style {
    /// What [`TINT`] stands for.
    pub tint: u8,
    /// Draw with the smoothest mesh, and through whatever hides it.
    pub hero: bool,
    /// Toward white, 0..=1.
    pub flash: f32,
    pub windows: Pattern,
    /// Rounds the corners of storeys and trays by this much more.
    pub corner: f32,
    /// Cracks and broken windows, 0..=1.
    pub wear: f32,
    /// Varies the windows; for stripes it is their period.
    pub variation: f32,
}

impl Style {
    pub const PLAIN: Self = Self {
        tint: 0,
        hero: false,
        flash: 0.0,
        windows: Pattern::SquareWindows,
        corner: 0.0,
        wear: 0.0,
        variation: 0.0,
    };
}

/// Adds things to a frame.
pub struct Pen<'a> {
    pub(crate) frame: &'a mut Frame,
    pub sight: Sight,
    pub style: Style,
    /// Something may be in front of the hero, so what is drawn of it from now on gets an x-ray.
    pub hero_is_hidden: bool,
}

impl<'a> Pen<'a> {
    /// Empties the frame, whose camera must be in place.
    pub fn new(frame: &'a mut Frame) -> Self {
        frame.clear();
        Self { sight: Sight::new(&frame.view), frame, style: Style::PLAIN, hero_is_hidden: false }
    }

    /// One shape, centred on its place, with these half sizes.
    pub fn solid(&mut self, shape: Shape, swatch: u8, place: &Place, x: f32, y: f32, z: f32) {
        let whole = place.scaled(x, y, z).0;
        let radius = (whole.x_axis.abs() + whole.y_axis.abs() + whole.z_axis.abs()).length();
        let gap = self.sight.gap(whole.translation);
        if gap > shadow_reach(whole.translation.y.abs(), radius) {
            return;
        }

        let style = &self.style;
        let (layer, mut form) = SHAPES[shape as usize];
        let pattern = match shape {
            Shape::Striped => Pattern::Stripes,
            Shape::Tray => Pattern::Tray,
            Shape::Storey => style.windows,
            _ => Pattern::None,
        };
        if matches!(shape, Shape::Tray | Shape::Storey) {
            form[0] += style.corner;
        }
        let swatch = if swatch == TINT { style.tint } else { swatch };
        let finish = Vec4::new(style.flash, f32::from(pattern as u8), style.wear, style.variation);
        let layer = if !style.hero {
            layer
        } else if layer == Layer::Balls {
            Layer::HeroBalls
        } else {
            Layer::Hero
        };
        if gap <= radius {
            let instance = &Instance::new(&whole, swatch, form, finish);
            self.frame.push(layer, instance);
            if style.hero && self.hero_is_hidden {
                self.frame.push(Layer::XRay, instance);
            }
        }

        let tiny = x < SHADOWLESS && y < SHADOWLESS && z < SHADOWLESS;
        if matches!(shape, Shape::Slab) || tiny {
            return;
        }
        // A ball or a box that fits inside the solid, so that the solid doesn't shade itself.
        let (layer, inset, form) = if form[0] >= ROUND {
            (Layer::BallShadows, x * form[2] * 0.35, [ROUND, ROUND, 0.0])
        } else {
            (Layer::BoxShadows, form[0] * 0.2, [SHARP, SHARP, form[2]])
        };
        self.frame.push(layer, &Instance::new(&place.scaled(x - inset, y, z - inset).0, 0, form, finish));
    }
}
