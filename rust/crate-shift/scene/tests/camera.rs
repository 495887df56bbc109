//! What each shot keeps in the part of the element that is clear.

mod viewer;

use crate_shift_scene::{Scene, centre};
use glam::{Vec2, Vec3};
use props::{Beat, Shot, Viewport};
use render::{Frame, Instance, Layer};
use sim::Named;
use viewer::{hero, marks, on_screen, viewport, watch};
use world::{LESSONS, Layout, Setup, Way, World};

const VIEWPORTS: [Viewport; 5] = [
    viewport([320.0, 568.0, 0.0, 120.0, 320.0, 320.0]),
    viewport([390.0, 750.0, 0.0, 100.0, 390.0, 520.0]),
    viewport([667.0, 331.0, 130.0, 90.0, 360.0, 230.0]),
    viewport([844.0, 320.0, 130.0, 56.0, 530.0, 254.0]),
    viewport([1280.0, 720.0, 200.0, 110.0, 880.0, 600.0]),
];

/// The least and the greatest of some points on the screen, as shares of the clear part.
fn bounds(viewport: &Viewport, frame: &Frame, points: impl Iterator<Item = Vec3>) -> (Vec2, Vec2) {
    let shares = points.map(|point| (on_screen(viewport, frame, point) - viewport.clear_corner) / viewport.clear_size);
    shares.fold((Vec2::MAX, Vec2::MIN), |(least, most), share| (least.min(share), most.max(share)))
}

fn is_inside((least, most): (Vec2, Vec2)) -> bool {
    least.min_element() >= 0.0 && most.max_element() <= 1.0
}

/// The middles of its faces.
fn extremes(solid: &Instance) -> [Vec3; 6] {
    let [x, y, z, origin] = solid.columns();
    [x, -x, y, -y, z, -z].map(|axis| origin + axis)
}

fn rim(decal: &Instance) -> [Vec3; 4] {
    let [x, _, z, origin] = decal.columns();
    [x, -x, z, -z].map(|axis| origin + axis)
}

/// The corners of every cell.
fn cells(World { depot, .. }: &World, storeys: i32) -> impl Iterator<Item = Vec3> {
    let [first, second] = [0, 1].map(|y| Vec3::from(centre(depot, depot.spot(0, y, 0))));
    let half = Vec3::new(1.0, (second - first).y / 2.0, 1.0);
    let (low, high) =
        (first - half, Vec3::from(centre(depot, depot.spot(depot.width - 1, storeys - 1, depot.depth - 1))) + half);
    (0..8)
        .map(move |corner| Vec3::select(glam::BVec3::new(corner & 1 == 0, corner & 2 == 0, corner & 4 == 0), low, high))
}

fn first_frame(world: &World, shot: Shot, viewport: &Viewport, still: bool) -> Box<Frame> {
    let (mut scene, mut frame) = (Scene::new(world, None), Box::new(Frame::new(Scene::CAPACITY)));
    scene.animate(world, &Beat { seconds: 0.5, between_ticks: 0.0, shot, viewport, calm: true });
    scene.draw(world, still.then_some(viewport), &mut frame);
    frame
}

#[test]
fn a_round_keeps_every_cell_the_worker_and_the_marks_in_the_clear_and_fills_it() {
    for viewport in &VIEWPORTS {
        watch(viewport, 53, |world, scene, _| {
            // A blow's jolt and a score that rises aren't framed.
            let mut frame = Box::new(Frame::new(Scene::CAPACITY));
            let mut scene = scene.clone();
            scene.animate(world, &Beat { seconds: 2.0, between_ticks: 0.0, shot: Shot::Play, viewport, calm: true });
            scene.draw(world, None, &mut frame);
            let (frame, case) = (&*frame, (viewport.size, world.depot.layout, world.ticks));
            let (least, most) = bounds(viewport, frame, cells(world, world.depot.height));
            assert!(is_inside((least, most)) && (most - least).max_element() > 0.8, "{case:?}: {least} {most}");
            let worker = bounds(viewport, frame, hero(frame).map(|part| part.columns()[3]));
            assert!(is_inside(worker), "{case:?}: the worker is at {worker:?}");
            let solids = marks(frame, Layer::Boxes).flat_map(extremes);
            let marks = bounds(viewport, frame, solids.chain(marks(frame, Layer::Decals).flat_map(rim)));
            assert!(is_inside(marks), "{case:?}: the marks are at {marks:?}");
        });
    }
}

