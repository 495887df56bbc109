//! The worker's body: where it has got to between cells, and how it is posed.

use crate::grid::{HALF, foot, is_lane, rest, storey};
use crate::models::{ARM, BIB, BODY, BOOT, EYES, HAT, HEAD, NOSE_AND_TEETH, PADDLE};
use crate::shots::STAR_HEIGHT;
use crate::stock::draw_tool;
use glam::{Vec2, Vec3A};
use props::motion::{chase, fade, ramp, wobble};
use props::place::below;
use props::pose::{Channel, Key, Pose};
use props::{Pen, Place, key};
use sim::math::{heading, mix, sin, wrap};
use sim::{Bits, Status};
use world::{Cue, Depot, Thing, World};

sim::named! {
    /// `Arms` swings them forward and `Spread` outward, `Wave` lifts one alone, and `Nod` tips the head down. All but
    /// `Squash` are angles.
    enum Joint { Lean, Squash, Arms, Spread, Nod, Hat, Tail, Wave }
}
use Joint::*;
impl Channel for Joint {}
const JOINTS: usize = 8;
type Move = &'static [Key<JOINTS>];

/// Of the models, to the top of the hat.
const HEIGHT: f32 = 4.6;
/// How far the worker reaches from their middle, and the cover that their head shows above.
const GIRTH: f32 = 1.0;
const CHIN: f32 = 1.5;

const PUSH: Move = &[key!(0.28, Lean = 0.45, Arms = 1.9, Nod = -0.4, Tail = 0.6, Squash = 0.08)];
const PULL: Move = &[key!(0.35, Lean = -0.4, Arms = 1.4, Nod = 0.3)];
const BUMP: Move = &[key!(0.08, Lean = 0.35, Squash = 0.12, Hat = 0.3), key!(0.2, Lean = -0.2, Spread = 0.7)];
const JUMP: Move = &[
    key!(0.12, Squash = -0.22, Arms = 2.9, Spread = 0.3, Tail = -0.5),
    key!(0.26, Spread = 1.3, Hat = 0.5, Tail = 0.7),
];
const FLY: Move = &[key!(0.45, Squash = -0.15, Spread = 2.0, Nod = -0.4, Hat = 0.4)];
const CHEER: Move = &[key!(0.1, Squash = 0.15), key!(0.45, Squash = -0.12, Spread = 1.7, Nod = -0.3, Hat = 0.6)];
const SHRUG: Move = &[key!(0.4, Spread = 1.2, Arms = 0.6, Nod = 0.3, Squash = 0.06)];
const FLATTENED: Move = &[key!(0.35, Squash = 0.6, Spread = 1.6), key!(0.7, Lean = -0.3, Spread = 0.9, Hat = 0.8)];
const COWER: Move = &[key!(1.0, Squash = 0.2, Arms = 2.8, Nod = -0.5)];
const BEATEN: Move = &[key!(1.0, Squash = 0.2, Lean = -0.25, Nod = 0.7, Spread = 0.5)];

/// Each cue's move. The first that fits is played.
const MOVES: [(Cue, Move); 11] = [
    (Cue::Hurt, FLATTENED),
    (Cue::Flew, FLY),
    (Cue::Jumped, JUMP),
    (Cue::Pushed, PUSH),
    (Cue::Pulled, PULL),
    (Cue::Bumped, BUMP),
    (Cue::Blasted, COWER),
    (Cue::Earned, CHEER),
    (Cue::Healed, CHEER),
    (Cue::Took, CHEER),
    (Cue::NoTool, SHRUG),
];

#[derive(Clone, Copy)]
pub struct Puppet {
    pub position: Vec3A,
    heading: f32,
    pose: Pose<JOINTS>,
    /// The move that is playing, and the seconds since it began and since the last blow.
    playing: Move,
    age: f32,
    hurt: f32,
    /// The share of walking speed.
    pace: f32,
    time: f32,
    tool: Thing,
    /// How far the head tips back, so that the face shows from above.
    gaze: f32,
    size: f32,
}

impl Puppet {
    pub fn portrait() -> Self {
        let mut pose = Pose::default();
        pose.play::<Joint>(CHEER, 0.2, false);
        (pose[Hat], pose[Spread]) = (0.0, 1.3);
        let (position, tool) = (Vec3A::ZERO, Thing::NOTHING);
        Self {
            position,
            heading: 0.35,
            pose,
            playing: &[],
            age: 0.0,
            hurt: 9.0,
            pace: 0.0,
            time: 0.0,
            tool,
            gaze: -0.3,
            size: 0.5,
        }
    }

    pub fn new(World { depot, worker, .. }: &World) -> Self {
        let (gaze, size) = if is_lane(depot) { (0.05, 0.5) } else { (0.55, 0.6) };
        Self { position: foot(depot, worker.at), pose: Pose::default(), gaze, size, ..Self::portrait() }
    }

    /// This far, 0..=1, on a leap from the depot to a stage, where they are larger and look straight at the player.
    pub fn stepped_out(&self, stage: Vec3A, share: f32) -> Self {
        let position = self.position.lerp(stage, share) + Vec3A::Y * share * (1.0 - share) * 8.0;
        let (gaze, size) = (mix(self.gaze, 0.12, share), mix(self.size, STAR_HEIGHT / HEIGHT, share));
        // Now and then they wave.
        let mut pose = self.pose;
        pose[Wave] = share * ramp(0.55, 0.75, sin(self.time * 1.1)) * (1.9 + sin(self.time * 11.0) * 0.35);
        Self { position, gaze, size, pose, ..*self }
    }

