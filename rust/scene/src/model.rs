//! Models are lists of parts. They are written in world units and degrees, and stored as small integers.

use crate::palette::TINT;
use crate::place::Place;
use crate::sight::{Sight, shadow_reach};
use glam::Vec4;
use render::{Frame, Instance, Layer, Pattern};

#[derive(Clone, Copy)]
pub enum Shape {
    Box,
    /// A box that casts no shadow.
    Slab,
    /// Boxes with rounder and rounder corners.
    Soft,
    Plump,
    Ball,
    Tube,
    /// A tube with round ends.
    Pill,
    Cone,
    /// A soft box that narrows toward the top.
    Cabin,
    Pyramid,
    /// A roof with its ridge along x.
    Gable,
    Striped,
    Tray,
    /// A storey, with the pen's windows.
    Storey,
}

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

const STEPS_PER_UNIT: f32 = 20.0;
const DEGREES_PER_STEP: i32 = 5;

#[derive(Clone, Copy)]
pub struct Part {
    shape: Shape,
    swatch: u8,
    paired: bool,
    centre: [i8; 3],
    size: [u8; 3],
    turn: [i8; 3],
}

/// `size` is the whole width, height and depth. Lengths are kept to 0.05, within ±6.35 for a centre.
pub const fn part(shape: Shape, swatch: u8, centre: [f32; 3], size: [f32; 3]) -> Part {
    const fn steps(length: f32) -> i32 {
        (length * STEPS_PER_UNIT + 200.5) as i32 - 200
    }
    let centre = [steps(centre[0]) as i8, steps(centre[1]) as i8, steps(centre[2]) as i8];
    let size = [steps(size[0]) as u8, steps(size[1]) as u8, steps(size[2]) as u8];
    Part { shape, swatch, paired: false, centre, size, turn: [0; 3] }
}

impl Part {
    /// In degrees, kept to 5. See [`Place::turned`].
    pub const fn turned(self, pitch: i32, yaw: i32, roll: i32) -> Self {
        let step = DEGREES_PER_STEP;
        Self { turn: [(pitch / step) as i8, (yaw / step) as i8, (roll / step) as i8], ..self }
    }

    /// Adds its mirror image across x = 0.
    pub const fn pair(self) -> Self {
        Self { paired: true, ..self }
    }
}

pub type Model = &'static [Part];

/// How many balls a model draws, or how many other shapes.
pub fn instance_count(model: Model, balls: bool) -> usize {
    model
        .iter()
        .filter(|part| matches!(part.shape, Shape::Ball) == balls)
        .map(|part| 1 + usize::from(part.paired))
        .sum()
}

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
    pub(crate) sight: Sight,
    pub(crate) style: Style,
    /// Something may be in front of the hero, so what is drawn of it from now on gets an x-ray.
    pub(crate) hero_is_hidden: bool,
}

impl<'a> Pen<'a> {
    /// Empties the frame, whose camera must be in place.
    pub fn new(frame: &'a mut Frame) -> Self {
        frame.clear();
        Self { sight: Sight::new(&frame.view), frame, style: Style::PLAIN, hero_is_hidden: false }
    }

    pub(crate) fn model(&mut self, place: &Place, model: Model) {
        self.model_on_side(place, model, 1.0);
    }

    /// A `side` of -1 draws the model's mirror image.
    pub(crate) fn model_on_side(&mut self, place: &Place, model: Model, side: f32) {
        for part in model {
            self.part(place, part, side);
            if part.paired {
                self.part(place, part, -side);
            }
        }
    }

    fn part(&mut self, place: &Place, part: &Part, side: f32) {
        let length = |steps: i8| f32::from(steps) / STEPS_PER_UNIT;
        let half = |steps: u8| f32::from(steps) / (2.0 * STEPS_PER_UNIT);
        let angle = |steps: i8| f32::from(steps) * (DEGREES_PER_STEP as f32).to_radians();
        let Part { centre, size, turn, .. } = *part;
        let place = place.moved(length(centre[0]) * side, length(centre[1]), length(centre[2])).turned(
            angle(turn[0]),
            angle(turn[1]) * side,
            angle(turn[2]) * side,
        );
        self.solid(part.shape, part.swatch, &place, half(size[0]), half(size[1]), half(size[2]));
    }

    /// One shape, centred on its place, with these half sizes.
    pub(crate) fn solid(&mut self, shape: Shape, swatch: u8, place: &Place, x: f32, y: f32, z: f32) {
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
