//! What tells the player how things stand: where drops will land, where the worker is, what a push would do, and a
//! lesson's next step. These are drawn in front of every stack, so they keep to the cells' edges, and off the worker.

use crate::grid::{centre, foot, is_lane, rest};
use crate::palette::{CLOTH, INK, ORANGE, RED, TRIM};
use crate::stock::whereabouts;
use core::f32::consts::FRAC_PI_2;
use glam::{Vec2, Vec3A, vec3a};
use props::decal::Outline;
use props::model::Shape;
use props::place::above;
use props::{Camera, Pen, Place};
use sim::Named;
use sim::math::heading;
use world::{Kind, Move, Source, Spot, Way, World};

/// A line this wide fills its outline.
const SOLID: f32 = 9.0;
/// With more objects than this, the floor is crowded.
const CROWDED: u32 = 24;

pub struct Markers<'a, 'frame> {
    pub pen: &'a mut Pen<'frame>,
    pub camera: &'a Camera,
    pub world: &'a World,
    /// The worker's.
    pub feet: Vec3A,
    /// 0..=1.
    pub pulse: f32,
}

impl Markers<'_, '_> {
    /// `now` is in ticks. `pushes` has, for each way, the object that would clear if it were pushed, or 0.
    pub fn draw(&mut self, now: f32, pushes: &[Spot; 4]) {
        let world @ World { depot, crane, worker, .. } = self.world;
        if !is_lane(depot) {
            self.worker();
        }
        if world.setup.waits {
            if let Some(Move::Step(way) | Move::Turn(way)) = world.advice() {
                self.advice(way);
            }
            return;
        }
        for spot in depot.spots().filter(|&spot| depot[spot].due != 0) {
            let rest = rest(depot, spot);
            // A stack that comes down together has one mark, and none once it has the cell that it will land in.
            if rest == depot.surface(spot) && rest != spot || depot[spot].source != Source::Loose {
                let is_over_worker = spot > worker.at && depot.column(worker.at) == depot.column(spot);
                let swatch = if is_over_worker && worker.is_hurt_by(&depot[spot]) { RED } else { ORANGE };
                self.landing(rest, whereabouts(depot, spot, now), swatch);
            }
        }
        self.corners(rest(depot, depot.top(crane.column) + depot.up), INK, 0.9, 0.2);
        for (&way, &spot) in Way::ALL.iter().zip(pushes).filter(|&(_, &spot)| spot != 0) {
            let place = self.face(if is_lane(depot) { spot } else { spot + depot.up });
            self.arrow(&place, way, 1.05 + self.pulse * 0.2, TRIM, 0.38);
        }
    }

    /// A rectangle of these half sizes in its place's x and z. It looks as if it lay there, but is brought to the front.
    fn shape(&mut self, place: &Place, swatch: u8, [x, z, radius, line]: [f32; 4]) {
        let (front, scale) = self.camera.in_front(place);
        self.pen.outline(&front.scaled(x, 1.0, z), swatch, 1.0, Outline::new(radius * scale, line * scale));
    }

    /// Level with the cell's bottom on the floor, and across its middle in the lane.
    fn face(&self, spot: Spot) -> Place {
        let depot = &self.world.depot;
        if is_lane(depot) {
            Place::at(centre(depot, spot)).turned(FRAC_PI_2, 0.0, 0.0)
        } else {
            Place::at(foot(depot, spot))
        }
    }

    /// A mark at this point would be over the worker.
    fn covers_worker(&self, point: Vec3A) -> bool {
        let (middle, eye) = (self.feet + Vec3A::Y * 1.35, self.camera.eye());
        let (axes, ray) = (self.camera.facing(middle).0, (point - eye).normalize());
        let miss = eye + ray * (middle - eye).length() - middle;
        Vec2::new(miss.dot(axes.x_axis), miss.dot(axes.z_axis) / 1.4).length() < 1.0
    }

