//! Where the camera is for each screen.

use crate::grid::{is_lane, reach, storey};
use crate::set::{YARD_DEPTH, YARD_WIDTH, skyline};
use glam::{Vec2, Vec3A, vec3a};
use props::{Camera, Shot, Viewport};
use world::World;

/// The worker's height at home, and their share of the clear part's.
pub const STAR_HEIGHT: f32 = 3.4;
const STAR_SHARE: f32 = 0.45;
/// The share of a still's height that the card's heading takes.
const HEADING: f32 = 0.11;
/// In CSS pixels.
const HINT_ROW: f32 = 30.0;

/// Where the worker stands at home: on the forecourt, where no crate can be in front.
pub const STAGE: Vec3A = vec3a(0.0, 0.0, 8.6);

pub fn view(world: &World, viewport: &Viewport, shot: Shot) -> Camera {
    match shot {
        Shot::Home => {
            let (middle, half) = (STAGE + Vec3A::Y * STAR_HEIGHT * 0.7, STAR_HEIGHT / STAR_SHARE / 2.0);
            Camera::following(viewport, vec3a(0.1, 0.16, 1.0), middle, Vec2::new(STAR_HEIGHT * 0.6, half))
        }
        Shot::Play => cells(world, viewport),
        Shot::Result => platform(world, viewport),
    }
}

/// The sign would stand further out of the clear part than the last row of hints, which only a lesson fills.
pub fn hides_sign(World { depot, setup, .. }: &World, viewport: &Viewport, camera: &Camera) -> bool {
    let sign = vec3a(0.0, skyline(depot), -reach(depot).y - 1.0);
    let spare = if setup.waits { 0.0 } else { HINT_ROW };
    camera.offset_from(sign, (viewport.clear_corner - Vec2::Y * spare) / viewport.size).y > 0.0
}

pub fn still(world: &World, &Viewport { size, .. }: &Viewport) -> Camera {
    let clear_corner = Vec2::Y * size.y * HEADING;
    platform(world, &Viewport { size, clear_corner, clear_size: size - clear_corner })
}

/// It fits the cells and what can be over them, and no more. The eye is nearly in line with the aisles, so that each
/// arrow key plainly means one of them.
fn cells(World { depot, setup, .. }: &World, viewport: &Viewport) -> Camera {
    // A lesson has no drone, and no stack of more than two.
    let storeys = if setup.waits { 2 } else { depot.height - 1 };
    let (back, bottom, headroom) =
        if is_lane(depot) { (vec3a(0.0, 0.17, 1.0), -0.3, 4.2) } else { (vec3a(0.06, 1.6, 1.0), 0.0, 2.0) };
    Camera::fitting_through(3.0, viewport, back, reach(depot) + 0.25, bottom, storey(depot) * storeys as f32 + headroom)
}

fn platform(World { depot, .. }: &World, viewport: &Viewport) -> Camera {
    let back = if is_lane(depot) { vec3a(0.35, 0.35, 1.0) } else { vec3a(0.5, 0.85, 1.0) };
    let yard = Vec2::new(YARD_WIDTH, YARD_DEPTH);
    Camera::fitting_through(1.2, viewport, back, reach(depot) + yard, -2.6, skyline(depot))
}
