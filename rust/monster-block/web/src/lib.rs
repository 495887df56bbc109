//! Monster Block, filled into the bridge.

mod cues;
mod reading;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, Names};
use cues::Cue;
use glam::Vec2;
use props::{Beat, Pen, Viewport};
use reading::{BuildingFields, CarFields, Gauges};
use render::Frame;
use scene::{SWATCHES, Scene, Word};
use sim::math::from_screen;
use sim::{Command, Named};
use world::car::CarState;
use world::{Input, Kind, Pointer, Twists, World};

sim::named! {
    pub enum Action { Claw, Grab, Stomp }
}

pub struct MonsterBlock {
    pointer: Pointer,
    scene: Scene,
}

bridge::export!(MonsterBlock);

impl Game for MonsterBlock {
    type World = World;
    type Action = Action;
    type Cue = Cue;
    type Gauges = Gauges;
    const NAMES: &[Names] = &[
        Names::fields::<BuildingFields>("BuildingField"),
        Names::fields::<CarFields>("CarField"),
        Names::Swatches(SWATCHES),
        Names::List("MONSTERS", Kind::NAMES),
        Names::List("TWISTS", Twists::NAMES),
        Names::List("CAR_STATES", CarState::NAMES),
        Names::List("BUILDING_KINDS", world::city::BuildingKind::NAMES),
        Names::List("LOOKS", world::grand::Look::NAMES),
        Names::List("PLANS", world::plan::NAMES),
        Names::List("WORDS", Word::NAMES),
    ];
    const CAPACITY: render::Capacity = scene::CAPACITY;
    const PAINT: &str = scene::PAINT;
    const MOTION_ROOM: usize = 180_000;

    fn new(world: &World, last: Option<&Self>) -> Self {
        Self { pointer: Pointer::default(), scene: Scene::new(world, last.map(|game| &game.scene)) }
    }

    fn point(&mut self, world: &World, pointer: Option<Vec2>) {
        self.pointer.point_at(pointer.and_then(|point| self.scene.pick(&world.city, point)), world);
    }

    fn input(
        &mut self,
        world: &World,
        &Controls { stick, held, pressed, .. }: &Controls<Action>,
        last: Command,
    ) -> (Vec2, u32) {
        let mut input = Input {
            walk: from_screen(stick.x, stick.y),
            claw_held: held.has(Action::Claw),
            claw: pressed.has(Action::Claw),
            grab: pressed.has(Action::Grab),
            stomp: pressed.has(Action::Stomp),
            aim: None,
        };
        self.pointer.steer(world, &mut input);
        (input.walk, world.buttons(&input, last))
    }

    fn observe(&mut self, world: &World) -> Bits<Cue> {
        self.scene.observe(world);
        let mut cues = Bits::default();
        for cue in world.events().iter().filter_map(cues::of) {
            cues.add(cue);
        }
        cues
    }

    fn animate(&mut self, world: &World, beat: &Beat) {
        self.scene.advance(world, beat);
    }

    fn cut(&mut self) {
        self.scene.cut();
    }

    fn draw(&mut self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        self.scene.draw(world, still, frame);
    }

    fn draw_character(&self, world: &World, pen: &mut Pen) {
        self.scene.puppet().draw(pen, &world.city);
    }

    fn portrait(variant: usize, frame: &mut Frame) {
        // The one after the three is a mascot, which plays as Munch.
        scene::portrait(Kind::ALL[if render::figures::HAS_BRAND { variant % Kind::ALL.len() } else { variant }], frame);
    }

    fn read(world: &World, deal: &Deal, common: &mut CommonGauges, own: &mut Gauges) {
        reading::read(world, if deal.level == 0 { 1 } else { world.setup.quota }, common, own);
    }
}
