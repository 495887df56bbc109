//! Joins Mallet Ring's world and its picture to the page.

mod director;
mod framing;
mod marks;
mod models;
mod palette;
mod puppet;
mod ring;

use bridge::{Bits, CommonGauges, Controls, Deal, Game, LocalSeat, Names, Online};
use director::Director;
use glam::Vec2;
use online::Follower;
use props::{Beat, Camera, Pen, Viewport};
use puppet::Puppet;
use render::{Capacity, Frame, Layer};
use sim::math::heading;
use sim::{Command, Named, Rules};
use world::{Action, Cause, Cue, DASH_WAIT, Effect, SEATS, Setting, Stage, World};

bridge::gauges! {
    pub struct Gauges {
        turn, stage, radius, effects, chaos, theme, count, left, can_skip,
        /// Those at this screen, who share its devices.
        people,
        /// The share of the hunt that is left.
        hunt_left,
        /// The player's, or -1 for someone who watches online. The rest are that seat's.
        seat,
        /// What its buttons do, as a fighter's `role`. It is 3 only once everyone at this screen is out.
        role,
        /// 1 while its buttons move a toy.
        is_in,
        /// The way that it faces, as an angle from +z toward +x.
        heading,
        dash_left, knockouts, times_picked, turns_survived,
        fighters: [FighterGauges; SEATS],
    }

    pub struct FighterGauges {
        x, y, z, alive, hunter, person, cause, by, score, knockouts, dash_wait,
        /// 0 for a runner, 1 for a hunter, 2 in the air, and 3 once it is out.
        role,
    }
}

#[derive(Default)]
pub struct Show {
    local_seats: [LocalSeat; 3],
    director: Director,
    follower: Follower,
}

bridge::export!(Show, with lanes online);

impl Online for Show {
    fn hear(&mut self, word: u32) {
        self.follower.hear(word);
    }

    fn receive(&mut self, world: &mut World) -> u32 {
        if self.follower.receive(world) { 1 + u32::from(self.follower.is_stopped()) } else { 0 }
    }

    fn say(&mut self) -> u32 {
        self.follower.say()
    }
}

impl Game for Show {
    type World = World;
    type Action = Action;
    type Cue = Cue;
    type Gauges = Gauges;
    const NAMES: &[Names] = &[
        Names::Swatches(palette::SWATCHES),
        Names::Record("LIMITS", world::LIMITS),
        Names::List("EFFECTS", Effect::NAMES),
        Names::List("STAGES", Stage::NAMES),
        Names::List("CAUSES", Cause::NAMES),
        Names::fields::<FighterGauges>("FighterField"),
    ];
    const CAPACITY: Capacity = Capacity::ONE_HERO
        .with(Layer::BoxShadows, 480)
        .with(Layer::BallShadows, 512)
        .with(Layer::Decals, 640)
        .with(Layer::Painted, 2)
        .with(Layer::HeroBalls, 208)
        .with(Layer::XRay, 1)
        .with(Layer::Round, 384)
        .with(Layer::Balls, 480)
        .with(Layer::Boxes, 416)
        .with(Layer::SeeThrough, 256);
    const PAINT: &str = ring::PAINT;

    fn new(_: &World, last: Option<&Self>) -> Self {
        let mut show = Self::default();
        show.director.camera = last.and_then(|last| last.director.camera);
        show
    }

    fn point(&mut self, _: &World, _: Option<Vec2>) {
        // The devices are heard only in frames that the player steers.
        self.follower.is_steered = true;
    }

    fn follow(&mut self, world: &mut World, command: Command) -> bool {
        self.follower.tick(world, command)
    }

    fn input(&mut self, world: &World, controls: &Controls<Action>, _: Command) -> (Vec2, u32) {
        (controls.walk(world.fighters[world.player()].at, self.director.camera), controls.pressed.0)
    }

    fn local_seats(&mut self) -> &mut [LocalSeat] {
        &mut self.local_seats
    }

    fn observe(&mut self, world: &World) -> Bits<Cue> {
        self.director.observe(world)
    }

    fn animate(&mut self, world: &World, beat: &Beat) {
        self.follower.is_steered = false;
        self.director.animate(world, beat);
    }

    fn cut(&mut self) {
        self.director.camera = None;
    }

    fn draw(&mut self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        self.director.draw(world, still, frame);
    }

    fn draw_character(&self, _: &World, pen: &mut Pen) {
        self.director.puppets[0].draw(pen, 0, self.director.time);
    }

    fn portrait(seat: usize, frame: &mut Frame) {
        let pen = &mut Camera::portrait(3.9).begin(frame, 6.0);
        pen.style.hero = true;
        Puppet::posing().draw(pen, seat, 0.0);
    }

    fn read(world: &World, deal: &Deal, common: &mut CommonGauges, own: &mut Gauges) {
        let seat = world.player();
        let (standing, player) = (world.standing(), &world.fighters[seat]);
        common.show(&standing, deal);
        own.turn = world.turn.into();
        own.stage = (world.stage as u32).into();
        own.radius = world.radius.into();
        own.effects = world.effects.0.into();
        own.chaos = world.is_chaos.into();
        own.theme = world.theme() as f64;
        own.count = world.count() as f64;
        own.people = framing::people_here(world) as f64;
        own.left = world.left() as f64;
        own.can_skip = world.can_skip().into();
        own.seat = if player.is_person { seat as f64 } else { -1.0 };
        own.hunt_left = f64::from(standing.ticks_left) / f64::from(world.settings.hundredths(Setting::HuntSeconds));
        own.dash_left = f64::from(player.dash_wait) / f64::from(DASH_WAIT);
        own.heading = heading(player.facing).into();
        own.knockouts = player.tally.knockouts.into();
        own.times_picked = player.tally.times_picked.into();
        own.turns_survived = player.tally.turns_survived.into();
        for (seat, (fighter, own)) in world.fighters.iter().zip(&mut own.fighters).enumerate() {
            own.x = fighter.at.x.into();
            own.y = fighter.y.into();
            own.z = fighter.at.y.into();
            own.alive = fighter.is_in().into();
            own.hunter = (fighter.is_hunter && fighter.is_in() && !world.is_spinning()).into();
            own.person = (fighter.is_person || fighter.is_remote).into();
            own.cause = (fighter.cause as u32).into();
            own.by = fighter.by as f64;
            own.score = world.standing_of(seat).score.into();
            own.knockouts = fighter.tally.knockouts.into();
            own.dash_wait = fighter.dash_wait.into();
            own.role = if fighter.is_in() { own.hunter + f64::from(fighter.is_attacking()) } else { 3.0 };
        }
        let is_waiting = !player.is_in() && world.fighters.iter().any(|it| it.is_person && it.is_in());
        own.is_in = player.is_in().into();
        own.role = own.fighters[seat].role * f64::from(player.is_person && !is_waiting);
    }
}
