//! Adds solids to a frame, each with a stand-in that casts its shadow, and leaves out what the camera can't see.

use crate::Place;
use crate::palette::TINT;
use crate::shape::Shape;
use crate::sight::{Sight, shadow_reach};
use glam::Vec4;
use render::figures::{Bone, HAS_BRAND, Showing};
use render::{Form, Frame, Instance, Layer, Pattern, Surface};

/// A radius larger than any part, which makes it fully round.
const ROUND: f32 = 8.0;

/// A radius of next to nothing.
const SHARP: f32 = 1.0 / 1024.0;

const fn form(corner: f32, edge: f32, taper: f32) -> Form {
    Form { corner, edge, taper }
}

/// The layer and the form of each shape, in order.
const SHAPES: [(Layer, Form); 14] = [
    (Layer::Boxes, form(SHARP, SHARP, 0.0)),
    (Layer::Boxes, form(SHARP, SHARP, 0.0)),
    (Layer::Round, form(0.25, 0.25, 0.0)),
    (Layer::Round, form(0.5, 0.5, 0.0)),
    (Layer::Balls, form(ROUND, ROUND, 0.0)),
    (Layer::Round, form(ROUND, 0.0625, 0.0)),
    (Layer::Round, form(ROUND, 0.375, 0.0)),
    (Layer::Round, form(ROUND, 0.0625, 0.875)),
    (Layer::Round, form(0.25, 0.125, 0.25)),
    (Layer::Boxes, form(SHARP, SHARP, 0.9375)),
    (Layer::Boxes, form(SHARP, SHARP, -0.9375)),
    (Layer::Painted, form(0.0625, 0.0625, 0.0)),
    (Layer::Painted, form(0.125, 0.0625, 0.0)),
    (Layer::Painted, form(0.125, 0.03125, 0.0)),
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
    /// From 0, opaque, to 1, unseen. What is see-through has no pattern, no tiny parts and no shadow.
    pub clearness: f32,
    /// What is painted on [`Shape::Patterned`].
    pub pattern: Pattern,
    /// Rounds the corners of patterned boxes and trays by this much more.
    pub corner: f32,
    /// How worn the pattern is, 0..=1.
    pub wear: f32,
    /// Varies the pattern; for stripes it is their period.
    pub variation: f32,
}

impl Style {
    pub const PLAIN: Self = Self {
        tint: 0,
        hero: false,
        flash: 0.0,
        clearness: 0.0,
        pattern: Pattern::STRIPES,
        corner: 0.0,
        wear: 0.0,
        variation: 0.0,
    };

    /// What is see-through and flashes gets a dark rim.
    pub const GHOST: Self = Self { flash: 0.8, clearness: 0.35, ..Self::PLAIN };

    #[inline(always)]
    fn surface(&self, shape: Shape, layer: Layer) -> Surface {
        let pattern = match shape {
            _ if layer != Layer::Painted => return Surface::Plain { clearness: self.clearness },
            Shape::Striped => Pattern::STRIPES,
            Shape::Tray => Pattern::TRAY,
            _ => self.pattern,
        };
        Surface::Painted { pattern, wear: self.wear, variation: self.variation }
    }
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
        Self::over(frame, &Style::PLAIN)
    }

    /// Adds to what the frame has, in the style of a ghost.
    pub fn ghostly(frame: &'a mut Frame) -> Self {
        Self::over(frame, &Style::GHOST)
    }

    fn over(frame: &'a mut Frame, style: &Style) -> Self {
        Self { sight: Sight::new(&frame.view), frame, style: *style, hero_is_hidden: false }
    }

    /// What `draw` adds has no stand-ins. A floor's would shade nothing, and yet fill the sun map.
    #[inline(always)]
    pub fn shadowless(&mut self, draw: impl FnOnce(&mut Self)) {
        let (boxes, balls) = (self.frame.count_of(Layer::BoxShadows), self.frame.count_of(Layer::BallShadows));
        draw(self);
        self.frame.truncate(Layer::BoxShadows, boxes);
        self.frame.truncate(Layer::BallShadows, balls);
    }

    /// The page's table of how its mascot moves, while that is on show.
    #[inline(always)]
    pub fn mascot_motions(&self) -> Option<&'static [Vec4]> {
        Some(self.frame.figures.motions).filter(|motions| HAS_BRAND && !motions.is_empty())
    }

    /// Adds the mascot as a hero, and gives its bones to be filled in.
    pub fn mascot(&mut self, bone_count: usize) -> &mut [Bone] {
        let Style { flash, clearness, .. } = self.style;
        let showing = Showing { flash, clearness, is_hidden: self.hero_is_hidden, first_bone: 0 };
        self.frame.figures.show_mascot(bone_count, showing)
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
        let (layer, mut solid) = SHAPES[shape as usize];
        if matches!(shape, Shape::Tray | Shape::Patterned) {
            solid.corner += style.corner;
        }
        let tiny = x < SHADOWLESS && y < SHADOWLESS && z < SHADOWLESS;
        let layer = match layer {
            _ if style.clearness > 0.0 && tiny => return,
            _ if style.clearness > 0.0 => Layer::SeeThrough,
            Layer::Balls if style.hero => Layer::HeroBalls,
            _ if style.hero => Layer::Hero,
            _ => layer,
        };
        if gap <= radius {
            let swatch = if swatch == TINT { style.tint } else { swatch };
            let instance = &Instance::solid(&whole, swatch, solid, style.flash, style.surface(shape, layer));
            self.frame.push(layer, instance);
            if self.hero_is_hidden && matches!(layer, Layer::Hero | Layer::HeroBalls) {
                self.frame.push(Layer::XRay, instance);
            }
        }

        if matches!(shape, Shape::Slab) || tiny || layer == Layer::SeeThrough {
            return;
        }
        // A ball or a box that fits inside the solid, so that the solid doesn't shade itself.
        let (layer, inset, stand_in) = if solid.corner >= ROUND {
            (Layer::BallShadows, x * solid.taper * 0.35, form(ROUND, ROUND, 0.0))
        } else {
            (Layer::BoxShadows, solid.corner * 0.2, form(SHARP, SHARP, solid.taper))
        };
        let place = place.scaled(x - inset, y, z - inset);
        self.frame.push(layer, &Instance::solid(&place.0, 0, stand_in, 0.0, Surface::OPAQUE));
    }
}
