//! What is drawn, with no screen.

use bridge::{Deal, Game, Session};
use glam::{Vec2, Vec3, Vec3Swizzles};
use mallet_ring_web::Show;
use props::{Shot, Viewport};
use rehearsal::allocations::{self, Counting};
use render::{Frame, Instance, Layer};
use sim::math::direction;
use sim::{Named, Rng, Status};
use world::{Effect, Floor, Peril, Setting, Stage, fixed_turn, setting_order};

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const SOLIDS: [Layer; 7] =
    [Layer::Painted, Layer::Hero, Layer::HeroBalls, Layer::Round, Layer::Balls, Layer::Boxes, Layer::SeeThrough];

/// Elements, each with about the clearing that the page leaves in a round.
const SCREENS: [[f32; 6]; 5] = [
    [320.0, 568.0, 10.0, 110.0, 300.0, 336.0],
    [390.0, 750.0, 10.0, 110.0, 370.0, 518.0],
    [667.0, 331.0, 114.0, 84.0, 371.0, 239.0],
    [844.0, 320.0, 114.0, 84.0, 548.0, 228.0],
    [1280.0, 720.0, 114.0, 84.0, 984.0, 628.0],
];

fn viewport([width, height, left, top, across, down]: [f32; 6]) -> Viewport {
    Viewport { size: Vec2::new(width, height), clear_corner: Vec2::new(left, top), clear_size: Vec2::new(across, down) }
}

struct Film {
    session: Box<Session<Show>>,
    frame: Box<Frame>,
    viewport: Viewport,
}

impl Film {
    /// The player starts the match, and then stands still.
    fn new(seed: u32, settings: &[(Setting, u16)], effects: Option<&[Effect]>) -> Self {
        let mut session = Box::new(Session::<Show>::new(&Deal { seed, ..Deal::default() }, None));
        settings
            .iter()
            .for_each(|&(setting, value)| session.player.order(setting_order(setting as usize, value * 100)));
        session.player.order(fixed_turn(if effects.is_some() { &[3] } else { &[] }, effects));
        session.control(Vec2::ZERO, 0, 2, None);
        let viewport = Viewport::whole(Vec2::new(1280.0, 720.0));
        Self { session, frame: Box::new(Frame::new(Show::CAPACITY)), viewport }
    }

    fn next(&mut self) -> &Frame {
        self.session.advance(50.0, Shot::Play, &self.viewport, false);
        self.session.draw(None, &mut self.frame);
        &self.frame
    }

    /// Where a point shows, in pixels from the top left.
    fn pixel(&self, point: Vec3) -> Vec2 {
        let [x, y, z, origin] = self.frame.view.camera;
        let clip = x * point.x + y * point.y + z * point.z + origin;
        (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) * 0.5 * self.viewport.size
    }

    fn is_clear(&self, point: Vec3) -> bool {
        let inside = self.pixel(point) - self.viewport.clear_corner;
        inside.cmpge(Vec2::ZERO).all() && inside.cmple(self.viewport.clear_size).all()
    }

    fn until(&mut self, stage: Stage) {
        while self.session.player.world.stage != stage {
            self.next();
        }
    }
}

#[test]
fn ten_toys_in_chaos_fill_no_list_and_allocate_nothing() {
    for seed in 0..10 {
        let rules =
            [(Setting::Fighters, 10), (Setting::ChaosChance, 1), (Setting::TripleChance, 1), (Setting::People, 4)];
        let mut film = Film::new(seed, &rules[..3 + seed as usize % 2], None);
        let (before, mut frames_after) = (allocations::count(), 60);
        while frames_after > 0 {
            let frame = film.next();
            assert!(!frame.is_full(), "seed {seed}: {:?}", SOLIDS.map(|layer| frame.layer(layer).len()));
            frames_after -= u32::from(film.session.player.world.status == Status::Over);
        }
        assert_eq!(allocations::count(), before);
    }
}

/// Software GL shades what is hidden too, so a layer of ground or of sun map costs a tenth of a frame.
#[test]
fn the_floor_is_the_only_large_surface_under_the_toys_and_casts_no_shadow() {
    for effect in [Effect::Fragile, Effect::Ice] {
        let mut film = Film::new(1, &[(Setting::Fighters, 10)], Some(&[effect]));
        film.until(Stage::Between);
        let frame = film.next();
        let is_large_and_central = |[x, _, z, origin]: [Vec3; 4]| {
            [x, z].iter().all(|axis| axis.length() > 7.0 && origin.dot(*axis).abs() < axis.length_squared())
        };
        let layers = SOLIDS.into_iter().chain([Layer::Decals, Layer::BoxShadows]);
        let all = layers.flat_map(|layer| frame.layer(layer));
        assert_eq!(all.filter(|instance| is_large_and_central(instance.columns())).count(), 1);
    }
}

