//! The picture as numbers.

mod brand;

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};
use monster_block_scene::{CAPACITY, Scene};
use planner::{Planner, Style};
use props::{Beat, Shot, Viewport};
use render::{Frame, Instance, Layer};
use sim::Status;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use world::grand::Grand;
use world::{Goal, Input, Kind, Setup, Twists, World};

const SOLIDS: [Layer; 6] = [Layer::Hero, Layer::HeroBalls, Layer::Painted, Layer::Round, Layer::Balls, Layer::Boxes];
const DESKTOP: Viewport = Viewport::whole(Vec2::new(1280.0, 720.0));
const PHONE: Viewport =
    Viewport { size: Vec2::new(320.0, 620.0), clear_corner: Vec2::new(0.0, 52.0), clear_size: Vec2::new(320.0, 440.0) };

struct Show {
    world: World,
    scene: Scene,
    frame: Box<Frame>,
    shot: Shot,
    viewport: Viewport,
    calm: bool,
}

impl Show {
    fn new(setup: Setup, shot: Shot, viewport: Viewport) -> Self {
        Self::of(World::new(setup), shot, viewport)
    }

    fn of(world: World, shot: Shot, viewport: Viewport) -> Self {
        let mut show = Self {
            scene: Scene::new(&world, None),
            world,
            frame: Box::new(Frame::new(CAPACITY)),
            shot,
            viewport,
            calm: false,
        };
        show.tick(&Input::default());
        show
    }

    fn playing(block: u32) -> Self {
        Self::new(Setup::score_attack(block, Kind::Munch), Shot::Play, DESKTOP)
    }

    fn tick(&mut self, input: &Input) {
        self.world.step(input);
        self.scene.observe(&self.world);
        let beat =
            Beat { seconds: 0.01, between_ticks: 1.0, shot: self.shot, viewport: &self.viewport, calm: self.calm };
        self.scene.advance(&self.world, &beat);
        self.scene.draw(&self.world, None, &mut self.frame);
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(&Input::default()));
    }

    fn play_round(&mut self, mut watch: impl FnMut(&Self)) {
        let mut planner = Planner::new(Style::default());
        while self.world.status != Status::Over {
            self.tick(&planner.input(&self.world));
            watch(self);
        }
    }

    /// In CSS pixels from the top left.
    fn on_screen(&self, point: Vec3) -> Vec2 {
        let [x, y, z, w] = self.frame.view.camera;
        let clip = Mat4::from_cols(x, y, z, w).project_point3(point);
        assert!(clip.z.abs() < 1.0, "{point} is clipped");
        Vec2::new(clip.x + 1.0, 1.0 - clip.y) * 0.5 * self.viewport.size
    }

    fn is_in_the_clear(&self, point: Vec3) -> bool {
        let place = (self.on_screen(point) - self.viewport.clear_corner) / self.viewport.clear_size;
        place.min_element() > -0.001 && place.max_element() < 1.001
    }

    fn solids(&self) -> impl Iterator<Item = &Instance> {
        SOLIDS.into_iter().flat_map(|layer| self.frame.layer(layer))
    }
}

fn top(solid: &Instance) -> f32 {
    let [x, y, z, origin] = solid.columns();
    let corner = (solid.radii() / Vec3::new(x.length(), y.length(), z.length())).min(Vec3::ONE);
    let along = Vec3::new(x.y, y.y, z.y);
    origin.y + along.abs().dot(1.0 - corner) + (along * corner).length()
}

#[test]
fn at_home_the_monster_is_large_and_clear_of_every_building() {
    let worlds = (20270101..20270129).flat_map(|day| [World::grand(day, Kind::Bongo), Show::playing(day).world]);
    for (world, viewport) in worlds.zip([DESKTOP, DESKTOP, PHONE, PHONE].into_iter().cycle()) {
        let show = Show::of(world, Shot::Home, viewport);
        let spot = show.scene.puppet().position;
        let [feet, head] = [0.0, 5.2].map(|y| Vec3::new(spot.x, y, spot.y));
        assert!(show.is_in_the_clear(feet) && show.is_in_the_clear(head));
        assert!(show.on_screen(feet).y - show.on_screen(head).y > viewport.clear_size.y * 0.45);
        assert!(show.world.city.touching(spot, 1.6).is_none(), "{:?}", show.world.setup);
    }
}

