//! Plays rounds to a scene, and finds where its frames put things on the screen.
#![allow(dead_code, reason = "each test file uses its own part")]

use crate_shift_scene::Scene;
use glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
use planner::{DECENT, DODGER, Player};
use props::{Beat, Shot, Viewport};
use render::{Frame, Instance, Layer};
use sim::{Named, Rules};
use world::{Layout, Setup, World};

pub const fn viewport([width, height, left, top, clear_width, clear_height]: [f32; 6]) -> Viewport {
    let (size, clear_size) = (Vec2::new(width, height), Vec2::new(clear_width, clear_height));
    Viewport { size, clear_corner: Vec2::new(left, top), clear_size }
}

pub const PHONE: Viewport = viewport([320.0, 620.0, 0.0, 60.0, 320.0, 430.0]);

/// Looks at one frame in `every` so many ticks of rounds that fill the depot.
pub fn watch(viewport: &Viewport, every: u32, mut look: impl FnMut(&World, &Scene, &Frame)) {
    let mut frame = Box::new(Frame::new(Scene::CAPACITY));
    for (seed, player) in [DODGER, DECENT, Player::Careless, DODGER].into_iter().enumerate() {
        for setup in Layout::ALL.iter().map(|&layout| Setup::random(seed as u32, layout)) {
            let mut world = World::from_setup(setup);
            let mut scene = Scene::new(&world, None);
            for command in player.play(setup).commands {
                world.play(command);
                scene.observe(&world);
                scene.animate(
                    &world,
                    &Beat { seconds: 0.01, between_ticks: 0.0, shot: Shot::Play, viewport, calm: false },
                );
                if world.ticks.is_multiple_of(every) {
                    scene.draw(&world, None, &mut frame);
                    look(&world, &scene, &frame);
                }
            }
        }
    }
}

/// In CSS pixels.
pub fn on_screen(viewport: &Viewport, frame: &Frame, point: Vec3) -> Vec2 {
    let [x, y, z, w] = frame.view.camera;
    let clip = Mat4::from_cols(x, y, z, w) * point.extend(1.0);
    (clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5) * viewport.size
}

/// Those of a layer that nothing in the depot can hide, since they are under half as far from the eye.
pub fn marks(frame: &Frame, layer: Layer) -> impl Iterator<Item = &Instance> {
    let eye = frame.view.eye.xyz();
    frame.layer(layer).iter().filter(move |mark| mark.columns()[3].distance(eye) < eye.length() / 2.0)
}

pub fn hero(frame: &Frame) -> impl Iterator<Item = &Instance> {
    frame.layer(Layer::Hero).iter().chain(frame.layer(Layer::HeroBalls))
}