#[test]
fn a_dropped_tile_shows_as_a_hole_where_the_world_has_it() {
    let mut film = Film::new(1, &[], Some(&[Effect::Fragile]));
    film.until(Stage::Hunt);
    let middle = Floor::middle(film.session.player.world.radius, 7).unwrap();
    let mut counts_at = |wear| {
        film.session.player.world.floor.0[7] = wear;
        let frame = film.next();
        let is_there = |instance: &&Instance| instance.columns()[3].xz().distance(middle) < 0.01;
        [Layer::Decals, Layer::Round].map(|layer| frame.layer(layer).iter().filter(is_there).count())
    };
    assert_eq!([0, 60, Floor::CRACKED, Floor::GONE + 15].map(&mut counts_at), [[0, 0], [1, 0], [1, 1], [1, 0]]);
}

/// Each effect is laid over one and the same world, so only its look can differ.
#[test]
fn each_effect_that_has_no_hazard_of_its_own_changes_the_picture() {
    let picture = |effect: Option<Effect>| {
        let mut film = Film::new(1, &[], Some(&[]));
        film.until(Stage::Hunt);
        (0..14).for_each(|_| _ = film.next());
        film.session.player.world.effects.add_bits(effect.map_or(0, |effect| 1 << effect.index()));
        film.session.advance(0.0, Shot::Play, &film.viewport, false);
        film.session.draw(None, &mut film.frame);
        format!("{:?}{:?}", SOLIDS.map(|layer| film.frame.layer(layer)), film.frame.layer(Layer::Decals))
    };
    use Effect::*;
    let effects = [Ice, Hidden, Fragile, Jelly, Golden, Explosive, Magnetic, Slow, Grounded, Dark, Ghost];
    let mut pictures = Vec::from_iter(effects.map(Some).into_iter().chain([None]).map(picture));
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), effects.len() + 1);
}

#[test]
fn an_updraft_fires_the_victim_into_the_sky() {
    let highest = |effects| {
        let mut film = Film::new(1, &[], Some(effects));
        film.until(Stage::Between);
        let heights = (0..10).flat_map(|_| {
            let frame = film.next();
            Vec::from_iter(SOLIDS.iter().flat_map(|&layer| frame.layer(layer)).map(|solid| solid.columns()[3].y))
        });
        heights.fold(0.0, f32::max)
    };
    assert!(highest(&[]) < 8.0 && highest(&[Effect::Updraft]) > 10.0);
}

#[test]
fn the_player_stays_in_view_and_large_enough_on_a_small_screen() {
    let mut film = Film::new(2, &[(Setting::Fighters, 10), (Setting::HuntSeconds, 60)], Some(&[]));
    film.viewport = Viewport::whole(Vec2::new(320.0, 440.0));
    film.until(Stage::Hunt);
    for spot in (0..8).map(|eighth| direction(eighth as f32 * 0.785) * 14.0) {
        for _ in 0..30 {
            let world = &mut film.session.player.world;
            world.fighters[0].at = spot;
            world.fighters[1..].iter_mut().for_each(|other| other.is_hunter = false);
            film.next();
        }
        let [x, y, z, origin] = film.frame.view.camera;
        let on_screen = |height: f32| {
            let point = x * spot.x + y * height + z * spot.y + origin;
            Vec2::new(point.x, point.y) / point.w
        };
        let pixels_tall = (on_screen(3.0) - on_screen(0.0)).y * 220.0;
        assert!(on_screen(1.0).abs().max_element() < 0.8 && pixels_tall > 28.0, "{} {pixels_tall}", on_screen(1.0));
    }
}

/// The outline of all that must be seen: each person and hunter from foot to top, and the rim of every mark.
fn subjects(film: &Film) -> Vec<Vec3> {
    let world = &film.session.player.world;
    let rim = |at: Vec2, height: f32, radius: f32| {
        (0..16).map(move |step| at + direction(step as f32 * 0.393) * radius).map(move |at| at.extend(height).xzy())
    };
    let mut points = Vec::new();
    for fighter in world.fighters.iter().filter(|it| it.is_in()) {
        if fighter.is_person || fighter.is_hunter && !world.is_spinning() {
            points.extend(rim(fighter.at, fighter.y, 0.8).chain(rim(fighter.at, fighter.y + 3.6, 0.8)));
        }
        if fighter.is_attacking() {
            points.extend(rim(fighter.at, 0.0, world.reach()));
        }
    }
    for hazard in world.hazards.iter().filter(|it| it.is_live() && (it.fuse > 0 || it.is_wave())) {
        points.extend(rim(hazard.at, 0.0, hazard.radius));
    }
    points
}

