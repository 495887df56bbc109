//! Samples every move of every monster, over the whole walk cycle, for the circles that hold it.

use crate::{outline, solids};
use glam::Vec2;
use render::Frame;
use scene::pose::Move;
use scene::puppet::{Member, Puppet};
use world::Kind;
use world::city::City;
use world::tail::JOINTS;

pub const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../world/src/footprints.rs");

const MOVES: [Move; 5] = [Move::Swipe, Move::Lift, Move::Throw, Move::Stomp, Move::Cheer];
const FRAME_SECONDS: f32 = 0.02;

/// The body's radius, and the tail's round each joint.
pub fn measure(kind: Kind) -> (f32, [f32; JOINTS]) {
    let (city, mut frame) = (City::default(), Box::new(Frame::EMPTY));
    let (mut body, mut tail) = (0.0, [0.0; JOINTS]);
    for (pace, carrying) in [(0.0, false), (0.0, true), (0.5, false), (1.0, false), (1.0, true)] {
        // With its mark under its own feet, a striking hand stays at home.
        let mut puppet = Puppet::new(kind, Vec2::ZERO, 0.0);
        // Each move comes round on both sides and at several points of the stride.
        for (turn, next) in MOVES.into_iter().cycle().take(6 * MOVES.len()).enumerate() {
            puppet.play(next);
            for _ in 0..if next == Move::Cheer { 70 } else { 24 } + turn % 7 {
                puppet.advance(&city, FRAME_SECONDS, pace, carrying);
                for (member, solid) in solids(&puppet, &city, &mut frame) {
                    let (widest, centre) = match member {
                        Member::Tail(joint) => (&mut tail[joint], puppet.tail.joints[joint]),
                        Member::Body | Member::StrikingHand => (&mut body, Vec2::ZERO),
                    };
                    *widest = outline::radius(&solid, centre).max(*widest);
                }
            }
        }
    }
    (body, tail)
}

/// The text of `world/src/footprints.rs`.
pub fn source() -> String {
    let measured = Kind::ALL.map(measure);
    let widest_tail: [f32; JOINTS] =
        core::array::from_fn(|joint| measured.iter().map(|(_, tail)| tail[joint]).fold(0.0, f32::max));
    let list = |radii: &[f32]| {
        let rounded_up: Vec<_> = radii.iter().map(|radius| format!("{:?}", (radius * 20.0).ceil() / 20.0)).collect();
        format!("[f32; {}] = [{}]", radii.len(), rounded_up.join(", "))
    };
    format!(
        "//! Written by `npm run footprints` from the monsters' animations. A new monster needs a first guess here.

/// The radius of the circle that holds each monster's body and arms, in the order of `Kind`.
pub const BODY_RADII: {};

/// The radius of the circle that holds the tail around each of its joints, from root to tip.
pub const TAIL_RADII: {};
",
        list(&measured.map(|(body, _)| body)),
        list(&widest_tail),
    )
}
