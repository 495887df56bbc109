//! Outlines and lettering. Each lies in its place's x and z, with the top of the letters toward -z.
//!
//! Lettering comes from the atlas that the page paints: 512 by 256 pixels, in four rows. The first row has the palette,
//! the next two have two of the game's words each, and the last has the glyphs `0123456789+×`.

use crate::Pen;
use crate::place::Place;
use glam::Vec2;
pub use render::Outline;
use render::{Instance, Layer};
use sim::Named;

const GLYPHS: f32 = 12.0;
pub const PLUS: u32 = 10;
pub const TIMES: u32 = 11;

impl Pen<'_> {
    /// The rectangle runs from -1 to 1 in the place's x and z.
    pub fn outline(&mut self, place: &Place, swatch: u8, opacity: f32, outline: Outline) {
        self.frame.push(Layer::Decals, &Instance::outline(&place.0, swatch, opacity, outline));
    }

    /// Upright, facing the place's +z, and `half_width` to each side.
    pub fn word(&mut self, place: &Place, swatch: u8, word: impl Named, half_width: f32, half_height: f32) {
        let (column, row) = ((word.index() % 2) as f32, (word.index() / 2) as f32);
        let place = place.turned(core::f32::consts::FRAC_PI_2, 0.0, 0.0).scaled(half_width, 1.0, half_height);
        self.lettering(&place, swatch, 1.0, 0.25 + column * 0.5, 0.375 + row * 0.25, 0.25);
    }

    /// A sign and a number, centred, two units high.
    pub fn number(&mut self, place: &Place, swatch: u8, opacity: f32, sign: u32, number: u32) {
        const ADVANCE: f32 = 0.95;
        let digits = number.checked_ilog10().unwrap_or(0) + 1;
        let mut rest = number;
        for from_right in 0..digits + 1 {
            let glyph = if from_right == digits { sign } else { rest % 10 };
            rest /= 10;
            let place =
                place.moved((digits as f32 / 2.0 - from_right as f32) * ADVANCE, 0.0, 0.0).scaled(0.67, 1.0, 1.0);
            self.lettering(&place, swatch, opacity, (glyph as f32 + 0.5) / GLYPHS, 0.875, 0.5 / GLYPHS);
        }
    }

    /// A piece of one of the atlas's rows, centred on `x` and `y`.
    fn lettering(&mut self, place: &Place, swatch: u8, opacity: f32, x: f32, y: f32, half_width: f32) {
        let (centre, half) = (Vec2::new(x, y), Vec2::new(half_width, 0.125));
        self.frame.push(Layer::Decals, &Instance::lettering(&place.0, swatch, opacity, centre, half));
    }
}
