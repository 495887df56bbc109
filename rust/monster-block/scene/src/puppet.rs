//! A monster on show: its pose, eased from moment to moment, and the joints that follow from it. All of it stays
//! inside its footprint but a striking arm and the tail, which ask the world how far they may go.

pub(crate) mod mascot;

use crate::models::{Toy, toy};
use crate::palette::YELLOW;
use crate::pose::{self, Channel, Channel::*, Move, Pose};
use glam::{Vec2, Vec3, Vec3A, vec3a};
use props::model::{Model, instance_count};
use props::motion::{chase, ramp};
use props::place::{Place, above, below};
use props::{Pen, Style};
use render::figures::HAS_BRAND;
use sim::math::{direction, mix, sin};
use world::Kind;
use world::city::City;
use world::collision::{CLEARANCE, on_platform};
use world::tail::{JOINTS, Tail};

const HIP_HEIGHT: f32 = 1.3;
const ANKLE_HEIGHT: f32 = 0.35;
/// How far the body follows a claw, where there is room.
const LUNGE: f32 = 0.7;
/// Radians of the walk's cycle a second, at full speed.
const STRIDE_RATE: f32 = 16.0;
/// A hand is striking until it is this nearly home.
const STRIKING: f32 = 0.001;

/// The channels of the +x side (0) and the -x side (1).
const ARMS: [Channel; 2] = [Arm, OtherArm];
const STRIKES: [Channel; 2] = [Strike, OtherStrike];
const FOOT_LIFTS: [Channel; 2] = [FootLift, OtherFootLift];
const FOOT_FORWARDS: [Channel; 2] = [FootForward, OtherFootForward];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Member {
    Body,
    StrikingHand,
    /// The length of tail round this joint.
    Tail(usize),
}

#[derive(Clone)]
pub struct Puppet {
    kind: Kind,
    pub position: Vec2,
    pub heading: f32,
    /// The point on the ground that a claw goes for.
    pub mark: Vec2,
    pub golden: bool,
    /// It is there to be looked at. Only a mascot goes by this, and by its pace.
    pub is_posing: bool,
    pub tail: Tail,
    /// The angle of the walk's cycle. A foot lands at each quarter and three quarters.
    pub stride: f32,
    pose: Pose,
    /// The last move, and the seconds since it began.
    playing: Move,
    age: f32,
    other_side_leads: bool,
    time: f32,
    /// The position, with any lunge.
    stance: Vec2,
    /// The share of full speed, eased.
    pace: f32,
}

impl Puppet {
    pub fn new(kind: Kind, position: Vec2, heading: f32) -> Self {
        Self {
            kind,
            position,
            heading,
            mark: position,
            golden: false,
            is_posing: false,
            tail: Tail::default(),
            stride: 0.0,
            pose: Pose::default(),
            playing: Move::Cheer,
            age: 9.0,
            other_side_leads: false,
            time: 0.0,
            stance: position,
            pace: 0.0,
        }
    }

    /// Each move leads with the other side from the last. Returns that side: 1 for +x, or -1.
    pub fn play(&mut self, next: Move) -> f32 {
        (self.playing, self.age) = (next, 0.0);
        self.other_side_leads = !self.other_side_leads;
        sign(self.other_side_leads.into())
    }

    /// Seconds since the last move began.
    pub fn rested(&self) -> f32 {
        self.age
    }

    /// `pace` is the share of full speed.
    pub fn advance(&mut self, city: &City, seconds: f32, pace: f32, carrying: bool) {
        let settle = self.time == 0.0;
        self.time += seconds;
        self.age += seconds;
        self.stride += seconds * STRIDE_RATE * (0.4 + 0.6 * pace);
        let mut goal = pose::walking(self.time, self.stride, pace, carrying);
        goal.play::<Channel>(self.playing.keys(), self.age, self.other_side_leads);
        self.pose.ease_toward(&goal, if settle { 1.0 } else { chase(34.0, seconds) });
        if HAS_BRAND {
            self.pace = mix(self.pace, pace, chase(14.0, seconds));
        }

        let radius = self.kind.body_radius() + CLEARANCE;
        let lunge =
            (self.mark - self.position).normalize_or_zero() * LUNGE * (self.pose[Strike] + self.pose[OtherStrike]);
        self.stance = on_platform(city.sweep(self.position, self.position + lunge, radius - 0.01), radius);
        let curl = sin(self.time * 2.2) * 0.2 * (1.0 - pace) - self.pose[Twist] * 0.9;
        self.tail.trail(city, self.stance, self.heading, curl, if settle { 1.0 } else { chase(22.0, seconds) });
    }

    fn root(&self) -> Place {
        Place::at(above(self.stance, self.pose[Jump])).yawed(self.heading)
    }

    fn torso(&self) -> Place {
        let pose = &self.pose;
        self.root().scaled(1.0, 1.0 - pose[Squash], 1.0).hinged(HIP_HEIGHT, pose[Lean], pose[Twist], pose[Roll])
    }

    /// Where the underside of a held car is.
    pub fn load(&self) -> Vec3A {
        self.torso().point(toy(self.kind).load.into())
    }

