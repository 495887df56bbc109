//! Models are lists of parts. They are written in world units and degrees, and stored as small integers.

pub use crate::shape::Shape;
use crate::{Pen, Place};
use core::f32::consts::FRAC_PI_2;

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

impl Pen<'_> {
    pub fn model(&mut self, place: &Place, model: Model) {
        self.model_on_side(place, model, 1.0);
    }

    /// A `side` of -1 draws the model's mirror image.
    pub fn model_on_side(&mut self, place: &Place, model: Model, side: f32) {
        for part in model {
            self.part(place, part, side);
            if part.paired {
                self.part(place, part, -side);
            }
        }
    }

    /// A square platform whose top is the ground, `half` each way from the middle. Its swatches go from the top down.
    pub fn platform(&mut self, half: f32, swatches: [u8; 3]) {
        self.oblong_platform(half, half, swatches);
    }

    #[inline(always)]
    pub fn oblong_platform(&mut self, half_x: f32, half_z: f32, [ground, trim, base]: [u8; 3]) {
        self.shadowless(|pen| {
            pen.solid(Shape::Plump, ground, &Place::ORIGIN.moved(0.0, -0.3, 0.0), half_x, 0.3, half_z);
            pen.edging(-0.2, half_x, half_z, [trim, base]);
        });
    }

    /// What shows of a platform round its ground: a trim whose top is at `top`, on a base. These are bars, since slabs
    /// would be shaded all over, under the ground. The base has only its sides toward +x and +z, where the eye is.
    #[inline(always)]
    pub fn edging(&mut self, top: f32, half_x: f32, half_z: f32, [trim, base]: [u8; 2]) {
        for bar in 0..6 {
            let (swatch, overhang, middle, depth) = if bar < 4 { (trim, 0.5, 0.3, 0.3) } else { (base, 0.3, 1.3, 1.1) };
            let (along, out) = if bar % 2 == 0 { (half_x, half_z) } else { (half_z, half_x) };
            let place = Place::ORIGIN.yawed(bar as f32 * FRAC_PI_2).moved(0.0, top - middle, out + overhang - 0.45);
            self.solid(Shape::Plump, swatch, &place, along + overhang, depth, 0.45);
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
}
