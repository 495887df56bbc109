//! A sponsor's mascot, in Munch's place. It plays its own clips, and leaps, squashes and lunges as the puppet does. For
//! each clip that it lacks, it does more of that.

use super::Puppet;
use crate::pose::{Channel::*, Move};
use crate::rig::{Clip, Mix, Rig};
use glam::{Vec3A, vec3a};
use props::motion::ramp;
use props::{Pen, Place};
use world::Kind;
use world::city::City;
use world::collision::CLEARANCE;

/// It is made as large as fits within these, as it stands and runs. They are Munch's.
const RADIUS: f32 = 2.25;
const HEIGHT: f32 = 5.6;
/// From one claw to the next.
const STRIKE_SECONDS: f32 = 0.42;
/// The seconds of its run for each radian of the puppet's stride.
const RUN_RATE: f32 = 0.085;
/// It leans about this share of its height.
const PIVOT: f32 = 0.3;
/// Where a car's underside is, from the height of the hands that hold it.
const GRIP: Vec3A = vec3a(0.0, -0.55, 1.35);

fn scale(rig: Rig) -> f32 {
    (RADIUS / rig.reach()).min(HEIGHT / rig.height())
}

/// The height of a square that holds it.
pub fn portrait_height(rig: Rig) -> f32 {
    rig.height().max(rig.reach() * 1.55) * scale(rig)
}

pub struct Act {
    rig: Rig,
    mix: Mix,
    /// In the world's units.
    place: Place,
}

impl Act {
    pub fn draw(&self, pen: &mut Pen) {
        let scale = scale(self.rig);
        self.mix.pose(&self.place.scaled(scale, scale, scale), pen.mascot(self.rig.bone_count()));
    }

    /// A car is held in its hands, or else rides on top of it.
    pub fn load(&self) -> Vec3A {
        let grip = if self.rig.has_hands() { GRIP } else { Vec3A::Y * -0.15 };
        self.place.point(Vec3A::Y * self.mix.measures().z * scale(self.rig) + grip)
    }
}

impl Puppet {
    /// What the mascot does now, if it plays this puppet's part.
    #[inline(always)]
    pub(crate) fn mascot(&self, pen: &Pen, city: &City) -> Option<Act> {
        pen.mascot_motions().filter(|_| self.kind == Kind::Munch).map(|motions| self.act(Rig(motions), city))
    }

    fn act(&self, rig: Rig, city: &City) -> Act {
        let pose = &self.pose;
        let lacks = |clip| f32::from(!rig.has(clip));
        let (shuffles, butts) = (lacks(Clip::Run), lacks(Clip::Strike));
        let is_striking = matches!(self.playing, Move::Swipe | Move::Throw);
        let strike =
            f32::from(is_striking) * (1.0 - butts) * ramp(0.0, 0.05, self.age) * ramp(STRIKE_SECONDS, 0.3, self.age);
        let run = ramp(0.05, 0.3, self.pace) * (1.0 - strike);
        let (stand, held) = (1.0 - strike - run, pose[Carry]);
        let (standing, running) = (rig.looped(Clip::Stand, self.time), rig.looped(Clip::Run, self.stride * RUN_RATE));
        let mix = rig.mix([
            (stand * (1.0 - held), standing),
            (run * (1.0 - held), running),
            (strike, self.age / STRIKE_SECONDS),
            (stand * held, standing),
            (run * held, running),
        ]);

        let pounce = butts * (pose[Strike] + pose[OtherStrike]);
        let squash = pose[Squash] * (1.0 + shuffles * 0.5);
        let measures = mix.measures() * scale(rig);
        let (reach, height) = (measures.x * (1.0 + squash * 0.35), measures.y * (1.0 - squash));
        let (lean, roll) = (pose[Lean] + pounce * 0.4, pose[Roll] * shuffles * 2.5);
        let hop = (pose[FootLift] + pose[OtherFootLift]) * shuffles * 0.4 + pounce * 0.8;
        // Head on, little would show of a long body.
        let sideways = f32::from(self.is_posing) * ramp(0.55, 0.9, rig.reach() / rig.height()) * 0.55;
        let twist = pose[Twist] * (0.3 + shuffles.max(butts) * 0.7) + sideways;

        // No wall cuts it. It leans only as far as there is room, but for a pounce, and what would reach further is drawn in.
        let walls = city.buildings.iter().filter(|building| building.stands());
        let room =
            walls.fold(9.0f32, |room, building| room.min(building.distance(self.stance) - CLEARANCE)).max(RADIUS);
        let sway = (lean.abs() + roll.abs()) * height * (1.0 - PIVOT) + 1e-6;
        let tilt = ramp(0.0, sway, room - reach).max(pounce * 0.3);
        let girth = ((room - sway * tilt) / reach).min(1.0);
        let place = self.root().moved(0.0, hop, 0.0).hinged(height * PIVOT, lean * tilt, twist, roll * tilt);
        Act { rig, mix, place: place.scaled(girth, 1.0, girth).squashed(squash) }
    }
}
