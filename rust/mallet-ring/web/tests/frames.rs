//! What is drawn, with no screen.

use bridge::{Deal, Game, Session};
use glam::{Vec2, Vec3, Vec3Swizzles};
use mallet_ring_web::Show;
use props::{Shot, Viewport};
use rehearsal::allocations::{self, Counting};
use render::{Frame, Instance, Layer};
use sim::{Named, Status};
use world::{Effect, Floor, Setting, Stage, fixed_turn, setting_order};

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const SOLIDS: [Layer; 7] =
    [Layer::Painted, Layer::Hero, Layer::HeroBalls, Layer::Round, Layer::Balls, Layer::Boxes, Layer::SeeThrough];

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
    for spot in (0..8).map(|eighth| sim::math::direction(eighth as f32 * 0.785) * 14.0) {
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