#[test]
fn people_hunters_and_marks_stay_in_the_clearing_and_the_picture_never_jumps() {
    let mut marks = 0;
    for seed in 0..30 {
        let rules = [
            (Setting::Fighters, [6, 10, 3][seed as usize % 3]),
            (Setting::People, 1 + u16::from(seed % 7 == 0)),
            (Setting::ChaosChance, seed as u16 % 2),
        ];
        let mut film = Film::new(seed, &rules, None);
        film.viewport = viewport(SCREENS[seed as usize % SCREENS.len()]);
        let (mut hands, mut last) = (Rng::new(seed, 5), None::<[Vec2; 2]>);
        let mut stick = Vec2::ZERO;
        for frame in 0.. {
            film.session.advance(16.7, Shot::Play, &film.viewport, false);
            film.session.draw(None, &mut film.frame);
            if film.session.player.world.status == Status::Over {
                break;
            }
            for point in subjects(&film) {
                assert!(film.is_clear(point), "seed {seed}, frame {frame}: {point} is at {}", film.pixel(point));
            }
            // A hit shakes the picture up and down, so only moves across it count.
            let now = [5.0, -5.0].map(|side| film.pixel(Vec3::new(side, 0.0, -side)));
            let jump = last.replace(now).map_or(0.0, |last| (now[0] - last[0]).x.abs().max((now[1] - last[1]).x.abs()));
            assert!(jump < film.viewport.size.x * 0.04, "seed {seed}, frame {frame}: it jumps by {jump}");

            marks += film.session.player.world.hazards.iter().filter(|it| it.fuse == 1).count();
            if frame % 40 == 0 {
                stick = direction(hands.between(0.0, 6.3));
            }
            let is_in = film.session.player.world.fighters[0].is_in();
            film.session.control(stick, 0, if is_in && frame % 50 == 0 { 1 + hands.below(2) } else { 0 }, None);
        }
    }
    assert!(marks > 100, "only {marks} hazards were met");
}

#[test]
fn at_home_the_players_toy_is_large_in_the_middle_of_the_clearing_and_alive() {
    for screen in [[390.0, 750.0, 10.0, 170.0, 370.0, 400.0], [844.0, 320.0, 400.0, 90.0, 430.0, 220.0]] {
        let mut film = Film::new(1, &[], None);
        *film.session = Session::new(&Deal::default(), None);
        film.viewport = viewport(screen);
        let mut heights = Vec::new();
        for _ in 0..80 {
            film.session.advance(50.0, Shot::Home, &film.viewport, false);
            film.session.draw(None, &mut film.frame);
            let at = film.session.player.world.fighters[0].at;
            let parts = film.frame.layer(Layer::HeroBalls).iter().map(Instance::columns);
            let own = parts.filter(|[.., origin]| origin.xz().distance(at) < 1.2);
            let ends = Vec::from_iter(own.flat_map(|[_, up, _, origin]| [origin + up, origin - up]));
            assert!(ends.iter().all(|&end| film.is_clear(end)));
            let rows = || ends.iter().map(|&end| film.pixel(end).y);
            heights.push((rows().fold(0.0, f32::max) - rows().fold(f32::MAX, f32::min)) / film.viewport.clear_size.y);
            let middle = film.viewport.clear_corner + film.viewport.clear_size * 0.5;
            assert!(film.pixel(at.extend(1.8).xzy()).distance(middle) < film.viewport.clear_size.y * 0.1);
        }
        assert!(heights.iter().all(|height| (0.4..0.56).contains(height)), "{heights:?}");
        assert!(heights.iter().any(|height| (height - heights[0]).abs() > 0.005));
    }
}

/// Whether a mark has bars across it, and whether its rim is in pieces. Neither depends on its colours.
fn shape_of_mark(film: &mut Film, at: Vec2, radius: f32) -> [bool; 2] {
    let decals = Vec::from_iter(film.next().layer(Layer::Decals).iter().map(Instance::columns));
    let within = |reach: f32| {
        decals.iter().filter(move |[.., origin]| (origin.xz().distance(at) - reach).abs() < 0.25 && origin.y > 0.0)
    };
    [within(0.0).any(|[x, _, z, _]| x.length() > z.length() * 4.0), within(radius).count() >= 12]
}

#[test]
fn a_mark_that_knocks_out_differs_in_shape_from_one_that_does_not() {
    for &peril in Peril::ALL {
        let mut film = Film::new(1, &[], Some(&[]));
        film.until(Stage::Hunt);
        let hazard = &mut film.session.player.world.hazards[0];
        (hazard.peril, hazard.at, hazard.radius, hazard.fuse) = (peril, Vec2::ZERO, 2.0, 50);
        let is_deadly = peril == Peril::Lightning;
        assert_eq!(shape_of_mark(&mut film, Vec2::ZERO, 2.0), [is_deadly, !is_deadly], "peril {}", peril.index());
    }

    let mut film = Film::new(1, &[], Some(&[]));
    film.until(Stage::Hunt);
    let world = &mut film.session.player.world;
    let hunter = &mut world.fighters[3];
    (hunter.at, hunter.y, hunter.stance, hunter.timer) = (Vec2::ZERO, 3.0, world::Stance::WindUp, 30);
    let reach = world.reach();
    assert_eq!(shape_of_mark(&mut film, Vec2::ZERO, reach), [true, false]);
}
