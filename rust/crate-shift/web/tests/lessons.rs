//! A new player wins each lesson by tapping roughly at what the picture shows.

use bridge::{CommonGauges, Deal, Gauges as _, Session};
use crate_shift_web::{Action, CrateShift, Gauges, Press};
use glam::{Mat4, Vec2, Vec4Swizzles};
use props::{Shot, Viewport};
use render::{Frame, Layer};
use sim::{Named, Replay, Rng, Status};

/// How far a thumb misses, each way, in CSS pixels.
const MISS: f32 = 12.0;

/// The middle of the largest mark that is in front of the depot.
fn arrow(session: &mut Session<CrateShift>, viewport: &Viewport) -> Option<Vec2> {
    let mut frame = Box::new(Frame::new(scene::Scene::CAPACITY));
    session.draw(None, &mut frame);
    let ([x, y, z, w], eye) = (frame.view.camera, frame.view.eye.xyz());
    let marks = frame.layer(Layer::Decals).iter().map(|decal| decal.columns());
    let round = marks
        .filter(|[x, _, z, at]| at.distance(eye) < eye.length() / 2.0 && (x.length() / z.length() - 1.0).abs() < 0.01);
    let [.., middle] = round.max_by(|a, b| a[0].length().total_cmp(&b[0].length()))?;
    let clip = Mat4::from_cols(x, y, z, w) * middle.extend(1.0);
    Some((clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5) * viewport.size)
}

/// One tap in `wild` goes anywhere, or to a button. Gives how many it took.
fn taps_to_win(deal: &Deal, viewport: &Viewport, wild: u32) -> u32 {
    let (mut session, rng) = (Box::new(Session::<CrateShift>::new(deal, None)), &mut Rng::new(deal.seed, deal.level));
    for taps in 0..200 {
        for _ in 0..30 {
            session.control(Vec2::ZERO, 0, 0, None);
            session.advance(1000.0 / 60.0, Shot::Play, viewport, false);
        }
        if session.player.world.status == Status::Over {
            assert!(session.player.world.is_won());
            return taps;
        }
        let (mut common, mut own) = (CommonGauges::ZERO, Gauges::ZERO);
        session.read(&mut common, &mut own);
        let miss = Vec2::new(rng.between(-MISS, MISS), rng.between(-MISS, MISS));
        let (pressed, point) = match Press::ALL[own.advice as usize] {
            _ if rng.below(wild) == 0 && rng.below(3) == 0 => (1 << rng.below(2), None),
            _ if rng.below(wild) == 0 => (0, Some(miss / MISS * 0.5 + 0.5)),
            Press::Jump => (1 << Action::Jump as u32, None),
            Press::Use => (1 << Action::Use as u32, None),
            _ => (0, Some((arrow(&mut session, viewport).expect("an arrow") + miss) / viewport.size)),
        };
        session.control(Vec2::ZERO, 0, pressed, point);
        session.advance(f64::from(10 + rng.below(41)), Shot::Play, viewport, false);
    }
    panic!("{deal:?} is never won at {}", viewport.size);
}

fn each_lesson(mut play: impl FnMut(&Deal, &Viewport)) {
    for [width, height, clear_width, clear_height] in [[320.0, 568.0, 320.0, 320.0], [844.0, 320.0, 530.0, 230.0]] {
        let (size, clear_size) = (Vec2::new(width, height), Vec2::new(clear_width, clear_height));
        for (level, seed) in (1..=6).flat_map(|level| (0..16).map(move |seed| (level, seed))) {
            let viewport = Viewport { size, clear_corner: (size - clear_size) / 2.0, clear_size };
            play(&Deal { seed, level, level_count: 10, ..Deal::default() }, &viewport);
        }
    }
}

#[test]
fn no_tap_near_the_arrow_is_wasted() {
    // The first lesson's last push takes a tap to turn.
    each_lesson(|deal, viewport| {
        assert_eq!(taps_to_win(deal, viewport, u32::MAX), [7, 5, 4, 5, 4, 6][deal.level as usize - 1], "{deal:?}")
    });
}

#[test]
fn nor_is_a_lesson_lost_if_one_tap_in_four_goes_anywhere() {
    each_lesson(|deal, viewport| assert!(taps_to_win(deal, viewport, 5) < 60));
}

#[test]
fn a_lesson_that_was_recorded_under_the_first_rules_plays_back_by_them_and_races_one_that_waits() {
    // The verifier's "lesson 6 with drops and stray moves, under rules 1".
    let mut replay = Box::new(Replay::new(&Deal::default()));
    assert!(replay.read(b"BFFqBAAAAAgGAoAAz8wAAJcMuX7v2KpEw4KPAAAaC87Q"));
    let [mut watching, mut racing] = [(); 2].map(|()| Box::new(Session::<CrateShift>::new(&replay.deal, None)));
    watching.watch(&replay);
    assert!(racing.race(&replay));
    racing.control(Vec2::ZERO, 0, 1 << Action::Jump as u32, None);
    let [watched, raced] = [watching, racing].map(|mut session| {
        (0..200).for_each(|_| _ = session.advance(250.0, Shot::Play, &Viewport::whole(Vec2::ONE), true));
        let (mut common, mut own) = (CommonGauges::ZERO, Gauges::ZERO);
        session.read(&mut common, &mut own);
        [common.score, common.lead, own.lives]
    });
    assert_eq!([watched, raced], [[180.0, 0.0, 0.0], [0.0, -180.0, 3.0]]);
}
