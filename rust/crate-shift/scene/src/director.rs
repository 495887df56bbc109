//! Follows a world: answers its events with effects, moves the camera, and draws each part in turn.

use crate::drone::Drone;
use crate::grid::{centre, foot, is_lane, reach};
use crate::markers::Markers;
use crate::palette::{ORANGE, PINK, TRIM, YELLOW, swatch_of};
use crate::puppet::Puppet;
use crate::set::{self, FORECOURT, YARD_WIDTH};
use crate::shots;
use crate::stock::{Stock, whereabouts};
use glam::{Vec2, Vec3A};
use props::decal::{PLUS, TIMES};
use props::effects::{Effects, Look};
use props::motion::chase;
use props::{Beat, Camera, Pen, Shot, Style, Viewport};
use render::{Capacity, Frame, Layer};
use sim::math::{mix, sin};
use sim::{Named, Status};
use world::{CELLS, Cue, Event, Fate, Move, Spot, Way, World};

/// The beacons flash when the depot is this full, in percent.
const ALARM: u32 = 80;

#[derive(Clone)]
pub struct Scene {
    /// `None` until the first frame, which cuts to its shot; later ones glide.
    pub camera: Option<Camera>,
    shot: Shot,
    time: f32,
    /// In ticks.
    now: f32,
    /// For each way, the object that would clear if it were pushed, or 0.
    pushes: [Spot; 4],
    /// 0..=1. Where there is no room for it, the sign makes way for the HUD.
    sign_stowed: f32,
    /// 0..=1. At home the worker comes out onto a forecourt.
    at_home: f32,
    puppet: Puppet,
    drone: Drone,
    stock: Stock,
    effects: Effects,
}

impl Scene {
    pub const CAPACITY: Capacity = Capacity::ONE_HERO
        .with(Layer::BoxShadows, 320)
        .with(Layer::BallShadows, 320)
        .with(Layer::Decals, 480)
        .with(Layer::Round, 256)
        .with(Layer::Boxes, 512);

    pub fn new(world: &World, last: Option<&Self>) -> Self {
        let (puppet, drone, stock) = (Puppet::new(world), Drone::new(world), Stock::default());
        let effects = Effects::default();
        let mut scene = Self {
            camera: last.and_then(|last| last.camera),
            shot: Shot::Home,
            time: 0.0,
            now: 0.0,
            pushes: [0; 4],
            sign_stowed: 0.0,
            at_home: last.map_or(0.0, |last| last.at_home),
            puppet,
            drone,
            stock,
            effects,
        };
        scene.preview(world);
        scene
    }

    /// Call after each tick.
    pub fn observe(&mut self, world: &World) {
        let World { depot, cues, score, .. } = world;
        if cues.0 == 0 {
            return;
        }
        self.puppet.hear(*cues);
        self.preview(world);
        let (effects, worker) = (&mut self.effects, centre(depot, world.worker.at));
        for event in world.events() {
            let (&Event { spot, thing, fate }, middle) = (event, centre(depot, event.spot));
            self.stock.note(event);
            match fate {
                Fate::Landed => effects.scatter(Look::Dust, TRIM, foot(depot, spot), 0.9, 0.9, 4),
                Fate::Taken => effects.signal(Look::Burst, swatch_of(thing), middle, 1.6, 0.35),
                Fate::Broke | Fate::Vanished => effects.scatter(Look::Brick, swatch_of(thing), middle, 0.4, 3.0, 2),
            }
        }
        if cues.has(Cue::Dropped) {
            self.drone.dropped = 0.0;
        }
        if cues.has(Cue::Jumped) || cues.has(Cue::Pushed) || cues.has(Cue::Flew) {
            effects.scatter(Look::Dust, TRIM, self.puppet.position, 0.4, 0.6, 3);
        }
        for (cue, swatch, size, jolt) in
            [(Cue::Smashed, TRIM, 2.0, 0.1), (Cue::Hurt, PINK, 3.0, 0.5), (Cue::Blasted, ORANGE, 5.0, 0.6)]
        {
            if cues.has(cue) {
                effects.signal(Look::Burst, swatch, worker, size, 0.4);
                effects.shake(Vec3A::Y * jolt);
            }
        }
        if cues.has(Cue::Matched) || cues.has(Cue::RowCleared) || cues.has(Cue::Blasted) {
            let (mut at, own) = (centre(depot, score.spot), cues.has(Cue::Earned));
            // It rises from here, and mustn't cover the worker.
            if (at - worker).abs().x < 2.5 && at.z > worker.z - 1.0 {
                at.x = worker.x + if worker.x < 0.0 { 3.0 } else { -3.0 };
            }
            let (swatch, size) = if own { (YELLOW, 0.55) } else { (TRIM, 0.4) };
            effects.signal(Look::Number(PLUS, score.gain), swatch, at, size, 1.2);
            if score.chain > 1 {
                effects.signal(Look::Number(TIMES, score.chain), ORANGE, at + Vec3A::Y * 3.1, 0.5, 1.2);
            }
            effects.shake(Vec3A::Y * if cues.has(Cue::RowCleared) { 0.3 } else { 0.06 });
        }
    }

