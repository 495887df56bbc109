//! How one toy moves, and how it is drawn.

use crate::models::{ARM, BODY, CROWN, FEATURES, FOOT, HEAD, KEY, MALLET, PUPILS};
use crate::palette::*;
use crate::ring::TABLE_TOP;
use core::f32::consts::{FRAC_PI_4, PI};
use glam::{Vec2, Vec3A};
use props::model::Shape;
use props::motion::{chase, ramp, wobble};
use props::place::above;
use props::{Beat, Pen, Place, Shot};
use sim::Status;
use sim::math::{direction, heading, mix, sin, wrap};
use world::{Cause, Effect, Stage, Stance, World};

/// The mallet's angle as it lands.
pub const STRUCK: f32 = 1.55;
/// The clearness of a ghost that has faded from view.
pub const TRACE: f32 = 0.9;

/// For each [`Stance`], in tenths of a radian: how far the body leans forward, the arms rise, and the mallet swings.
const POSES: [[i8; 3]; 9] = [
    [0, 4, 0],
    [0, 4, -6],
    [8, 12, 0],
    [-2, 22, -11],
    [-6, 28, -17],
    [5, 20, 16],
    [3, 10, 15],
    [-2, 2, -14],
    [-9, 24, -14],
];

#[derive(Clone, Copy, Default)]
pub struct Puppet {
    pub position: Vec3A,
    pub heading: f32,
    /// The share of running speed.
    pace: f32,
    /// The three angles of [`POSES`], as far as it has eased to them.
    pub pose: [f32; 3],
    /// Seconds since it was last jolted, and since it went out.
    pub jolt_age: f32,
    pub out_age: f32,
    flatness: f32,
    is_dizzy: bool,
    has_won: bool,
    /// The mallet's colour, while it has one, and its size.
    pub mallet: Option<(u8, f32)>,
}

impl Puppet {
    /// `widest` is the radius that the ring began with, outside which those who are out sit and watch.
    pub fn follow(&mut self, world: &World, seat: usize, widest: f32, time: f32, beat: &Beat) {
        let fighter = &world.fighters[seat];
        let is_live = fighter.is_in() && world.status != Status::Over;
        let ahead = if is_live { beat.between_ticks } else { 0.0 };
        let (mut facing, mut pose) = (fighter.facing, POSES[if is_live { fighter.stance as usize } else { 0 }]);
        let mut position = above(fighter.after(ahead), fighter.y + fighter.rise * ahead);
        self.jolt_age += beat.seconds;
        self.pace = if is_live { (fighter.velocity.length() * 16.0).min(1.0) } else { 0.0 };
        self.is_dizzy = is_live && matches!(fighter.stance, Stance::Open | Stance::Stunned);
        let is_armed = is_live && fighter.is_hunter && !world.is_spinning();
        self.mallet = is_armed.then_some(mallet_of(world));
        (self.flatness, self.has_won) = (0.0, world.has_won(seat));

        if !fighter.is_in() {
            self.out_age += beat.seconds;
            let is_fired = world.has(Effect::Updraft) && fighter.cause == Cause::Mallet && self.out_age < 2.0;
            let (bench, flight) = (direction(seat as f32 * 0.4 + 2.1), ramp(0.6, 1.6, self.out_age));
            position = position.lerp(above(bench * (widest + 1.8), TABLE_TOP), flight);
            position.y += sin(flight * PI) * 5.0 + if is_fired { sin(self.out_age * PI / 2.0) * 30.0 } else { 0.0 };
            self.flatness = if is_fired || fighter.cause == Cause::Fall { 0.0 } else { ramp(0.7, 0.55, self.out_age) };
            facing = if flight < 1.0 { direction(time * 14.0 * flight.ceil()) } else { -bench };
        } else if matches!(world.stage, Stage::Wheel | Stage::Over) && self.pace < 0.3 {
            facing = Vec2::ONE;
            if self.has_won {
                (position.y, pose[1]) = (sin(time * 5.0).abs() * 1.2, 27);
            }
        }
        if beat.shot == Shot::Home {
            // The player's toy has the mallet, and the others crowd behind it. They hop by turns.
            if seat == 0 {
                (self.mallet, pose) = (Some((RED, 0.7)), [0, 14, 0]);
            } else {
                position *= (6.0 / world.radius).min(1.0);
            }
            position.y = (sin(time * 2.0 - seat as f32) - 0.9).max(0.0) * if beat.calm { 0.0 } else { 4.0 };
        }
        self.position = position;
        self.heading += wrap(heading(facing) - self.heading) * chase(18.0, beat.seconds);
        for (angle, goal) in self.pose.iter_mut().zip(pose) {
            *angle = mix(*angle, f32::from(goal) * 0.1, chase(if goal == 16 { 40.0 } else { 13.0 }, beat.seconds));
        }
    }

