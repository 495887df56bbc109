//! Joins Crate Shift's world and its scene to the page.

mod reading;
mod stepper;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, Names};
use glam::Vec2;
use props::{Beat, Pen, Viewport};
pub use reading::{Gauges, Press};
use render::{Capacity, Frame};
use scene::{Scene, Word, palette::SWATCHES};
use sim::{Command, Named, Rules};
pub use stepper::Action;
use stepper::Stepper;
use world::{Colour, Cue, Kind, Layout, Lesson, Move, World};

pub struct CrateShift {
    stepper: Stepper,
    pub scene: Scene,
}

bridge::export!(CrateShift);

impl Game for CrateShift {
    type World = World;
    type Action = Action;
    type Cue = Cue;
    type Gauges = Gauges;
    const NAMES: &[Names] = &[
        Names::Swatches(SWATCHES),
        Names::List("WORDS", Word::NAMES),
        Names::List("KINDS", Kind::NAMES),
        Names::List("COLOURS", Colour::NAMES),
        Names::List("LAYOUTS", Layout::NAMES),
        Names::List("LESSONS", Lesson::NAMES),
        Names::List("PRESSES", Press::NAMES),
        Names::fields::<reading::Object>("ObjectGauge"),
    ];
    const CAPACITY: Capacity = Scene::CAPACITY;
    const PAINT: &str = scene::PAINT;

    fn new(world: &World, last: Option<&Self>) -> Self {
        Self { stepper: Stepper::default(), scene: Scene::new(world, last.map(|last| &last.scene)) }
    }

    fn point(&mut self, _: &World, _: Option<Vec2>) {
        self.stepper.begin_frame();
    }

    fn input(&mut self, world: &World, controls: &Controls<Action>, _: Command) -> (Vec2, u32) {
        self.stepper.read(world, controls, self.scene.camera.as_ref()).map_or((Vec2::ZERO, 0), Move::input)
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
        self.scene.draw_worker(pen);
    }

    fn portrait(_: usize, frame: &mut Frame) {
        Scene::portrait(frame);
    }

    fn read(world: &World, deal: &Deal, common: &mut CommonGauges, own: &mut Gauges) {
        common.show(&world.standing(), deal);
        own.show(world);
    }
}
