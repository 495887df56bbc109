//! The camera keeps one direction and fits its distance to its subject. The page says which part of the picture is
//! clear of panels and controls, and the lens shifts to centre the subject there.

use crate::Pen;
use crate::place::{Place, below};
use glam::{Affine3A, Vec2, Vec3A, Vec4, vec3a};
use render::Frame;
use sim::math::mix;

/// The way from the subject to the eye that suits `sim::math::from_screen`.
pub const DIORAMA: Vec3A = vec3a(35.0, 36.6, 41.0);
/// The near plane, as a share of the distance to the subject.
const NEAR: f32 = 0.25;

sim::named! {
    pub enum Shot {
        /// The hero, large, in front of the scene.
        Home,
        Play,
        /// The whole platform, as the round left it.
        Result,
    }
}

/// What a scene is told in each frame, to move on by.
#[derive(Clone, Copy)]
pub struct Beat<'a> {
    pub seconds: f32,
    /// How far the present is from the last tick toward the next, 0..=1.
    pub between_ticks: f32,
    pub shot: Shot,
    pub viewport: &'a Viewport,
    /// The player's wish for reduced motion.
    pub calm: bool,
}

/// In CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub size: Vec2,
    /// The top left and the size of the part that the subject should fill.
    pub clear_corner: Vec2,
    pub clear_size: Vec2,
}

impl Viewport {
    pub const fn whole(size: Vec2) -> Self {
        Self { size, clear_corner: Vec2::ZERO, clear_size: size }
    }