#[test]
fn the_result_frames_the_whole_platform_closely_at_all_three_widths() {
    for (viewport, degrees) in [(DESKTOP, 38.0), (Viewport::whole(Vec2::new(760.0, 620.0)), 44.0), (PHONE, 51.0)] {
        let show = Show::new(Setup::score_attack(1, Kind::Munch), Shot::Result, viewport);
        let corners = [(-26.3, -26.3), (26.3, -26.3), (26.3, 26.3), (-26.3, 26.3)].map(|(x, z)| Vec3::new(x, 0.0, z));
        assert!(corners.iter().all(|&corner| show.is_in_the_clear(corner)));
        assert!(show.on_screen(corners[1]).x - show.on_screen(corners[3]).x > viewport.clear_size.x * 0.7);

        let row =
            |pick: fn(glam::Vec4) -> f32| Vec3::from([0, 1, 2].map(|column| pick(show.frame.view.camera[column])));
        let (up, forward) = (row(|column| column.y), row(|column| column.w));
        assert!(forward.abs_diff_eq(-Vec3::new(35.0, 37.0 - 0.4, 41.0).normalize(), 1e-4));
        assert!(((1.0 / up.reject_from(forward).length()).atan().to_degrees() * 2.0 - degrees).abs() < 0.05);
    }
}

#[test]
fn in_play_the_monster_and_its_target_stay_in_view() {
    for viewport in [DESKTOP, PHONE] {
        Show::new(Setup::score_attack(4, Kind::Munch), Shot::Play, viewport).play_round(|show| {
            let position = show.world.monster.position;
            assert!([0.0, 5.6].iter().all(|&y| show.is_in_the_clear(Vec3::new(position.x, y, position.y))));
            if let Some(lot) = show.world.claw_target() {
                let wall = position + show.world.city.buildings[lot].offset_from(position);
                assert!(show.is_in_the_clear(Vec3::new(wall.x, 2.0, wall.y)));
            }
        });
    }
}

#[test]
fn nothing_that_is_left_out_would_have_shown_or_cast_a_shadow_in_view() {
    const TOWARD_SUN: Vec3 = Vec3::new(-0.62, 1.0, 0.46);
    let (mut whole, mut left_out) = (Box::new(Frame::new(CAPACITY)), 0);
    for viewport in [DESKTOP, PHONE] {
        let setup = Setup { block: 4, quota: 16, twists: Twists::DOMINOES, monster: Kind::Munch };
        Show::new(setup, Shot::Play, viewport).play_round(|show| {
            if show.world.ticks_left % 10 != 0 {
                return;
            }
            show.scene.clone().draw(&show.world, Some(&DESKTOP), &mut whole);
            let [x, y, z, w] = show.frame.view.camera;
            let camera = Mat4::from_cols(x, y, z, w);
            for layer in SOLIDS.into_iter().chain([Layer::BoxShadows, Layer::BallShadows]) {
                let is_drawn =
                    |solid: &&Instance| show.frame.layer(layer).iter().any(|it| it.columns() == solid.columns());
                for solid in whole.layer(layer).iter().filter(|solid| !is_drawn(solid)) {
                    left_out += 1;
                    let [x, y, z, origin] = solid.columns();
                    for corner in 0..8 {
                        let side = |bit: u32| if corner & bit == 0 { -1.0 } else { 1.0 };
                        let point = origin + x * side(1) + y * side(2) + z * side(4);
                        let seen = if SOLIDS.contains(&layer) { point } else { point - TOWARD_SUN * point.y };
                        let clip = camera * seen.extend(1.0);
                        assert!(clip.xy().abs().max_element() > clip.w, "{layer:?} lacks a solid at {origin}");
                    }
                }
            }
        });
    }
    assert!(left_out > 10_000, "only {left_out} were left out");
}

#[test]
fn each_monster_stands_at_its_height() {
    for (monster, height) in Kind::ALL.into_iter().zip([5.6, 4.5, 4.9]) {
        let mut show = Show::new(Setup::score_attack(1, monster), Shot::Play, DESKTOP);
        show.wait(240);
        let tallest = [Layer::Hero, Layer::HeroBalls]
            .iter()
            .flat_map(|&layer| show.frame.layer(layer))
            .map(top)
            .fold(0.0, f32::max);
        assert!((tallest - height).abs() < 0.15, "{monster:?} is {tallest}");
    }
}

#[test]
fn all_that_is_drawn_of_a_building_fits_its_collision_box() {
    for block in 1..=20 {
        let show = Show::new(Setup::score_attack(block, Kind::Munch), Shot::Home, DESKTOP);
        for solid in show.frame.layer(Layer::Painted).iter().filter(|solid| solid.columns()[3].y > 0.1) {
            let building = show.world.city.touching(solid.columns()[3].xz(), 0.01).expect("it should be on a lot");
            for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let reach = fitting::outline::reach(solid, side) - building.centre.dot(side);
                assert!(reach <= building.half.dot(side.abs()) + 1e-3, "block {block}: {reach} in {building:?}");
            }
        }
    }
}

