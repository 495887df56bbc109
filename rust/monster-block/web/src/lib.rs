//! Monster Block, filled into the bridge.

mod cues;
mod reading;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, Names};
use cues::Cue;
use glam::Vec2;
use props::{Beat, Viewport};
use reading::{BuildingFields, CarFields, Gauges};
use render::Frame;
use scene::{SWATCHES, Scene, Word};
use sim::math::from_screen;
use sim::{Named, Status};
use world::car::CarState;
use world::{Input, Kind, Pointer, Setup, Twists, World, level};

sim::named! {
    pub enum Action { Claw, Grab, Stomp }
}

pub struct MonsterBlock {
    pub world: World,
    /// How many buildings must fall for the round to count as complete.
    needed: u32,
    pointer: Pointer,
    scene: Scene,
}

bridge::export!(MonsterBlock);

impl Game for MonsterBlock {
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
    const PAINT: &str = scene::PAINT;

    fn new(deal: &Deal, last: Option<&Self>) -> Self {
        let (monster, random) = (Kind::ALL[deal.variant], deal.level == 0);
        let setup = if random {
            Setup::score_attack(deal.seed, monster)
        } else {
            level::setup(deal.seed, deal.level, deal.level_count, monster)
        };
        let world = World::new(setup);
        let scene = Scene::new(&world, last.map(|game| &game.scene));
        Self { world, needed: if random { 1 } else { setup.quota }, pointer: Pointer::default(), scene }
    }

    fn status(&self) -> Status {
        self.world.status
    }

    fn point(&mut self, pointer: Option<Vec2>) {
        self.pointer.point_at(pointer.and_then(|point| self.scene.pick(&self.world.city, point)), &self.world);
    }

    fn tick(&mut self, &Controls { stick, held, pressed }: &Controls<Action>, cues: &mut Bits<Cue>) {
        let mut input = Input {
            walk: from_screen(stick.x, stick.y),
            claw_held: held.has(Action::Claw),
            claw: pressed.has(Action::Claw),
            grab: pressed.has(Action::Grab),
            stomp: pressed.has(Action::Stomp),
            aim: None,
        };
        self.pointer.steer(&self.world, &mut input);
        self.world.step(&input);
        self.scene.observe(&self.world);
        for cue in self.world.events().iter().filter_map(cues::of) {
            cues.add(cue);
        }
    }

    fn animate(&mut self, beat: &Beat) {
        self.scene.advance(&self.world, beat);
    }

    fn cut(&mut self) {
        self.scene.cut();
    }

    fn draw(&mut self, still: Option<&Viewport>, frame: &mut Frame) {
        self.scene.draw(&self.world, still, frame);
    }

    fn portrait(variant: usize, frame: &mut Frame) {
        scene::portrait(Kind::ALL[variant], frame);
    }

    fn read(&self, common: &mut CommonGauges, own: &mut Gauges) {
        reading::read(&self.world, self.needed, common, own);
    }
}