    /// The tangent of half the vertical field of view: 51° on narrow elements, 44° on middling and 38° on wide.
    fn zoom(&self) -> f32 {
        match self.size.x {
            ..560.0 => 0.477,
            ..900.0 => 0.404,
            _ => 0.3443,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub focus: Vec3A,
    distance: f32,
    /// Where the focus is in the picture, -1..=1 from the bottom left.
    shift: Vec2,
    /// How far to the side the picture's edge is, a unit in front of the eye.
    slope: Vec2,
    right: Vec3A,
    up: Vec3A,
    back: Vec3A,
}

impl Camera {
    /// Also returns the slopes of the clear part's edges.
    fn new(viewport: &Viewport, back: Vec3A) -> (Self, Vec2) {
        let back = back.normalize();
        let right = Vec3A::Y.cross(back).normalize();
        let slope = viewport.size / viewport.size.y * viewport.zoom();
        let shift = ((viewport.clear_corner * 2.0 + viewport.clear_size) / viewport.size - 1.0) * Vec2::new(1.0, -1.0);
        let camera = Self { focus: Vec3A::ZERO, distance: 1.0, shift, slope, right, up: back.cross(right), back };
        (camera, slope * viewport.clear_size / viewport.size)
    }

    /// Looks at `focus` from the direction `back`, with at least `view` in the clear to each side of it, and above and
    /// below it.
    pub fn following(viewport: &Viewport, back: Vec3A, focus: Vec3A, view: Vec2) -> Self {
        let (camera, clear) = Self::new(viewport, back);
        Self { focus, distance: (view / clear).max_element(), ..camera }
    }

    /// Just fits a box into the clear. It reaches `half` each way in x and z from the origin, and from `bottom` to `top`.
    pub fn fitting(viewport: &Viewport, back: Vec3A, half: Vec2, bottom: f32, top: f32) -> Self {
        Self::fitting_through(1.0, viewport, back, half, bottom, top)
    }

    /// Through a `lens` that is so many times longer, and so flattens the perspective.
    pub fn fitting_through(lens: f32, viewport: &Viewport, back: Vec3A, half: Vec2, bottom: f32, top: f32) -> Self {
        let (mut camera, mut clear) = Self::new(viewport, back);
        (camera.slope, clear) = (camera.slope / lens, clear / lens);
        // For each edge of the clear part, how far the corner that sticks out most does so.
        let (mut high, mut low) = (Vec2::ZERO, Vec2::ZERO);
        for corner in 0..8 {
            let either = |bit: u32, off: f32, on: f32| if corner & bit == 0 { off } else { on };
            let point = vec3a(either(1, -half.x, half.x), either(2, bottom, top), either(4, -half.y, half.y));
            let (across, nearer) = (Vec2::new(point.dot(camera.right), point.dot(camera.up)), point.dot(camera.back));
            high = high.max(clear * nearer + across);
            low = low.max(clear * nearer - across);
        }
        let middle = (high - low) * 0.5;
        camera.focus = camera.right * middle.x + camera.up * middle.y;
        camera.distance = ((high + low) * 0.5 / clear).max_element();
        camera
    }

    /// Nearly level with a figure that stands on the origin.
    pub fn portrait(height: f32) -> Self {
        let (camera, _) = Self::new(&Viewport::whole(Vec2::ONE), vec3a(0.0, 0.3, 1.0));
        Self { focus: Vec3A::Y * height * 0.52, distance: 20.0, slope: Vec2::splat(height * 0.03), ..camera }
    }

    pub fn ease_toward(&mut self, goal: &Self, amount: f32) {
        *self = Self {
            focus: self.focus.lerp(goal.focus, amount),
            distance: mix(self.distance, goal.distance, amount),
            shift: self.shift.lerp(goal.shift, amount),
            ..*goal
        };
    }

    /// As [`Self::ease_toward`], for a scene whose shots differ in direction and lens.
    pub fn swing_toward(&mut self, goal: &Self, amount: f32) {
        let back = self.back.lerp(goal.back, amount).normalize();
        let right = Vec3A::Y.cross(back).normalize();
        self.ease_toward(
            &Self { right, up: back.cross(right), back, slope: self.slope.lerp(goal.slope, amount), ..*goal },
            amount,
        );
    }

    pub fn eye(&self) -> Vec3A {
        self.focus + self.back * self.distance
    }

    /// What is under a point of the picture, given as 0..=1 from the top left, on the level at this height.
    pub fn spot_under(&self, point: Vec2, height: f32) -> Vec2 {
        let across = (Vec2::new(point.x * 2.0 - 1.0, 1.0 - point.y * 2.0) - self.shift) * self.slope;
        let ray = self.right * across.x + self.up * across.y - self.back;
        below(self.eye() + ray * ((self.eye().y - height) / (-ray.y).max(0.01)))
    }

    /// How far right and down a point of the picture is from where `subject` shows, in units at the subject.
    pub fn offset_from(&self, subject: Vec3A, point: Vec2) -> Vec2 {
        let across = (Vec2::new(point.x * 2.0 - 1.0, 1.0 - point.y * 2.0) - self.shift) * self.slope;
        let from_eye = subject - self.eye();
        let offset = across * -from_eye.dot(self.back) - Vec2::new(from_eye.dot(self.right), from_eye.dot(self.up));
        Vec2::new(offset.x, -offset.y)
    }

    /// A place that looks just like this one, but is in front of all solids, and the scale that it has shrunk by.
    pub fn in_front(&self, place: &Place) -> (Place, f32) {
        let from_eye = place.0.translation - self.eye();
        let scale = self.distance * NEAR * -1.2 / from_eye.dot(self.back);
        let mut front = place.scaled(scale, scale, scale);
        front.0.translation = self.eye() + from_eye * scale;
        (front, scale)
    }

    /// A place for a decal that faces the eye.
    pub fn facing(&self, point: Vec3A) -> Place {
        Place(Affine3A::from_cols(self.right, self.back, -self.up, point))
    }

    /// A place for a decal that faces the eye and is in front of everything, but looks as if it were at `point`.
    pub fn overlay(&self, point: Vec3A) -> Place {
        let from_eye = point - self.eye();
        let scale = self.distance * NEAR * -1.02 / from_eye.dot(self.back);
        self.facing(self.eye() + from_eye * scale).scaled(scale, scale, scale)
    }

    /// Starts a frame in which shadows reach `half` from the origin each way, and as high. For other shadows, call
    /// [`Self::write`], `View::set_shadows` and [`Pen::new`].
    pub fn begin<'a>(&self, frame: &'a mut Frame, half: f32) -> Pen<'a> {
        self.write(frame);
        frame.view.set_shadows(Vec2::ZERO, half, half);
        Pen::new(frame)
    }

    pub fn write(&self, frame: &mut Frame) {
        let (near, far) = (self.distance * NEAR, self.distance + 90.0);
        let project = |point: Vec3A, offset: f32| {
            let depth = -point.dot(self.back);
            let across = Vec2::new(point.dot(self.right), point.dot(self.up)) / self.slope + self.shift * depth;
            Vec4::new(across.x, across.y, (depth * (far + near) - offset * 2.0 * far * near) / (far - near), depth)
        };
        frame.view.eye = self.eye().extend(0.0);
        frame.view.camera =
            [project(Vec3A::X, 0.0), project(Vec3A::Y, 0.0), project(Vec3A::Z, 0.0), project(-self.eye(), 1.0)];
    }
}