#[test]
fn a_fallen_building_leaves_low_rubble() {
    let mut show = Show::new(Setup::score_attack(2, Kind::Munch), Shot::Result, DESKTOP);
    show.play_round(|_| ());
    show.wait(300);
    assert_eq!(show.world.score.destroyed, 16);
    for building in &show.world.city.buildings {
        let rubble: Vec<_> = (show.frame.layer(Layer::Boxes).iter().chain(show.frame.layer(Layer::Painted)))
            .filter(|solid| solid.columns()[3].xz().distance(building.centre) < 2.4)
            .collect();
        assert!(rubble.len() >= 15 && rubble.iter().all(|solid| top(solid) < 3.0));
    }
}

#[test]
fn a_tree_squashes_under_the_monster_and_springs_back() {
    let mut show = Show::new(Setup::score_attack(1, Kind::Munch), Shot::Result, DESKTOP);
    let tree = Vec2::new(2.75, 24.9);
    let height = |show: &Show| {
        let crown = show.frame.layer(Layer::Balls).iter().filter(|solid| solid.columns()[3].xz().distance(tree) < 0.3);
        crown.map(top).fold(0.0, f32::max)
    };
    let upright = height(&show);
    show.world.monster.position = Vec2::new(2.75, 23.8);
    show.wait(5);
    assert!(upright > 1.5 && height(&show) < upright * 0.3);
    show.world.monster.position = Vec2::ZERO;
    show.wait(100);
    assert!((height(&show) - upright).abs() < 0.02);
}

#[test]
fn reduced_motion_has_no_shake_or_debris_but_keeps_the_scores() {
    let debris = |show: &Show| show.frame.layer(Layer::Boxes).len() + show.frame.layer(Layer::Balls).len();
    let [lively, calm] = [false, true].map(|calm| {
        let mut show = Show::new(Setup::score_attack(1, Kind::Munch), Shot::Result, DESKTOP);
        show.calm = calm;
        show.wait(300);
        let (camera, solids, decals) = (show.frame.view.camera, debris(&show), show.frame.layer(Layer::Decals).len());
        for lot in [9, 10, 13, 14] {
            show.world.city.buildings[lot].health = 6;
            show.world.city.buildings[lot].full_health = 6;
        }
        show.tick(&Input { stomp: true, ..Input::default() });
        show.wait(28);
        let shaken = !show.frame.view.camera[3].abs_diff_eq(camera[3], 1e-3);
        (shaken, debris(&show) > solids, show.frame.layer(Layer::Decals).len() >= decals + 4 * 3)
    });
    assert_eq!((lively, calm), ((true, true, true), (false, false, true)));
}

#[test]
fn the_pointer_picks_the_building_or_the_ground_under_it() {
    let show = Show::playing(1);
    let pick = |point: Vec3| show.scene.pick(&show.world.city, show.on_screen(point) / show.viewport.size).unwrap();
    let building = show.world.city.buildings[14];
    assert_eq!(pick(Vec3::new(building.centre.x, building.height(), building.centre.y)), Goal::Building(14));
    assert!(
        matches!(pick(Vec3::new(-3.0, 0.0, 22.0)), Goal::Ground(at) if at.abs_diff_eq(Vec2::new(-3.0, 22.0), 0.01))
    );
}

/// The monster has struck the last blow at a landmark that has two buildings behind it.
fn toppling(viewport: Viewport, calm: bool) -> (Show, usize) {
    let mut show = Show::of(World::grand(20_270_104, Kind::Munch), Shot::Play, viewport);
    let buildings = &mut show.world.city.buildings;
    let lot = buildings.iter().position(|it| it.is_landmark() && it.centre.x < 0.0).unwrap();
    buildings[lot].health = 1;
    show.world.monster.position = buildings[lot].centre - Vec2::X * 5.0;
    show.calm = calm;
    show.tick(&Input { walk: Vec2::X * 0.01, ..Input::default() });
    show.wait(150);
    (show, lot)
}

#[test]
fn the_line_of_a_fall_is_marked_and_in_view_and_the_landmark_ends_up_lying_on_it() {
    for viewport in [DESKTOP, PHONE] {
        let (mut show, lot) = toppling(viewport, false);
        let landmark = show.world.city.buildings[lot];
        let (middle, tip) = [0.5, 1.0].map(|share| landmark.centre + Vec2::X * landmark.havoc().0 * share).into();
        let decals = show.frame.layer(Layer::Decals).iter().map(Instance::columns);
        assert!(decals.into_iter().any(|[_, _, z, origin]| origin.xz().distance(middle) < 0.1 && z.x > 9.0));
        assert!(show.is_in_the_clear(Vec3::new(tip.x, 0.0, tip.y)));

        show.tick(&Input { claw: true, aim: Some(lot), ..Input::default() });
        for _ in 0..170 {
            show.wait(1);
            assert!(show.is_in_the_clear(Vec3::new(tip.x, 0.0, tip.y)), "the camera should watch it land");
        }
        show.shot = Shot::Result;
        show.wait(400);
        // The weather is smaller than this.
        let large = || show.solids().filter(|solid| solid.columns()[0].length() > 0.25);
        let near = |point: Vec2| large().filter(move |solid| solid.columns()[3].xz().distance(point) < 2.0);
        assert!([landmark.centre, middle].iter().all(|&point| near(point).all(|solid| top(solid) < 3.0)));
        assert!(near(landmark.centre + Vec2::X * 5.2).any(|solid| top(solid) > 0.5), "it should lie across the street");
    }
}

