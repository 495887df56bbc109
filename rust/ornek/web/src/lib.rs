//! The smallest whole game: a wind-up chick gathers stars. This file joins its world and its scene to the page.

mod scene;
#[cfg(test)]
mod tests;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, Names};
use glam::Vec2;
use props::{Beat, Pen, Viewport};
use render::Frame;
use scene::Scene;
use sim::{Command, Rules, math::from_screen};
use world::{Action, Cue, DASH_WAIT, World};

bridge::gauges! {
    pub struct Gauges { x, z, star_x, star_z, dash_left }
}

pub struct Toy {
    scene: Scene,
    /// The spot on the ground that a pointer is held on.
    target: Option<Vec2>,
}

bridge::export!(Toy);

impl Game for Toy {
    type World = World;
    type Action = Action;
    type Cue = Cue;
    type Gauges = Gauges;
    const NAMES: &[Names] = &[Names::Swatches(scene::SWATCHES)];

    fn new(_: &World, last: Option<&Self>) -> Self {
        let mut scene = Scene::default();
        scene.camera = last.and_then(|last| last.scene.camera);
        Self { scene, target: None }
    }

    fn point(&mut self, _: &World, pointer: Option<Vec2>) {
        self.target = pointer.zip(self.scene.camera).map(|(point, camera)| camera.spot_under(point, 0.0));
    }

    fn input(&self, world: &World, &Controls { stick, pressed, .. }: &Controls<Action>, _: Command) -> (Vec2, u32) {
        let toward = |way: Vec2| if way.length() > 0.6 { way.normalize() } else { Vec2::ZERO };
        (self.target.map_or(from_screen(stick.x, stick.y), |spot| toward(spot - world.position)), pressed.0)
    }

    fn observe(&mut self, world: &World) -> Bits<Cue> {
        self.scene.observe(world);
        world.cues
    }

    fn animate(&mut self, world: &World, beat: &Beat) {
        self.scene.animate(world, beat);
    }

    fn cut(&mut self) {
        self.scene.camera = None;
    }

    fn draw(&mut self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        self.scene.draw(world, still, frame);
    }

    fn draw_character(&self, _: &World, pen: &mut Pen) {
        self.scene.chick.draw(pen);
    }

    fn portrait(_: usize, frame: &mut Frame) {
        scene::portrait(frame);
    }

    fn read(world: &World, deal: &Deal, common: &mut CommonGauges, own: &mut Gauges) {
        common.show(&world.standing(), deal);
        let [[x, z], [star_x, star_z]] = [world.position, world.nearest_star()].map(|at| [at.x.into(), at.y.into()]);
        *own = Gauges { x, z, star_x, star_z, dash_left: f64::from(world.dash_wait) / f64::from(DASH_WAIT) };
    }
}
