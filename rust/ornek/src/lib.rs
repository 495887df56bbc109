//! The smallest whole game: a wind-up chick gathers stars. This file joins its world and its scene to the page.

mod scene;
#[cfg(test)]
mod tests;
mod world;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, Names};
use glam::Vec2;
use props::{Beat, Viewport};
use render::Frame;
use scene::Scene;
use sim::{Status, TICK_MS, math::from_screen};
use world::{Cue, DASH_WAIT, ROUND_TICKS, STAR_POINTS, World};

sim::named! {
    enum Action { Dash }
}

bridge::gauges! {
    struct Gauges { x, z, star_x, star_z, dash_left }
}

struct Toy {
    deal: Deal,
    world: World,
    scene: Scene,
    /// The spot on the ground that a pointer is held on.
    target: Option<Vec2>,
}

bridge::export!(Toy);

impl Game for Toy {
    type Action = Action;
    type Cue = Cue;
    type Gauges = Gauges;
    const NAMES: &[Names] = &[Names::Swatches(scene::SWATCHES)];

    fn new(&deal: &Deal, last: Option<&Self>) -> Self {
        let mut scene = Scene::default();
        scene.camera = last.and_then(|last| last.scene.camera);
        Self { deal, world: World::new(deal.seed, deal.level, deal.level_count), scene, target: None }
    }

    fn status(&self) -> Status {
        self.world.status
    }

    fn point(&mut self, pointer: Option<Vec2>) {
        self.target = pointer.zip(self.scene.camera).map(|(point, camera)| camera.spot_under(point, 0.0));
    }

    fn tick(&mut self, &Controls { stick, pressed, .. }: &Controls<Action>, cues: &mut Bits<Cue>) {
        let toward = |way: Vec2| if way.length() > 0.6 { way.normalize() } else { Vec2::ZERO };
        let walk = self.target.map_or(from_screen(stick.x, stick.y), |spot| toward(spot - self.world.position));
        self.world.step(walk, pressed.has(Action::Dash), |cue, at| {
            cues.add(cue);
            self.scene.hear(cue, at);
        });
    }

    fn animate(&mut self, beat: &Beat) {
        self.scene.animate(&self.world, beat);
    }

    fn cut(&mut self) {
        self.scene.camera = None;
    }

    fn draw(&mut self, still: Option<&Viewport>, frame: &mut Frame) {
        self.scene.draw(&self.world, still, frame);
    }

    fn portrait(_: usize, frame: &mut Frame) {
        scene::portrait(frame);
    }

    fn read(&self, common: &mut CommonGauges, own: &mut Gauges) {
        let world = &self.world;
        *common = CommonGauges {
            block: world.seed.into(),
            played_ms: (world.ticks * TICK_MS).into(),
            time_left_ms: ((ROUND_TICKS - world.ticks) * TICK_MS).into(),
            score: (world.gathered * STAR_POINTS + world.time_bonus()).into(),
            time_bonus: world.time_bonus().into(),
            done: world.gathered.into(),
            goal: world.goal.into(),
            won: world.won().into(),
            complete: (world.won() || self.deal.level == 0 && world.gathered > 0).into(),
        };
        let [[x, z], [star_x, star_z]] = [world.position, world.nearest_star()].map(|at| [at.x.into(), at.y.into()]);
        *own = Gauges { x, z, star_x, star_z, dash_left: f64::from(world.dash_wait) / f64::from(DASH_WAIT) };
    }
}
