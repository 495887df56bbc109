//! What tells the player how things stand: where drops will land, what a stack hides, and what a push would do. These
//! are drawn in front of everything, so no stack can hide one.

use crate::grid::{centre, foot, is_lane, rest, stack, storey};
use crate::palette::{CLOTH, INK, ORANGE, RED, TRIM, swatch_of};
use crate::stock::whereabouts;
use core::f32::consts::{FRAC_PI_2, FRAC_PI_4};
use glam::Vec3A;
use props::decal::Outline;
use props::{Camera, Pen, Place};
use sim::math::heading;
use world::{Colour, Depot, Kind, Source, Spot, Thing, Way, World};

/// A line this wide fills its outline.
const SOLID: f32 = 9.0;

/// Where an object's pip is. Those of a stack run along the right of its top, with the lowest nearest the player.
pub fn tally_point(depot: &Depot, spot: Spot) -> Vec3A {
    foot(depot, depot.surface(spot)) + Vec3A::new(0.64, 0.0, 0.6 - depot.place(spot)[1] as f32 * 0.48)
}

pub struct Markers<'a, 'frame> {
    pub pen: &'a mut Pen<'frame>,
    pub camera: &'a Camera,
    pub depot: &'a Depot,
}

impl Markers<'_, '_> {
    /// A rectangle of these half sizes in its place's x and z. It looks as if it lay there, but is brought to the front.
    fn shape(&mut self, place: &Place, swatch: u8, opacity: f32, [x, z, radius, line]: [f32; 4]) {
        let (front, scale) = self.camera.in_front(place);
        self.pen.outline(&front.scaled(x, 1.0, z), swatch, opacity, Outline::new(radius * scale, line * scale));
    }

    /// Level with the cell's bottom on the floor, and across its middle in the lane.
    fn face(&self, spot: Spot) -> Place {
        if is_lane(self.depot) {
            Place::at(centre(self.depot, spot)).turned(FRAC_PI_2, 0.0, 0.0)
        } else {
            Place::at(foot(self.depot, spot))
        }
    }

    /// The colour's own shape, about `size` each way, with a dark border. A tool's is a ring.
    fn pip(&mut self, place: &Place, thing: Thing, size: f32) {
        for (swatch, grown) in [(INK, 0.06), (swatch_of(thing), 0.0)] {
            let (whole, most, bar) = (size + grown, size * 0.82 + grown, size * 0.4 + grown);
            match (thing.kind, thing.colour) {
                (Kind::Crate, Some(Colour::Green)) => self.shape(place, swatch, 1.0, [whole, whole, whole, SOLID]),
                (Kind::Crate, Some(Colour::Blue)) => self.shape(place, swatch, 1.0, [most, most, 0.0, SOLID]),
                (Kind::Crate, Some(Colour::Red)) => {
                    self.shape(&place.yawed(FRAC_PI_4), swatch, 1.0, [most, most, 0.0, SOLID])
                }
                (Kind::Crate, _) => {
                    self.shape(place, swatch, 1.0, [whole, bar, 0.0, SOLID]);
                    self.shape(place, swatch, 1.0, [bar, whole, 0.0, SOLID]);
                }
                _ => {
                    let swatch = if grown > 0.0 { TRIM } else { swatch };
                    self.shape(place, swatch, 1.0, [whole, whole, whole, 0.08 + grown * 2.0]);
                }
            }
        }
    }

    /// Each object that is covered, or well down, behind a higher stack gets a pip on top of its own stack.
    pub fn tallies(&mut self) {
        let (depot, row) = (self.depot, self.depot.width + 1);
        for spot in depot.spots().filter(|&spot| depot[spot].rests() && !is_lane(depot)) {
            let sunk = depot.place(spot)[1] + if depot[spot + depot.up].rests() { 0 } else { 2 };
            if stack(depot, spot + row) > sunk || stack(depot, spot + 2 * row) > sunk + 2 {
                self.pip(&Place::at(tally_point(depot, spot)), depot[spot].thing, 0.19);
            }
        }
    }