    pub fn draw(&self, pen: &mut Pen, city: &City) {
        if let Some(mascot) = self.mascot(pen, city) {
            return mascot.draw(pen);
        }
        let (toy, pose) = (toy(self.kind), &self.pose);
        pen.style.hero = true;
        pen.style.tint = if self.golden { YELLOW } else { toy.hand_colour };

        let torso = self.torso();
        let head = torso.hinged(toy.neck_height, pose[Nod], pose[Twist] * -0.5, -pose[Roll]);
        let blink = ramp(0.0, 0.03, (self.time * 0.3 - (self.time * 0.3).floor() - 0.5).abs()) * 0.9 + 0.1;
        let bulge = 1.0 + pose[Squash] * 0.4;
        pen.model(&torso.scaled(bulge, 1.0, bulge), toy.body);
        pen.model(&head, toy.head);
        pen.model(
            &head.hinged(toy.neck_height, pose[Jaw] * (toy.eye_height - toy.neck_height) * 0.7, 0.0, 0.0),
            toy.jaw,
        );
        pen.model(&head.moved(0.0, toy.eye_height * (1.0 - blink), 0.0).scaled(1.0, blink, 1.0), toy.eyes);
        pen.model(&torso.moved(0.0, toy.shoulder.y - 0.3, 0.0).turned(0.0, 0.0, self.stride * 0.35), toy.key);

        for side in 0..2 {
            self.draw_leg(pen, toy, &torso, side);
            self.draw_arm(pen, toy, &torso, side, city);
        }
        self.draw_tail(pen, toy);
        pen.style = Style::PLAIN;
    }

    /// What each instance of [`Self::draw`] belongs to, in order: those of `Layer::Hero`, then of `HeroBalls`. The
    /// footprint tools need it; the game doesn't.
    pub fn anatomy(&self) -> Vec<Member> {
        let toy = toy(self.kind);
        let mut members = vec![(Member::Body, toy.body)];
        members.extend([toy.head, toy.jaw, toy.eyes, toy.key].map(|model| (Member::Body, model)));
        for strike in STRIKES {
            let hand = if self.pose[strike] > STRIKING { Member::StrikingHand } else { Member::Body };
            members.extend([
                (Member::Body, toy.leg),
                (Member::Body, toy.foot),
                (Member::Body, toy.arm),
                (hand, toy.hand),
            ]);
        }
        members.extend((0..JOINTS).map(|link| (Member::Tail(link), toy.tail)));
        let of_kind =
            |balls| members.iter().flat_map(move |&(member, model)| vec![member; instance_count(model, balls)]);
        of_kind(false).chain(of_kind(true)).collect()
    }

    fn draw_leg(&self, pen: &mut Pen, toy: &Toy, torso: &Place, side: usize) {
        let (lift, forward) = (self.pose[FOOT_LIFTS[side]], self.pose[FOOT_FORWARDS[side]]);
        let hip = mirrored(toy.hip, side);
        let foot = self.root().moved(hip.x * 1.1, lift, hip.z + forward);
        let ankle = foot.point(Vec3A::Y * ANKLE_HEIGHT);
        self.draw_limb(pen, toy.leg, torso.point(hip), ankle, hip.y - ANKLE_HEIGHT, side);
        pen.model_on_side(&foot.turned(lift * -0.5, 0.0, 0.0), toy.foot, sign(side));
    }

    fn draw_arm(&self, pen: &mut Pen, toy: &Toy, torso: &Place, side: usize, city: &City) {
        let joint = mirrored(toy.shoulder, side);
        let hang = mirrored(toy.wrist, side) - joint;
        let shoulder = torso.point(joint);
        let swung = torso.moved(joint.x, joint.y, joint.z).turned(-self.pose[ARMS[side]], 0.0, 0.0).point(hang);
        let holding = torso.point(Vec3A::from(toy.load) + vec3a(sign(side) * 1.1, 0.0, -0.2));
        let mut wrist = swung.lerp(holding, self.pose[Carry]);

        let outward = below(wrist) - self.stance;
        let excess = outward - outward * (toy.wrist_limit / outward.length().max(toy.wrist_limit));
        wrist -= above(excess, 0.0);

        let strike = self.pose[STRIKES[side]];
        if strike > STRIKING {
            wrist = wrist.lerp(above(self.mark, 2.3), strike);
            wrist = above(city.sweep(below(shoulder), below(wrist), toy.wrist_clearance), wrist.y);
        }
        let arm = self.draw_limb(pen, toy.arm, shoulder, wrist, hang.length(), side);
        pen.model_on_side(&arm, toy.hand, sign(side));
    }

    /// Stretches a limb between two points, and returns the place at its end.
    fn draw_limb(&self, pen: &mut Pen, limb: Model, from: Vec3A, to: Vec3A, rest_length: f32, side: usize) -> Place {
        let (place, length) = (self.root().hanging(from, to), (to - from).length());
        pen.model_on_side(&place.scaled(1.0, length / rest_length, 1.0), limb, sign(side));
        place.moved(0.0, -length, 0.0)
    }

    fn draw_tail(&self, pen: &mut Pen, toy: &Toy) {
        for (link, (&joint, &heading)) in self.tail.joints.iter().zip(&self.tail.headings).enumerate() {
            let along = link as f32 / (JOINTS - 1) as f32;
            let girth = mix(1.0, 0.3, along);
            let height = 0.55 + (1.0 - along) * (1.0 - along) * 0.9 + self.pose[Jump] * mix(1.0, 0.4, along);
            let place = Place::at(above(joint - direction(heading) * 0.15, height));
            let place = place.turned(mix(2.0, 1.5, along), heading, 0.0).scaled(girth, mix(1.0, 0.6, along), girth);
            pen.model(&place, toy.tail);
        }
    }
}

fn sign(side: usize) -> f32 {
    1.0 - 2.0 * side as f32
}

fn mirrored(point: Vec3, side: usize) -> Vec3A {
    vec3a(point.x * sign(side), point.y, point.z)
}
