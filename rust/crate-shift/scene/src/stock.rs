//! The crates and tools in the depot, and those that have just left it.

use crate::grid::{HALF, foot, is_lane, rest, stack, storey};
use crate::models::TOOLS;
use crate::palette::{WOOD, swatch_of};
use glam::Vec3A;
use props::model::Shape;
use props::motion::{chase, ramp, wobble};
use props::{Pen, Place, Style};
use render::Pattern;
use sim::Status;
use sim::math::{mix, sin};
use world::{CELLS, Depot, Event, Fate, Kind, Source, Spot, Thing, World};

/// Paints [`CRATE`].
pub const PAINT: &str = include_str!(concat!(env!("OUT_DIR"), "/crate.glsl"));
const CRATE: Pattern = Pattern(3);
/// How long a cleared object takes to go.
const VANISHING: f32 = 0.22;
/// The share of its width that a crate keeps while it would hide something.
const SLIM: f32 = 0.56;

/// What the scene remembers of one cell.
#[derive(Clone, Copy)]
struct Memory {
    /// Seconds since something landed here, and since `gone` vanished from here.
    landed: f32,
    vanished: f32,
    gone: Thing,
    /// 0..=1.
    slimmed: f32,
}

#[derive(Clone)]
pub struct Stock {
    cells: [Memory; CELLS],
    /// 0..=1. The world stops with its round, so whatever was still moving is brought to rest here.
    settled: f32,
    /// What a push from where the worker stands would clear.
    pub previewed: [bool; CELLS],
}

impl Default for Stock {
    fn default() -> Self {
        let long_ago = Memory { landed: 9.0, vanished: 9.0, gone: Thing::NOTHING, slimmed: 0.0 };
        Self { cells: [long_ago; CELLS], settled: 0.0, previewed: [false; CELLS] }
    }
}

/// The foot of the object that has this cell, at a tick and a bit.
pub fn whereabouts(depot: &Depot, spot: Spot, now: f32) -> Vec3A {
    let cell = &depot[spot];
    let left = if cell.due == 0 { 0.0 } else { ramp(0.0, cell.span.into(), f32::from(cell.due) - now) };
    foot(depot, spot).lerp(foot(depot, spot + Spot::from(cell.from)), left)
}

/// A tool alone, about a unit across.
pub fn draw_tool(pen: &mut Pen, place: &Place, tool: Thing) {
    pen.style.tint = swatch_of(tool);
    pen.model(&place.scaled(0.5, 0.5, 0.5), TOOLS[(tool.kind as usize - Kind::Heart as usize) % 4]);
}

/// Stands on its place. A tool comes on a pallet, which has posts if it `bears` something.
pub fn draw_object(pen: &mut Pen, depot: &Depot, place: &Place, thing: Thing, time: f32, bears: bool) {
    let half_height = storey(depot) / 2.0 - 0.015;
    let middle = place.moved(0.0, half_height, 0.0);
    if thing.kind == Kind::Crate {
        (pen.style.pattern, pen.style.variation) = (CRATE, thing.colour.map_or(0, |colour| colour as u8).into());
        return pen.solid(Shape::Patterned, swatch_of(thing), &middle, HALF, half_height, HALF);
    }
    pen.solid(Shape::Box, WOOD, &place.moved(0.0, 0.12, 0.0), HALF, 0.12, HALF);
    for corner in 0..if bears { 4 } else { 0 } {
        let post = middle.yawed(corner as f32 * 1.571).moved(0.79, 0.0, 0.79);
        pen.solid(Shape::Slab, WOOD, &post, 0.08, half_height, 0.08);
    }
    // It leans back to face the eye.
    let lean = if is_lane(depot) { 0.0 } else { -0.8 };
    let held = middle.moved(0.0, 0.1 + sin(time * 3.0) * 0.05, 0.0).turned(lean, sin(time * 2.0) * 0.3, 0.0);
    let held = held.scaled(1.25, 1.25, 1.25);
    if bears {
        // It is in the shade of its load.
        pen.shadowless(|pen| draw_tool(pen, &held, thing));
    } else {
        draw_tool(pen, &held, thing);
    }
}

impl Stock {
    pub fn note(&mut self, &Event { spot, thing, fate }: &Event) {
        let cell = &mut self.cells[spot as usize];
        match fate {
            Fate::Landed => cell.landed = 0.0,
            Fate::Vanished => (cell.gone, cell.vanished) = (thing, 0.0),
            Fate::Taken | Fate::Broke => {}
        }
    }

    /// A crate slims down while it stands well above what is just behind it, and later if that is only the floor.
    pub fn advance(&mut self, World { depot, worker, status, .. }: &World, seconds: f32) {
        if *status == Status::Over {
            self.settled = ramp(0.0, 1.0, self.settled + seconds * 2.5);
        }
        for spot in depot.spots() {
            let (cell, behind) = (&mut self.cells[spot as usize], spot - depot.width - 1);
            (cell.landed, cell.vanished) = (cell.landed + seconds, cell.vanished + seconds);
            let hides = depot[spot].rests() && depot[behind].thing.kind != Kind::Wall && {
                let is_bare = stack(depot, behind) == 0 && depot.column(behind) != depot.column(worker.at);
                depot.place(spot)[1] > stack(depot, behind) + i32::from(is_bare)
            };
            cell.slimmed = mix(cell.slimmed, u8::from(hides).into(), chase(14.0, seconds));
        }
    }

    /// `pulse`, 0..=1, lights what is previewed.
    pub fn draw(&self, pen: &mut Pen, World { depot, worker, .. }: &World, now: f32, time: f32, pulse: f32) {
        // From the top and the front, so that a GPU's depth test skips most of what is hidden.
        for spot in depot.spots().rev() {
            let (cell, memory) = (&depot[spot], &self.cells[spot as usize]);
            if memory.vanished < VANISHING {
                let spent = memory.vanished / VANISHING;
                let size = (1.0 + spent * 0.6) * (1.0 - spent * spent * spent);
                pen.style.flash = 0.3 + spent * 0.6;
                draw_object(
                    pen,
                    depot,
                    &Place::at(foot(depot, spot)).scaled(size, size, size),
                    memory.gone,
                    time,
                    false,
                );
            }
            if cell.thing.is_object() {
                let bears = !depot.is_bare(spot) || worker.at == spot + depot.up;
                let width = mix(1.0, SLIM, memory.slimmed);
                // A drop is askew and small until it is about to land, so that it isn't taken for one at rest.
                let at =
                    whereabouts(depot, spot, now).lerp(foot(depot, rest(depot, spot)), self.settled * self.settled);
                let height = if cell.source == Source::Loose { 0.0 } else { at.y - foot(depot, rest(depot, spot)).y };
                let (aloft, sway) = (ramp(0.0, 1.6, height), sin(time * 7.0));
                let size = 1.0 - aloft * 0.25;
                let forward =
                    if worker.at > spot && depot.column(worker.at) == depot.column(spot) { 0.0 } else { HALF };
                let place = Place::at(at + Vec3A::Z * forward * (1.0 - width)).turned(
                    0.0,
                    aloft * (0.6 + sway * 0.2),
                    aloft * sway * 0.15,
                );
                let place = place.scaled(width * size, size, width * size);
                pen.style.flash = if self.previewed[spot as usize] { pulse * 0.4 } else { 0.0 };
                draw_object(pen, depot, &place.squashed(wobble(memory.landed, 0.35) * 0.16), cell.thing, time, bears);
            }
        }
        pen.style = Style::PLAIN;
    }
}