#[test]
fn with_reduced_motion_the_camera_keeps_still_for_a_fall() {
    let moves = [false, true].map(|calm| {
        let (mut show, lot) = toppling(DESKTOP, calm);
        show.wait(200);
        let eye = show.frame.view.eye;
        show.tick(&Input { claw: true, aim: Some(lot), ..Input::default() });
        (0..300).any(|_| (show.wait(1), !show.frame.view.eye.abs_diff_eq(eye, 0.05)).1)
    });
    assert_eq!(moves, [true, false]);
}

#[test]
fn the_pointer_picks_a_landmark_by_its_top() {
    let mut show = Show::of(World::grand(20_270_104, Kind::Munch), Shot::Result, DESKTOP);
    show.wait(1);
    for (lot, landmark) in show.world.city.buildings.iter().enumerate().filter(|(_, it)| it.is_landmark()) {
        let point = show.on_screen(Vec3::new(landmark.centre.x, landmark.height() - 1.0, landmark.centre.y));
        assert_eq!(show.scene.pick(&show.world.city, point / DESKTOP.size), Some(Goal::Building(lot)));
    }
}

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn the_busiest_rounds_allocate_nothing_fill_no_layer_and_draw_only_numbers() {
    let busiest = [Twists::FORTIFIED.0 | Twists::DOMINOES.0, Twists::QUAKE.0 | Twists::GOLDEN_CLAW.0];
    for (twists, monster) in busiest.into_iter().flat_map(|twists| Kind::ALL.map(|monster| (twists, monster))) {
        // This shot has the whole city in view.
        let mut show = Show::new(Setup { block: 9, quota: 16, twists: Twists(twists), monster }, Shot::Result, DESKTOP);
        let before = ALLOCATIONS.get();
        assert!(before > 0, "the counter should have seen the frame's box");
        show.play_round(|show| {
            assert!(!show.frame.is_full());
            assert!(show.solids().all(|solid| solid.columns().iter().all(|column| column.is_finite())));
        });
        assert_eq!(ALLOCATIONS.get(), before);
    }
}

/// Plays a log with the whole city in view, and gives the most instances that a frame had.
fn busiest_frame(world: World, log: &[Input]) -> usize {
    let mut show = Show::of(world, Shot::Result, DESKTOP);
    let (before, mut most) = (ALLOCATIONS.get(), 0);
    for input in log.iter().chain(&[Input::default(); 200]) {
        show.tick(input);
        assert!(!show.frame.is_full(), "{:?}", show.world.setup);
        assert!(show.solids().all(|solid| solid.columns().iter().all(|column| column.is_finite())));
        assert!(show.frame.layer(Layer::SeeThrough).is_empty(), "it would cost two more draw calls");
        let others = [Layer::BoxShadows, Layer::BallShadows, Layer::Decals, Layer::XRay];
        most = most.max(SOLIDS.iter().chain(&others).map(|&layer| show.frame.layer(layer).len()).sum());
    }
    assert_eq!(ALLOCATIONS.get(), before);
    most
}

#[test]
fn the_busiest_grand_rounds_allocate_nothing_fill_no_layer_and_draw_at_most_a_quarter_more_than_classic_ones() {
    // Each plan, with the twists that add most to the picture.
    for (plan, twists) in (0..6).zip([Twists::FORTIFIED, Twists::DOMINOES, Twists::FORTIFIED].into_iter().cycle()) {
        let suits = |&day: &u32| (Grand::new(day).plan, Grand::new(day).twists) == (plan, twists);
        let block = planner::days::until(2030).find(suits).unwrap();
        let worlds =
            [World::new(Setup { block, quota: 16, twists, monster: Kind::Munch }), World::grand(block, Kind::Munch)];
        let [classic, grand] =
            worlds.map(|world| busiest_frame(world.clone(), &planner::search::best_round(&world, 2, 0).1));
        assert!(grand * 4 <= classic * 5, "block {block}: {grand} against {classic}");
    }
}