    /// Four corners round a cell, `size` from its middle, whose arms reach twice `arm`. They are solids, which no ghost
    /// can veil.
    fn corners(&mut self, spot: Spot, swatch: u8, size: f32, arm: f32) {
        let face = self.face(spot);
        let front = self.camera.in_front(&face).0;
        for bar in 0..8 {
            let (turn, side) = ((bar / 2) as f32 * FRAC_PI_2, if bar % 2 == 0 { 1.0 } else { -1.0 });
            let covers =
                |inward: f32| self.covers_worker(face.yawed(turn).point(vec3a(side * (size - inward), 0.0, size)));
            // An arm stops short of the worker.
            let arm = if covers(arm) || covers(2.0 * arm) { 0.1 } else { arm };
            if !covers(0.0) && !covers(arm) {
                let place = front.yawed(turn).moved(side * (size - arm), 0.0, size);
                self.pen.solid(Shape::Slab, swatch, &place.moved(0.0, 0.02, 0.0), arm + 0.1, 0.005, 0.1);
                self.pen.solid(Shape::Slab, TRIM, &place, arm + 0.14, 0.005, 0.14);
            }
        }
    }

    /// An object has got as far as `from`, on its way to `rest`. The corners close into a square as it comes.
    fn landing(&mut self, rest: Spot, from: Vec3A, swatch: u8) {
        let height = from.y - foot(&self.world.depot, rest).y;
        if height < 0.3 {
            return;
        }
        self.corners(rest, swatch, if swatch == RED { 1.02 + self.pulse * 0.1 } else { 0.9 }, 0.45);
        let line = Place::at(from).moved(0.0, -height / 2.0, 0.0);
        self.pen.solid(Shape::Slab, swatch, &line, 0.05, height / 2.0, 0.05);
    }

    /// An arrowhead, so far that way from a cell's middle.
    fn arrow(&mut self, place: &Place, way: Way, distance: f32, swatch: u8, size: f32) {
        let tip = place.yawed(heading(way.vector())).moved(0.0, 0.0, distance);
        for (swatch, grown) in [(if swatch == TRIM { INK } else { TRIM }, 0.05), (swatch, 0.0)] {
            for side in [-1.0, 1.0] {
                let (long, wide) = (size + grown, size * 0.36 + grown);
                let arm = tip.yawed(side * 0.8).moved(0.0, 0.0, -size * 0.7);
                self.shape(&arm, swatch, [wide, long, wide, SOLID]);
            }
        }
    }

    /// A ring under the worker, or in a crowd round them, with an arrowhead the way that they face.
    fn worker(&mut self) {
        let world @ World { depot, worker, setup, .. } = self.world;
        let (mut ring, mut reach) = (Place::at(self.feet).moved(0.0, 0.06, 0.0), 1.3);
        let swatch = if world.is_dangerous(worker.at) { RED } else { CLOTH };
        if world.load > CROWDED {
            (ring, reach) = (self.camera.facing(self.feet + Vec3A::Y * 1.2), 1.5);
            self.shape(&ring, TRIM, [1.25, 1.25, 1.25, 0.22]);
            self.shape(&ring, swatch, [1.2, 1.2, 1.2, 0.12]);
        } else {
            self.pen.outline(&ring, TRIM, 0.9, Outline::new(1.0, SOLID));
            self.pen.outline(&ring.scaled(0.95, 1.0, 0.95), swatch, 0.9, Outline::new(0.95, 0.2));
            // The worker's head is over the cell behind.
            reach += if worker.facing == Way::Up { 1.4 } else { 0.0 };
        }
        // Their face says when that is toward the player.
        if !setup.waits && worker.facing != Way::Down && depot[world.beside(worker.facing)].thing.kind != Kind::Wall {
            self.arrow(&ring, worker.facing, reach, swatch, 0.24);
        }
    }

    /// A lesson's next step is a round button on that side of the worker, since a tap there makes the step.
    fn advice(&mut self, way: Way) {
        let (depot, beside) = (&self.world.depot, self.world.beside(way));
        // It keeps off what the step would push or take.
        let is_past = !depot.is_empty(beside) && depot.is_empty(beside + depot.step(way));
        let middle = centre(depot, beside) + above(way.vector(), 0.0) * if is_past { 1.3 } else { 0.0 };
        let (place, size) = (self.camera.facing(middle), 0.6 + self.pulse * 0.08);
        self.shape(&place, TRIM, [size + 0.1, size + 0.1, size + 0.1, SOLID]);
        self.shape(&place, CLOTH, [size, size, size, SOLID]);
        self.arrow(&place, way, 0.2, TRIM, 0.27);
    }
}
