//! What the player must be able to see, in the frames of whole rounds on a 320 px phone.

mod viewer;

use crate_shift_scene::{Scene, centre};
use glam::{Vec2, Vec3, Vec3A, Vec4Swizzles};
use planner::DODGER;
use props::{Beat, Shot};
use render::{Frame, Instance, Layer};
use sim::Named;
use viewer::{PHONE, marks, watch};
use world::{Kind, Layout, Setup, Source, Spot, World};

fn on_screen(frame: &Frame, point: Vec3) -> Vec2 {
    viewer::on_screen(&PHONE, frame, point)
}

fn blocks(solid: &Instance, from: Vec3, to: Vec3) -> bool {
    let [x, y, z, origin] = solid.columns();
    let inward = glam::Mat3::from_cols(x, y, z).inverse();
    let (start, way) = (inward * (from - origin), inward * (to - from));
    let (a, b) = ((-Vec3::ONE - start) / way, (Vec3::ONE - start) / way);
    a.min(b).max_element().max(0.0) < a.max(b).min_element().min(1.0)
}

/// How many of 9 points on a crate's top no other crate at rest hides. Its symbol reaches to them.
fn seen_points(frame: &Frame, resting: &[&Instance], of: &Instance) -> usize {
    let ([x, y, z, origin], eye) = (of.columns(), frame.view.eye.xyz());
    let grid = (0..9).map(|point| ((point % 3 - 1) as f32 * 0.45, (point / 3 - 1) as f32 * 0.45));
    let points = grid.map(|(u, v)| origin + x * u + y * 1.02 + z * v);
    points.filter(|&point| !resting.iter().any(|solid| blocks(solid, point, eye))).count()
}

fn solid_at<'a>(frame: &'a Frame, world: &World, spot: Spot) -> Option<&'a Instance> {
    let middle = Vec3::from(centre(&world.depot, spot));
    frame.layer(Layer::Painted).iter().find(|solid| solid.columns()[3].distance(middle) < 0.5)
}

#[test]
fn the_top_of_nearly_every_stack_shows_its_symbol_on_a_crowded_floor() {
    let (mut seen, mut fullest) = ([0; 10], 0);
    watch(&PHONE, 37, |world @ World { depot, .. }, _, frame| {
        let crates = depot.spots().filter(|&spot| depot[spot].rests() && depot[spot].thing.kind == Kind::Crate);
        let (spots, solids): (Vec<_>, Vec<_>) =
            crates.map(|spot| (spot, solid_at(frame, world, spot).unwrap())).unzip();
        for (_, top) in spots.iter().zip(&solids).filter(|&(&spot, _)| depot.is_bare(spot) && world.load > 36) {
            seen[seen_points(frame, &solids, top)] += 1;
        }
        fullest = fullest.max(world.load);
    });
    let (tops, half_hidden) = (seen.iter().sum::<u32>(), seen[..5].iter().sum::<u32>());
    assert!(tops > 1000 && fullest > 55 && half_hidden * 25 < tops && seen[0] * 100 < tops, "{seen:?}");
}

#[test]
fn however_full_the_depot_nothing_is_marked_but_the_worker_drops_and_pushes_and_no_drops_mark_is_over_the_worker() {
    watch(&PHONE, 37, |world @ World { depot, .. }, scene, _| {
        // By then the scores have gone.
        let (mut scene, mut frame) = (scene.clone(), Box::new(Frame::new(Scene::CAPACITY)));
        let beat = Beat { seconds: 2.0, between_ticks: 0.0, shot: Shot::Play, viewport: &PHONE, calm: true };
        scene.animate(world, &beat);
        scene.draw(world, None, &mut frame);
        // A ring has two pieces, an arrowhead four, and a square sixteen.
        let pushes = scene.pushes().iter().filter(|&&spot| spot != 0).count();
        let drops = 1 + depot.spots().filter(|&spot| depot[spot].due != 0).count();
        assert!(marks(&frame, Layer::Decals).count() <= 2 + 4 * (1 + pushes));
        assert!(marks(&frame, Layer::Boxes).count() <= 16 * drops);
        let is_large = |part: &&Instance| part.columns()[0].length() > 0.48;
        let middles =
            Vec::from_iter(frame.layer(Layer::HeroBalls).iter().filter(is_large).map(|part| part.columns()[3]));
        assert!(middles.len() >= 2, "the head and the body");
        for middle in middles {
            assert!(
                !marks(&frame, Layer::Boxes).any(|mark| blocks(mark, middle, frame.view.eye.xyz())),
                "{}",
                world.ticks
            );
        }
    });
}

