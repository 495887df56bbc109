//! Plays badly on purpose, hugging walls and spinning in corners, and watches the drawn monster the whole time.

use crate::{outline, solids};
use glam::Vec2;
use props::{Beat, Shot, Viewport};
use render::Frame;
use scene::Scene;
use scene::puppet::Member;
use sim::math::direction;
use sim::{Clock, Rng, Status};
use world::city::EDGE;
use world::{Goal, Input, Kind, Setup, Twists, World};

/// How far a striking hand may go into a wall.
pub const HAND_ALLOWANCE: f32 = 0.3;

/// The worst that was seen. Depths are in world units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    pub frames: u64,
    /// Frames in which the monster was against a wall or the edge.
    pub frames_in_contact: u64,
    pub body_in_wall: f32,
    pub hand_in_wall: f32,
    /// Of any part but a striking arm's, which may reach out over the table.
    pub off_platform: f32,
    /// Times that it couldn't walk back to the start.
    pub stuck: u32,
}

impl Findings {
    pub fn are_clean(&self) -> bool {
        self.body_in_wall == 0.0 && self.hand_in_wall <= HAND_ALLOWANCE && self.off_platform == 0.0 && self.stuck == 0
    }
}

/// A bout of one kind of bad play.
#[derive(Clone, Copy)]
enum Antic {
    Walk(Vec2),
    Hug(usize),
    /// Radians a frame.
    Spin(f32),
}

/// Plays one whole round, at uneven frame rates. Every fourth block is on ice, and all are fortified.
pub fn play(block: u32, monster: Kind, findings: &mut Findings) {
    let ice = if block.is_multiple_of(4) { Twists::ICE.0 } else { 0 };
    play_out(World::new(Setup { block, quota: 16, twists: Twists(Twists::FORTIFIED.0 | ice), monster }), findings);
}

/// The same, for a world of either edition.
pub fn play_out(mut world: World, findings: &mut Findings) {
    let (block, lots) = (world.setup.block, world.city.buildings.len() as u32);
    let (mut scene, mut clock) = (Scene::new(&world, None), Clock::default());
    let (mut rng, mut frame) = (Rng::new(block, 99), Box::new(Frame::EMPTY));
    let (mut antic, mut frames_left, mut angle) = (Antic::Spin(0.0), 0, 0.0);

    while world.status != Status::Over {
        if frames_left == 0 {
            findings.stuck += u32::from(!can_walk_home(&world));
            (antic, frames_left) = match rng.below(4) {
                0 => (Antic::Walk(direction(rng.below(8) as f32 * std::f32::consts::FRAC_PI_4)), 20 + rng.below(160)),
                1 => (Antic::Spin(rng.between(-0.6, 0.6)), 20 + rng.below(40)),
                _ => (Antic::Hug(rng.below(lots) as usize), 20 + rng.below(80)),
            };
        }
        frames_left -= 1;
        let walk = match antic {
            Antic::Walk(way) => way,
            Antic::Hug(lot) => (world.city.buildings[lot].centre - world.monster.position).normalize_or_zero(),
            Antic::Spin(turn) => {
                angle += turn;
                direction(angle)
            }
        };
        let mut sometimes = |frames: u32| rng.below(frames) == 0;
        let mut input =
            Input { walk, claw: sometimes(40), grab: sometimes(120), stomp: sometimes(500), ..Input::default() };

        let seconds = clock.add_frame([7.0, 16.7, 16.7, 33.3, 60.0][rng.below(5) as usize]);
        while clock.take_tick() {
            world.step(&core::mem::replace(&mut input, Input { walk, ..Input::default() }));
            scene.observe(&world);
        }
        let (between_ticks, viewport) = (clock.between_ticks(), &Viewport::whole(Vec2::splat(600.0)));
        scene.advance(&world, &Beat { seconds, between_ticks, shot: Shot::Play, viewport, calm: false });
        inspect(&world, &scene, &mut frame, findings);
    }
}

fn inspect(world: &World, scene: &Scene, frame: &mut Frame, findings: &mut Findings) {
    let (position, radius) = (world.monster.position, world.monster.radius + 0.01);
    let in_contact = world.city.touching(position, radius).is_some() || position.abs().max_element() > EDGE - radius;
    findings.frames += 1;
    findings.frames_in_contact += u64::from(in_contact);

    let solids = solids(scene.puppet(), &world.city, frame);
    let striking = solids.iter().any(|(member, _)| *member == Member::StrikingHand);
    let near: Vec<_> = world.city.buildings.iter().filter(|b| b.stands() && b.distance(position) < 7.0).collect();
    for (member, solid) in &solids {
        let deepest =
            if *member == Member::StrikingHand { &mut findings.hand_in_wall } else { &mut findings.body_in_wall };
        *deepest = near.iter().map(|building| outline::depth_in(solid, building)).fold(*deepest, f32::max);
        if !striking || matches!(member, Member::Tail(_)) {
            let overhangs = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| outline::reach(solid, side) - EDGE);
            findings.off_platform = overhangs.into_iter().fold(findings.off_platform, f32::max);
        }
    }
}

fn can_walk_home(world: &World) -> bool {
    let mut world = world.clone();
    world.ticks_left = 2000;
    while world.status != Status::Over {
        if world.monster.position.distance(world.city.start()) < 1.0 {
            return true;
        }
        let mut input = Input::default();
        world.steer(Goal::Ground(world.city.start()), &mut input);
        world.step(&input);
    }
    false
}