    /// Marks the cell where each falling object will land, and more faintly the crane's next. `pulse` is 0..=1.
    pub fn landings(&mut self, world: &World, now: f32, pulse: f32) {
        let World { depot, crane, worker, .. } = world;
        for spot in depot.spots().filter(|&spot| depot[spot].due != 0) {
            let rest = rest(depot, spot);
            // A stack that comes down together has one mark, and none once it has the cell that it will land in.
            if rest == depot.surface(spot) && rest != spot || depot[spot].source != Source::Loose {
                self.landing(world, spot, rest, whereabouts(depot, spot, now), pulse);
            }
        }
        let next = rest(depot, depot.top(crane.column) + depot.up);
        let place = self.face(next);
        self.shape(&place, INK, 0.8, [0.8, 0.8, 0.25, 0.09]);
        if next != worker.at {
            self.shape(&place, INK, 0.4, [0.8, 0.8, 0.25, SOLID]);
            self.pip(&place, crane.next, 0.28);
        }
    }

    /// The object that has `spot` has got as far as `from`, on its way to `rest`.
    fn landing(&mut self, World { depot, worker, .. }: &World, spot: Spot, rest: Spot, from: Vec3A, pulse: f32) {
        let (place, height) = (self.face(rest), from.y - foot(depot, rest).y);
        if height < 0.3 {
            return;
        }
        let is_threat =
            spot > worker.at && depot.column(worker.at) == depot.column(spot) && worker.is_hurt_by(&depot[spot]);
        let (swatch, size) = if is_threat { (RED, 1.0 + pulse * 0.2) } else { (ORANGE, 0.9) };
        // It fills as the object comes down.
        let filled = 0.85 * (1.0 - height / (storey(depot) * depot.height as f32));
        if rest != worker.at {
            self.shape(&place, swatch_of(depot[spot].thing), 0.55, [filled, filled, 0.15, SOLID]);
        }
        self.shape(&place, TRIM, 0.9, [size + 0.06, size + 0.06, 0.3, 0.26]);
        self.shape(&place, swatch, 1.0, [size, size, 0.25, 0.15]);
        self.plumb_line(from, height);
    }

    /// Dots from an object down to its mark.
    fn plumb_line(&mut self, from: Vec3A, height: f32) {
        for dot in 0..(height / 0.6) as i32 {
            let place = self.camera.facing(from - Vec3A::Y * (height - dot as f32 * 0.6));
            self.shape(&place, TRIM, 1.0, [0.13, 0.13, 0.13, SOLID]);
            self.shape(&place, ORANGE, 1.0, [0.09, 0.09, 0.09, SOLID]);
        }
    }

    /// An arrowhead, so far that way from a cell's middle.
    pub fn arrow(&mut self, place: &Place, way: Way, distance: f32, swatch: u8, size: f32) {
        let tip = place.yawed(heading(way.vector())).moved(0.0, 0.0, distance);
        for (swatch, grown) in [(if swatch == TRIM { INK } else { TRIM }, 0.05), (swatch, 0.0)] {
            for side in [-1.0, 1.0] {
                let (long, wide) = (size + grown, size * 0.36 + grown);
                let arm = tip.yawed(side * 0.8).moved(0.0, 0.0, -size * 0.7);
                self.shape(&arm, swatch, 1.0, [wide, long, wide, SOLID]);
            }
        }
    }

    /// Shows which way the worker faces, from the feet that it is drawn on.
    pub fn facing(&mut self, feet: Vec3A, way: Way) {
        if !is_lane(self.depot) {
            let place = Place::at(feet).moved(0.0, 0.06, 0.0);
            self.pen.outline(&place, TRIM, 0.9, Outline::new(1.0, SOLID));
            self.pen.outline(&place.scaled(0.95, 1.0, 0.95), CLOTH, 0.9, Outline::new(0.95, 0.2));
            // The worker's head is over the cell behind.
            self.arrow(&place, way, if way == Way::Up { 2.9 } else { 1.3 }, CLOTH, 0.24);
        }
    }

    /// A badge over the worker's head, to find them by in a crowded depot.
    pub fn badge(&mut self, feet: Vec3A, pulse: f32) {
        let place = self.camera.facing(feet + Vec3A::Y * 2.4).moved(0.0, 0.0, -1.3 - pulse * 0.12);
        self.arrow(&place, Way::Down, 0.3, CLOTH, 0.3);
    }

    /// An arrow on an object that would clear if it were pushed this way.
    pub fn push(&mut self, spot: Spot, way: Way, pulse: f32) {
        let place = self.face(if is_lane(self.depot) { spot } else { spot + self.depot.up });
        self.arrow(&place, way, 0.7 + pulse * 0.25, TRIM, 0.34);
    }
}