#[test]
fn nor_does_the_worker_leave_it_on_the_highest_stack_in_any_corner() {
    for (viewport, &layout) in VIEWPORTS.iter().flat_map(|viewport| Layout::ALL.iter().map(move |it| (viewport, it))) {
        for (corner, &facing) in (0..4).flat_map(|corner| Way::ALL.iter().map(move |way| (corner, way))) {
            let mut world = World::from_setup(Setup {
                heap: if layout == Layout::Floor { 30 } else { 8 },
                ..Setup::random(1, layout)
            });
            let World { depot, worker, .. } = &mut world;
            let (x, z) = (corner % 2 * (depot.width - 1), corner / 2 * (depot.depth - 1));
            (worker.at, worker.facing) = (depot.spot(x, depot.height - 1, z), facing);
            let frame = first_frame(&world, Shot::Play, viewport, false);
            let shown = hero(&frame).map(|part| part.columns()[3]).chain(marks(&frame, Layer::Decals).flat_map(rim));
            let reached = bounds(viewport, &frame, shown);
            assert!(is_inside(reached), "{layout:?} {corner} {facing:?} {}: {reached:?}", viewport.size);
        }
    }
}

#[test]
fn a_lesson_is_framed_more_closely() {
    for (viewport, stage) in VIEWPORTS.iter().flat_map(|viewport| (0..LESSONS).map(move |stage| (viewport, stage))) {
        let mut world = World::from_setup(Setup::level(stage, 0));
        while let Some(advice) = world.advice() {
            let frame = first_frame(&world, Shot::Play, viewport, false);
            let shown = cells(&world, 2).chain(hero(&frame).map(|part| part.columns()[3]));
            let (least, most) = bounds(viewport, &frame, shown.chain(marks(&frame, Layer::Decals).flat_map(rim)));
            assert!(is_inside((least, most)) && (most - least).max_element() > 0.85, "{stage}: {least} {most}");
            (0..100).for_each(|tick| world.step((tick == 0).then_some(advice)));
        }
    }
}

#[test]
fn at_home_the_worker_is_nearly_half_as_high_as_the_clear_part_and_in_front_of_every_crate() {
    for (viewport, &layout) in VIEWPORTS.iter().flat_map(|viewport| Layout::ALL.iter().map(move |it| (viewport, it))) {
        let frame = first_frame(&World::from_setup(Setup::random(1, layout)), Shot::Home, viewport, false);
        let (least, most) = bounds(viewport, &frame, hero(&frame).flat_map(extremes));
        assert!(is_inside((least, most)) && (0.42..0.5).contains(&(most - least).y), "{least} {most}");
        let nearest = frame.layer(Layer::Painted).iter().map(|solid| solid.columns()[3].z).fold(f32::MIN, f32::max);
        assert!(hero(&frame).all(|part| part.columns()[3].z > nearest));
    }
}

#[test]
fn a_still_leaves_room_for_the_cards_heading() {
    let card = Viewport::whole(Vec2::new(1320.0, 860.0));
    for &layout in Layout::ALL {
        let frame = first_frame(&World::from_setup(Setup::random(1, layout)), Shot::Result, &card, true);
        let solids = [Layer::Painted, Layer::Round, Layer::Balls].into_iter().flat_map(|layer| frame.layer(layer));
        let (least, _) = bounds(&card, &frame, solids.flat_map(extremes));
        assert!((0.1..0.3).contains(&least.y), "{layout:?}: {least}");
    }
}
