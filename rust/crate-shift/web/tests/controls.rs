//! Keys, sticks and pointers, as the page gives them, become the moves that a player means.

use bridge::{Arrow, Deal, Session};
use crate_shift_web::{Action, CrateShift};
use glam::Vec2;
use props::{Shot, Viewport};
use sim::Named;
use world::{Cell, Colour, Kind, Move, Thing, Way};

const VIEWPORT: Viewport = Viewport::whole(Vec2::new(320.0, 500.0));
const TURN: u32 = 1 << Action::Turn as u32;
const LEFT: Move = Move::Step(Way::Left);
const RIGHT: Move = Move::Step(Way::Right);
const UP: Move = Move::Step(Way::Up);

struct Hands(Box<Session<CrateShift>>);

fn key(arrow: Arrow) -> u32 {
    256 << arrow as u32
}

impl Hands {
    /// An empty depot, with the crane at rest and the worker facing right.
    fn new(edition: u32) -> Self {
        let mut session = Box::new(Session::<CrateShift>::new(&Deal { edition, ..Deal::default() }, None));
        let world = &mut session.player.world;
        for spot in world.depot.spots() {
            if world.depot[spot].thing.is_object() {
                world.depot[spot] = Cell::EMPTY;
            }
        }
        world.crane.due = u32::MAX;
        session.advance(0.0, Shot::Play, &VIEWPORT, true);
        Self(session)
    }

    fn with_crate(mut self, way: Way) -> Self {
        let world = &mut self.0.player.world;
        let spot = world.beside(way);
        world.depot[spot] = Cell::resting(Thing::coloured(Kind::Crate, Colour::Red));
        self
    }

    fn frame(&mut self, ms: u32, stick: Vec2, held: u32, pressed: u32, pointer: Option<Vec2>) -> &mut Self {
        self.0.control(stick, held, pressed, pointer);
        self.0.advance(ms.into(), Shot::Play, &VIEWPORT, true);
        self
    }

    fn lean(&mut self, ms: u32, stick: Vec2) -> &mut Self {
        (0..ms / 10).for_each(|_| _ = self.frame(10, stick, 0, 0, None));
        self
    }

    fn press(&mut self, arrow: Arrow, stick: Vec2) -> &mut Self {
        self.frame(10, stick, 0, key(arrow), None)
    }

    /// A click, at an offset from the worker as a share of the picture.
    fn click(&mut self, offset: Vec2) -> &mut Self {
        let (world, camera) = (&self.0.player.world, self.0.player.game.scene.camera.unwrap());
        let worker = scene::centre(&world.depot, world.worker.at);
        let points = (0..10_000).map(|point| Vec2::new((point % 100) as f32, (point / 100) as f32) / 100.0);
        let distance = |point: &Vec2| camera.offset_from(worker, *point).length();
        let on_worker = points.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
        self.frame(20, Vec2::ZERO, 0, 0, Some(on_worker + offset)).lean(150, Vec2::ZERO)
    }

    fn moves(&mut self) -> Vec<Move> {
        self.lean(600, Vec2::ZERO).made()
    }

    fn made(&self) -> Vec<Move> {
        self.0.player.replay.commands().iter().filter_map(|&command| Move::of(command)).collect()
    }
}

/// The moves of a pointer that is down for so many frames of so many ticks.
fn pointed(edition: u32, point: Vec2, frames: u32, ticks: u32) -> Vec<Move> {
    let mut hands = Hands::new(edition).with_crate(Way::Right);
    (0..frames).for_each(|_| _ = hands.frame(ticks * 10, Vec2::ZERO, 0, 0, Some(point)));
    hands.frame(250, Vec2::ZERO, 0, 0, None).made()
}

#[test]
fn a_tap_or_a_click_anywhere_is_one_move_and_the_same_however_many_ticks_a_frame_has() {
    for edition in 0..2 {
        let mut idle = 0;
        for point in
            (0..24 * 36).map(|at| (Vec2::new((at % 24) as f32, (at / 24) as f32) + 0.5) / Vec2::new(24.0, 36.0))
        {
            let meant = pointed(edition, point, 1, 1);
            idle += u32::from(meant.is_empty());
            assert!(meant.len() <= 1);
            // A tap lasts a frame, and a slow click a third of a second.
            for (frames, ticks) in (1..=5).flat_map(|ticks| [(1, ticks), (35 / ticks, ticks)]).chain([(1, 25)]) {
                assert_eq!(pointed(edition, point, frames, ticks), meant, "{point} for {frames} frames of {ticks}");
            }
        }
        assert!((1..=16).contains(&idle), "only a tap on the worker does nothing, but {idle} did");
    }
}

#[test]
fn a_held_pointer_walks_the_worker_to_it() {
    let moves = pointed(0, Vec2::new(0.1, 0.3), 100, 2);
    assert!(moves.contains(&LEFT) && moves.contains(&UP) && moves.iter().all(|made| [LEFT, UP].contains(made)));
}

#[test]
fn a_key_in_the_longest_frame_is_one_step() {
    assert_eq!(Hands::new(1).frame(250, -Vec2::X, 0, key(Arrow::Left), None).moves(), [LEFT]);
}

