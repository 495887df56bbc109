//! The smallest whole game: a wind-up chick gathers stars. This file joins its world and its scene to the page.

mod scene;
#[cfg(test)]
mod tests;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, Names};
use glam::Vec2;
use props::effects::{Effects, Look};
use props::{Beat, Camera, Pen, Style, Viewport, camera::DIORAMA, decal::PLUS, motion::chase, place::above};
use render::Frame;
use scene::{CREAM, Chick, INK};
use sim::{Command, Rules};
use world::{Action, Cue, DASH_WAIT, EDGE, STAR_POINTS, World};

bridge::gauges! {
    pub struct Gauges { x, z, star_x, star_z, dash_left }
}

#[derive(Default)]
pub struct Toy {
    /// `None` until the first frame, which cuts to its shot; later ones glide.
    camera: Option<Camera>,
    effects: Effects,
    chick: Chick,
}

bridge::export!(Toy);

impl Game for Toy {
    type World = World;
    type Action = Action;
    type Cue = Cue;
    type Gauges = Gauges;
    const NAMES: &[Names] = &[Names::Swatches(scene::SWATCHES)];

    fn new(_: &World, last: Option<&Self>) -> Self {
        Self { camera: last.and_then(|last| last.camera), ..Self::default() }
    }

    fn input(&mut self, world: &World, controls: &Controls<Action>, _: Command) -> (Vec2, u32) {
        (controls.walk(world.position, self.camera), controls.pressed.0)
    }

    fn observe(&mut self, &World { cues, position, last_star, .. }: &World) -> Bits<Cue> {
        if cues.has(Cue::Gathered) {
            self.effects.signal(Look::Burst, CREAM, above(last_star, 1.5), 2.4, 0.35);
            self.effects.signal(Look::Number(PLUS, STAR_POINTS), CREAM, above(last_star, 4.0), 0.6, 0.7);
            self.chick.excited_at = self.chick.time;
        }
        if cues.has(Cue::Dashed) {
            self.effects.dust(position, 0.6, 3.0, 8);
            self.chick.excited_at = self.chick.time;
        } else if cues.has(Cue::NotReady) {
            self.effects.signal(Look::Ring, INK, above(position, 0.1), 1.8, 0.2);
        }
        cues
    }

    fn animate(&mut self, world: &World, beat: &Beat) {
        self.chick.follow(world, beat);
        self.effects.calm = beat.calm;
        self.effects.advance(beat.seconds);
        let goal = whole_view(beat.viewport);
        self.camera.get_or_insert(goal).ease_toward(&goal, chase(4.5, beat.seconds));
    }

    fn cut(&mut self) {
        self.camera = None;
    }

    fn draw(&mut self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        let Some(camera) = still.map(whole_view).or(self.camera) else { return };
        let pen = &mut camera.begin(frame, EDGE + 6.0);
        scene::draw_meadow(pen, world, self.chick.time);
        self.chick.draw(pen);
        if self.chick.pace > 1.5 {
            // A dash leaves a see-through chick behind it.
            pen.style.clearness = 0.6;
            Chick { position: self.chick.position - world.velocity * 10.0, ..self.chick }.draw(pen);
        }
        pen.style = Style::PLAIN;
        self.effects.draw(pen, &camera);
    }

    fn draw_character(&self, _: &World, pen: &mut Pen) {
        self.chick.draw(pen);
    }

    fn portrait(_: usize, frame: &mut Frame) {
        let chick = Chick { heading: 0.5, excited_at: -0.2, ..Chick::default() };
        chick.draw(&mut Camera::portrait(3.9).begin(frame, 6.0));
    }

    fn read(world: &World, deal: &Deal, common: &mut CommonGauges, own: &mut Gauges) {
        common.show(&world.standing(), deal);
        let [[x, z], [star_x, star_z]] = [world.position, world.nearest_star()].map(|at| [at.x.into(), at.y.into()]);
        *own = Gauges { x, z, star_x, star_z, dash_left: f64::from(world.dash_wait) / f64::from(DASH_WAIT) };
    }
}

fn whole_view(viewport: &Viewport) -> Camera {
    Camera::fitting(viewport, DIORAMA, Vec2::splat(EDGE + 3.0), -2.6, 2.5)
}