    pub fn hear(&mut self, cues: Bits<Cue>) {
        let is_refused = cues.0 >> Cue::NoTool as u32 != 0;
        if let Some(&(_, next)) = MOVES.iter().find(|&&(cue, _)| cues.has(cue) || cue == Cue::NoTool && is_refused) {
            (self.playing, self.age) = (next, 0.0);
        }
        if cues.has(Cue::Hurt) {
            self.hurt = 0.0;
        }
    }

    pub fn advance(&mut self, world: &World, seconds: f32) {
        let World { depot, worker, status, .. } = world;
        (self.time, self.age, self.hurt) = (self.time + seconds, self.age + seconds, self.hurt + seconds);
        self.tool = worker.tool;

        // A jump rises above its cell, and goes up before it goes across.
        let mut gap =
            foot(depot, if *status == Status::Over { rest(depot, worker.at) } else { worker.at }) - self.position;
        let is_rising = gap.y > 0.5;
        gap.y += if world.ticks + 9 < worker.jumping_until && *status == Status::Playing { 0.7 } else { 0.0 };
        let across = chase(if is_rising { 7.0 } else { 22.0 }, seconds);
        self.position += gap * Vec3A::new(across, chase(22.0, seconds), across);
        self.pace = mix(self.pace, ramp(0.0, 0.5, gap.x.abs() + gap.z.abs()), chase(25.0, seconds));

        // In the lane the face stays a little toward the player, and with nothing to do it turns right to them.
        let toward_player = if is_lane(depot) { 0.45 } else { 0.0 };
        let way = if *status == Status::Playing { worker.facing.vector() } else { Vec2::new(0.3, 1.0) };
        self.heading += wrap(heading(way + Vec2::Y * toward_player) - self.heading) * chase(30.0, seconds);

        let mut goal = Pose::default();
        if *status != Status::Over {
            goal.play::<Joint>(COWER, if world.is_dangerous(worker.at) { 0.0 } else { 9.0 }, false);
        } else if world.is_won() || worker.lives > 0 && !world.is_full() {
            goal.play::<Joint>(CHEER, self.time - (self.time / 0.6).floor() * 0.6, false);
        } else {
            goal.play::<Joint>(BEATEN, 0.0, false);
        }
        goal.play::<Joint>(self.playing, self.age, false);
        self.pose.ease_toward(&goal, chase(32.0, seconds));
    }

    /// How far up the worker an object that stands on `foot` may hide them, or else 0 or less.
    pub fn cover(&self, depot: &Depot, foot: Vec3A, eye: Vec3A) -> f32 {
        let (object, to_eye) = (foot - self.position, eye - self.position);
        // The heights between which the line from the feet to the eye is within reach of the object's column.
        let [one, other] = [-1.0, 1.0].map(|side| (below(object) + side * (HALF + GIRTH)) / below(to_eye) * to_eye.y);
        let (enters, leaves) = (one.min(other).max_element().max(0.0), one.max(other).min_element());
        if enters < leaves { object.y + storey(depot) - enters } else { 0.0 }
    }

    /// Only what may be hidden, up to the height `cover`, is given an x-ray.
    pub fn draw(&self, pen: &mut Pen, cover: f32) {
        let &Self { pose, time, pace, .. } = self;
        let stride = sin(time * 24.0) * pace;
        let root = Place::at(self.position).moved(0.0, stride.abs() * 0.12, 0.0).yawed(self.heading);
        let root = root.scaled(self.size, self.size, self.size).squashed(pose[Squash] + sin(time * 3.0) * 0.02);
        let body = root.hinged(0.7, pose[Lean] + pace * 0.15, 0.0, stride * 0.1);
        let glance = sin(time * 0.9) * 0.25 * (1.0 - pace) + wobble(self.hurt * 0.5, 0.6);
        let head = body.hinged(2.5, pose[Nod] - self.gaze, glance, sin(time * 1.7) * 0.06);
        pen.style.hero = true;
        pen.style.flash += fade(self.hurt, 0.8);
        // These add nothing to an outline.
        pen.model(&body, BIB);
        pen.model(&head, NOSE_AND_TEETH);
        pen.hero_is_hidden = cover > 0.0;
        pen.model(&body, BODY);
        let wag = sin(time * 4.0) * 0.2 + stride * 0.3;
        pen.model(&body.moved(0.0, 0.65, -0.7).turned(0.3 + pose[Tail], wag, 0.0), PADDLE);
        for side in [-1.0, 1.0] {
            let swing = side * stride * 0.7 - pose[Arms];
            let spread = side * (0.4 + pose[Spread]) + side.max(0.0) * pose[Wave];
            pen.model(&body.moved(side * 0.95, 2.1, 0.1).turned(swing, 0.0, spread), ARM);
            pen.model_on_side(&root.moved(0.0, 0.0, side * stride * 0.6), BOOT, side);
        }
        pen.hero_is_hidden = cover > CHIN;
        pen.model(&head, HEAD);
        pen.model(&head.moved(0.0, 3.35, 0.0).scaled(1.0, ramp(1.01, 0.98, sin(time * 1.9)), 1.0), EYES);
        pen.model(&head.moved(0.0, 3.85 + pose[Hat], 0.0).turned(-0.25, 0.0, pose[Hat] * 0.4), HAT);
        // The tool floats at the shoulder that is further from the wall, and always faces the player.
        if self.tool.is_tool() {
            // The Use button shows it wherever it is hidden.
            pen.hero_is_hidden = false;
            let beside = Place::at(self.position).moved(
                if self.position.x > 2.0 { -0.95 } else { 0.95 },
                2.3 + sin(time * 4.0) * 0.08,
                -0.2,
            );
            draw_tool(pen, &beside.turned(-self.gaze * 1.6, 0.0, -0.2).scaled(0.8, 0.8, 0.8), self.tool);
        }
    }
}