#[test]
fn each_arrow_is_one_way_on_the_floor_and_looks_it() {
    for (&arrow, &way) in Arrow::ALL.iter().zip(Way::ALL) {
        let mut hands = Hands::new(0);
        let (world, camera) = (&hands.0.player.world, hands.0.player.game.scene.camera.unwrap());
        let [from, to] = [world.worker.at, world.beside(way)]
            .map(|spot| camera.offset_from(scene::centre(&world.depot, spot), Vec2::splat(0.5)));
        assert!((from - to).normalize().dot(way.vector()) > 0.97, "{way:?} is over 14° off on the screen");
        assert_eq!(hands.press(arrow, way.vector()).lean(150, way.vector()).moves(), [Move::Step(way)]);
    }
}

#[test]
fn no_tap_is_dropped_however_they_fall_into_frames() {
    let mut hands = Hands::new(0);
    hands.press(Arrow::Left, -Vec2::X).press(Arrow::Left, -Vec2::X);
    hands.frame(20, Vec2::new(1.0, -1.0), 0, key(Arrow::Up) | key(Arrow::Right) | 1 << Action::Jump as u32, None);
    assert_eq!(hands.moves(), [LEFT, LEFT, UP, RIGHT, Move::Jump]);
}

#[test]
fn rolling_from_one_key_to_another_makes_one_step_each() {
    let mut hands = Hands::new(0);
    hands.press(Arrow::Right, Vec2::X).lean(80, Vec2::X);
    hands.press(Arrow::Left, Vec2::ZERO).lean(40, Vec2::ZERO).lean(60, -Vec2::X);
    hands.press(Arrow::Up, -Vec2::ONE).lean(40, -Vec2::ONE).lean(60, -Vec2::Y);
    assert_eq!(hands.moves(), [RIGHT, LEFT, UP]);
}

#[test]
fn a_held_key_steps_five_times_a_second_and_stops_at_the_wall() {
    assert_eq!(Hands::new(1).press(Arrow::Left, -Vec2::X).lean(500, -Vec2::X).moves(), [LEFT; 3]);
    assert_eq!(Hands::new(1).press(Arrow::Left, -Vec2::X).lean(3000, -Vec2::X).moves(), [LEFT; 5]);
}

#[test]
fn a_held_key_waits_rather_than_walk_under_a_drop() {
    let mut hands = Hands::new(1);
    let world = &mut hands.0.player.world;
    world.crane.next = Thing::coloured(Kind::Crate, Colour::Red);
    (world.crane.column, world.crane.due) = (world.worker.at - 2, 0);
    assert_eq!(hands.press(Arrow::Left, -Vec2::X).lean(1200, -Vec2::X).moves(), [LEFT]);
}

#[test]
fn with_shift_a_direction_only_turns() {
    let mut hands = Hands::new(0);
    hands.frame(10, -Vec2::Y, TURN, key(Arrow::Up), None).frame(240, -Vec2::Y, TURN, 0, None);
    assert_eq!(hands.moves(), [Move::Turn(Way::Up)]);
}

#[test]
fn in_the_lane_up_jumps_and_down_turns_round() {
    let mut hands = Hands::new(1);
    hands.press(Arrow::Up, -Vec2::Y).lean(400, Vec2::ZERO).press(Arrow::Down, Vec2::Y);
    assert_eq!(hands.moves(), [Move::Jump, Move::Turn(Way::Left)]);
}

#[test]
fn a_short_swipe_steps_or_turns_to_a_crate_and_a_long_one_pushes_it() {
    let (short, long) = (Vec2::X * -0.6, -Vec2::X);
    assert_eq!(Hands::new(0).lean(100, short).lean(100, long).moves(), [LEFT]);
    let facing = || Hands::new(0).with_crate(Way::Left);
    assert_eq!(facing().lean(900, short).moves(), [Move::Turn(Way::Left)]);
    assert_eq!(facing().lean(50, short).lean(150, long).moves(), [Move::Turn(Way::Left), LEFT]);
    assert_eq!(facing().lean(50, short).lean(50, Vec2::ZERO).lean(50, short).moves(), [Move::Turn(Way::Left), LEFT]);
}

#[test]
fn a_wavering_diagonal_keeps_to_one_way() {
    let mut hands = Hands::new(0);
    for _ in 0..4 {
        hands.lean(30, Vec2::new(-0.75, -0.65)).lean(30, Vec2::new(-0.65, -0.75));
    }
    assert_eq!(hands.moves(), [LEFT]);
}

#[test]
fn a_click_beside_the_worker_steps_that_way_and_one_on_them_does_nothing() {
    for &way in Way::ALL {
        assert_eq!(Hands::new(0).click(way.vector() * 0.15).click(Vec2::ZERO).moves(), [Move::Step(way)]);
    }
    assert_eq!(Hands::new(1).click(Vec2::new(-0.15, -0.3)).moves(), [LEFT]);
    let left = Vec2::X * -0.15;
    assert_eq!(Hands::new(0).with_crate(Way::Left).click(left).click(left).moves(), [Move::Turn(Way::Left), LEFT]);
}