#[test]
fn each_drops_landing_cell_is_marked_by_solids_that_no_stack_or_ghost_can_hide_and_is_on_the_screen() {
    let mut marked = 0;
    watch(&PHONE, 37, |World { depot, crane, .. }, _, frame| {
        let is_high = |&spot: &Spot| depot[spot].source != Source::Loose && spot > depot.surface(spot) + depot.up;
        let next = depot.top(crane.column) + depot.up;
        for spot in depot.spots().filter(is_high).chain([next]) {
            let under = (depot.column(spot)..spot).step_by(depot.up as usize).filter(|&under| !depot.is_empty(under));
            let rest = depot.column(spot) + depot.up * under.count() as Spot;
            if spot != next && spot <= rest + depot.up {
                continue;
            }
            let landing = on_screen(frame, centre(depot, rest).into());
            let cell = landing.distance(on_screen(frame, centre(depot, rest + 1).into()));
            let pieces = marks(frame, Layer::Boxes).map(|mark| on_screen(frame, mark.columns()[3]));
            assert!(pieces.filter(|piece| piece.distance(landing) < cell * 0.95).count() >= 4);
            assert!(landing.cmpgt(Vec2::ZERO).all() && landing.cmplt(PHONE.size).all());
            marked += 1;
        }
    });
    assert!(marked > 1000);
}

#[test]
fn the_worker_is_on_the_screen_with_an_x_ray_wherever_a_stack_could_hide_them_and_no_list_is_full() {
    let (mut hidden, mut in_the_open) = (0, 0);
    watch(&PHONE, 37, |world @ World { depot, worker, .. }, _, frame| {
        let (at, above) = (centre(depot, worker.at), Vec3A::Y);
        let [feet, head] = [at - above, at + above].map(|point| on_screen(frame, point.into()));
        assert!(feet.x > 8.0 && feet.x < 312.0 && head.y > 60.0 && feet.y < 500.0 && feet.distance(head) > 20.0);
        let (hero, x_ray) =
            ([Layer::Hero, Layer::HeroBalls].map(|layer| frame.layer(layer)).concat(), frame.layer(Layer::XRay));
        assert!(hero.len() > 20 && !frame.is_full());
        if depot.layout == Layout::Lane {
            return assert!(x_ray.is_empty());
        }
        in_the_open += u32::from(x_ray.is_empty());
        let crates = depot.spots().filter(|&spot| depot[spot].thing.kind == Kind::Crate);
        let crates = Vec::from_iter(crates.filter_map(|spot| solid_at(frame, world, spot)));
        // The tail, the hands and a carried tool may poke into the next cell, where they aren't missed.
        let is_near = |part: &Vec3| (*part - Vec3::from(at)).with_y(0.0).length() < 0.9;
        let is_large = |part: &&Instance| part.columns()[..3].iter().all(|axis| axis.length() > 0.18);
        for part in hero.iter().filter(is_large).map(|part| part.columns()[3]).filter(is_near) {
            if crates.iter().any(|solid| blocks(solid, part, frame.view.eye.xyz())) {
                assert!(x_ray.iter().any(|copy| copy.columns()[3] == part), "{part} is hidden at {at}");
                hidden += 1;
            }
        }
    });
    assert!(hidden > 300 && in_the_open > 100, "{hidden} {in_the_open}");
}

#[test]
fn a_previewed_push_clears_when_it_is_made() {
    let mut tried = 0;
    watch(&PHONE, 11, |world, scene, _| {
        let is_calm =
            world.depot.spots().all(|spot| world.depot[spot].due == 0) && world.ticks > world.worker.busy_until;
        for (&way, spot) in world::Way::ALL.iter().zip(scene.pushes()).filter(|&(_, spot)| spot != 0 && is_calm) {
            let mut after = world.clone();
            after.crane.due = u32::MAX;
            after.step(Some(world::Move::Turn(way)));
            after.step(Some(if spot == world.beside(way) { world::Move::Step(way) } else { world::Move::Jump }));
            (0..100).for_each(|_| after.step(None));
            assert!(after.score.combo_ends > world.score.combo_ends || world.status == sim::Status::Over);
            tried += 1;
        }
    });
    assert!(tried > 20, "{tried}");
}

#[test]
fn nothing_hangs_in_the_air_once_the_round_is_over() {
    let (mut frame, mut caught_moving) = (Box::new(Frame::new(Scene::CAPACITY)), 0);
    for seed in 0..30 {
        let world = DODGER.play(Setup::random(seed, Layout::Floor)).world;
        let (mut scene, depot) = (Scene::new(&world, None), &world.depot);
        scene.animate(
            &world,
            &Beat { seconds: 0.5, between_ticks: 0.0, shot: Shot::Result, viewport: &PHONE, calm: true },
        );
        scene.draw(&world, None, &mut frame);
        for spot in depot.spots().filter(|&spot| depot[spot].due != 0 && depot[spot].thing.kind == Kind::Crate) {
            let under = (depot.column(spot)..spot).step_by(depot.up as usize).filter(|&under| !depot.is_empty(under));
            assert!(solid_at(&frame, &world, depot.column(spot) + depot.up * under.count() as Spot).is_some());
            caught_moving += 1;
        }
    }
    assert!(caught_moving > 3);
}