    pub fn draw(&self, pen: &mut Pen, seat: usize, time: f32) {
        let &Self { pace, pose: [lean, arms, swing], .. } = self;
        let time = time + seat as f32 * 1.7;
        let (step, jolt) = (sin(time * 20.0) * pace, wobble(self.jolt_age, 0.5));
        // It stands back from its blow, so that the mallet lands on the mark.
        let stand_back = if self.mallet.is_some() { ramp(0.0, STRUCK, swing) * -1.5 } else { 0.0 };
        let root = Place::at(self.position).yawed(self.heading).moved(0.0, step.abs() * 0.15, stand_back);
        let root = root.squashed(sin(time * 3.0) * 0.025 + jolt * 0.3).squashed(self.flatness * 0.85);
        let body = root.hinged(0.7, lean + pace * 0.2, 0.0, step * 0.12);
        let head = body.moved(0.0, 1.85, 0.05).turned(-0.3, sin(time * 1.1) * 0.3, sin(time * 1.7) * 0.1);

        pen.style.tint = BLUE + seat as u8;
        pen.model(&head, HEAD);
        pen.model(&body, BODY);
        // No more could be made out of a trace.
        if pen.style.clearness >= TRACE {
            return;
        }
        pen.model(&head, FEATURES[seat]);
        if self.has_won {
            pen.model(&head, CROWN);
        }
        pen.model(&head.scaled(1.0, ramp(1.01, 0.98, sin(time * 2.0)), 1.0), PUPILS);
        pen.model(&body.moved(0.0, 0.8, 0.0).turned(-1.3, 0.0, 0.0).yawed(time * 5.0), KEY);
        for side in [-1.0, 1.0] {
            pen.model(&body.moved(side * 0.6, 1.15, 0.0).turned(side * step, 0.0, side * arms), ARM);
            pen.model_on_side(&root.moved(0.0, 0.0, side * step * 0.45), FOOT, side);
        }
        for star in 0..if self.is_dizzy { 3 } else { 0 } {
            let place = root.yawed(time * 7.0 + star as f32 * 2.1).moved(0.9, 2.8, 0.0);
            pen.solid(Shape::Ball, GOLD, &place, 0.2, 0.2, 0.2);
        }
        if let Some((colour, size)) = self.mallet {
            let aside = ramp(1.0, 0.0, swing);
            pen.style.tint = colour;
            pen.model(
                &root
                    .moved(aside * 0.8, 1.0, 0.2)
                    .turned(swing, 0.0, aside * -0.55)
                    .yawed(aside)
                    .scaled(size, size, size),
                MALLET,
            );
        }
    }

    /// Mallet aloft, for the card.
    pub fn posing() -> Self {
        Self {
            heading: FRAC_PI_4 - 1.1,
            pose: [0.0, 2.0, 0.3],
            jolt_age: 1.0,
            mallet: Some((RED, 0.7)),
            ..Self::default()
        }
    }
}

/// The mallet's colour and size.
pub fn mallet_of(world: &World) -> (u8, f32) {
    match () {
        () if world.has(Effect::Golden) => (GOLD, 1.35),
        () if world.has(Effect::Explosive) => (INK, 1.0),
        () if world.has(Effect::Magnetic) => (BLUE, 1.0),
        () => (RED, 1.0),
    }
}