    /// A lesson has its own arrow, and no other push is shown.
    fn preview(&mut self, world: &World) {
        self.stock.previewed = [false; CELLS];
        for (&way, push) in Way::ALL.iter().zip(&mut self.pushes) {
            *push = 0;
            let is_astray = world.advice().is_some_and(|advice| advice != Move::Step(way));
            if let Some((spot, clears)) = world.clearing_push(way).filter(|_| !is_astray) {
                *push = spot;
                self.stock.previewed.iter_mut().zip(&clears.marks).for_each(|(lit, mark)| *lit |= mark);
            }
        }
    }

    /// For each way, what a push would clear with, or 0.
    pub fn pushes(&self) -> [Spot; 4] {
        self.pushes
    }

    pub fn animate(&mut self, world: &World, &Beat { seconds, between_ticks, shot, viewport, calm }: &Beat) {
        (self.shot, self.time) = (shot, self.time + seconds);
        self.now = world.ticks as f32 + if world.status == Status::Playing { between_ticks } else { 0.0 };
        self.puppet.advance(world, seconds);
        self.drone.advance(world, seconds);
        self.stock.advance(world, seconds);
        let goal = shots::view(world, viewport, shot);
        let is_in_the_way = shot == Shot::Play && shots::hides_sign(world, viewport, &goal);
        self.sign_stowed = mix(self.sign_stowed, u8::from(is_in_the_way).into(), chase(8.0, seconds));
        self.effects.calm = calm;
        // Debris must be gone before it hides the next move.
        self.effects.advance(seconds * 1.5);
        let swing = if calm || self.camera.is_none() { 1.0 } else { chase(6.0, seconds) };
        self.camera.get_or_insert(goal).swing_toward(&goal, swing);
        self.at_home = mix(self.at_home, u8::from(shot == Shot::Home).into(), swing);
    }

    /// With a `still` viewport, it is the whole platform fitted to that.
    pub fn draw(&self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        let Some(mut camera) = still.map(|viewport| shots::still(world, viewport)).or(self.camera) else { return };
        let (World { depot, .. }, &Self { time, now, .. }) = (world, self);
        camera.focus += self.effects.camera_offset();
        let at_home = if still.is_some() { 0.0 } else { self.at_home };
        let (more, half) = (FORECOURT / 2.0 * at_home, reach(depot).x + YARD_WIDTH + 1.0);
        camera.write(frame);
        frame.view.set_shadows(Vec2::Y * more, half + more * 0.7, half);
        let pen = &mut Pen::new(frame);
        let pulse = if self.effects.calm { 0.7 } else { 0.5 + 0.5 * sin(time * 8.0) };
        let playing = still.is_none() && self.shot == Shot::Play;

        self.stock.draw(pen, world, now, time, if playing { pulse } else { 0.0 });
        if !world.setup.waits {
            self.drone.draw(pen, world, time);
        }
        let alarm = if world.load * 100 >= depot.capacity * ALARM { 0.01 + pulse } else { 0.0 };
        set::draw(pen, world, time, alarm, if still.is_some() { 1.0 } else { 1.0 - self.sign_stowed * 0.99 }, at_home);
        let objects = depot.spots().filter(|&spot| depot[spot].thing.is_object() && !is_lane(depot));
        let feet =
            objects.map(|spot| whereabouts(depot, spot, now)).chain((!is_lane(depot)).then_some(self.drone.position));
        let puppet = self.puppet.stepped_out(shots::STAGE, at_home);
        puppet.draw(pen, feet.map(|foot| puppet.cover(depot, foot, camera.eye())).fold(0.0, f32::max));
        pen.style = Style::PLAIN;

        if playing {
            Markers { pen, camera: &camera, world, feet: puppet.position, pulse }.draw(now, &self.pushes);
        }
        self.effects.draw(pen, &camera);
    }

    pub fn draw_worker(&self, pen: &mut Pen) {
        self.puppet.draw(pen, 0.0);
    }

    pub fn portrait(frame: &mut Frame) {
        Puppet::portrait().draw(&mut Camera::portrait(2.6).begin(frame, 4.0), 0.0);
    }
}
