//! Puts the picture together: hears the world's events, moves everything on, and draws it.

use crate::building::BuildingView;
use crate::decor::Springs;
use crate::palette::*;
use crate::pitches::Pitches;
use crate::pose::{Move, STOMP_LANDS, SWIPE_LANDS};
use crate::puppet::{Puppet, mascot};
use crate::rig::Rig;
use crate::{cars, decor, ground, markers};
use core::f32::consts::PI;
use glam::{Vec2, Vec3A};
use props::Pen;
use props::camera::{Beat, Camera, DIORAMA, Shot, Viewport};
use props::decal::{PLUS, TIMES};
use props::effects::{Effects, Look};
use props::motion::chase;
use props::place::{above, below};
use render::Frame;
use render::figures::HAS_BRAND;
use sim::math::{direction, heading, wrap};
use sim::{Rng, Status, TICK_MS};
use world::city::{BuildingKind, City, EDGE, LOTS, MOST_LOTS};
use world::plan::Cover;
use world::rules::{BLAST_RADIUS, SPEED, STOMP_RANGE};
use world::{Event, Goal, Kind, Twists, World};

const STYLE_STREAM: u32 = 1;
/// Where the monster waits, on the nearest corner. The camera looks at it from so low that the city is its skyline.
const HOME_SPOT: Vec2 = Vec2::splat(24.5);
const HOME_BACK: Vec3A = Vec3A::new(35.0, 11.0, 41.0);
const HOME_VIEW: Vec2 = Vec2::new(3.6, 4.3);
/// The heading that looks at the player.
const TO_CAMERA: f32 = 0.7;
/// Shadows fall away from the sun, so the ground that gets them is off centre.
const SHADOW_CENTRE: Vec2 = Vec2::new(1.5, -1.0);
/// Nothing that casts a shadow stays higher than this.
const TALLEST: f32 = 14.0;
/// In play, how much is at least in the clear to each side of the monster, and above and below it: a throw's reach.
const PLAY_VIEW: Vec2 = Vec2::new(12.0, 8.0);
/// And how much of the city the whole picture shows at least, from its middle to its top.
const PLAY_HEIGHT: f32 = 13.0;

#[derive(Clone)]
pub struct Scene {
    puppet: Puppet,
    buildings: [BuildingView; MOST_LOTS],
    effects: Effects,
    springs: Springs,
    time: f32,
    /// Where the monster was at the last two ticks, the later one last.
    trail: [Vec2; 2],
    between_ticks: f32,
    /// Seconds since the last stomp showed; negative while it is in the air.
    stomp_age: f32,
    multiplier: u32,
    /// The way that a landmark would fall or has fallen, and for how many more seconds the camera takes that in.
    fall: Vec2,
    watching: f32,
    shot: Shot,
    /// `None` until the first frame, which cuts to its shot; later ones glide.
    camera: Option<Camera>,
}

impl Scene {
    /// The camera carries on from the `last` scene, if there was one.
    pub fn new(world: &World, last: Option<&Self>) -> Self {
        let mut rng = Rng::new(world.setup.block, STYLE_STREAM);
        let (designs, first_colour) = (rng.order::<LOTS>(), rng.below(7) as usize);
        let position = world.monster.position;
        let mut puppet = Puppet::new(world.setup.monster, position, world.monster.heading);
        puppet.golden = world.setup.twists.has(Twists::GOLDEN_CLAW);
        puppet.play(Move::Cheer);
        Self {
            puppet,
            // A stride of two through seven colours never gives neighbours the same one.
            buildings: core::array::from_fn(|lot| {
                let colour = TERRACOTTA + ((first_colour + lot * 2) % usize::from(WALL_COLOURS)) as u8;
                let health = world.city.buildings.get(lot).map_or(0, |building| building.health);
                BuildingView::new(designs[lot % LOTS], colour, rng.bits(), health)
            }),
            effects: Effects::default(),
            springs: Springs::new(),
            time: 0.0,
            trail: [position; 2],
            between_ticks: 0.0,
            stomp_age: 9.0,
            multiplier: 1,
            fall: Vec2::ZERO,
            watching: 0.0,
            shot: Shot::Home,
            camera: last.and_then(|scene| scene.camera),
        }
    }

    pub fn puppet(&self) -> &Puppet {
        &self.puppet
    }

    /// Call after every step of the world.
    pub fn observe(&mut self, world: &World) {
        let monster = &world.monster;
        self.trail = [self.trail[1], monster.position];
        let (mut delay, mut toppled) = (0.0, false);
        for &event in world.events() {
            match event {
                Event::Swiped(target) => {
                    delay = SWIPE_LANDS;
                    let miss = direction(monster.heading) * 3.0;
                    let reach = target.map_or(miss, |lot| world.city.buildings[lot].offset_from(monster.position));
                    self.puppet.mark = monster.position + reach;
                    let side = self.puppet.play(Move::Swipe);
                    let (swatch, size) = if target.is_some() { (YELLOW, 3.3) } else { (WHITE, 3.9) };
                    self.effects.signal(
                        Look::Arc(heading(reach)),
                        swatch,
                        above(monster.position, 2.5),
                        size * side,
                        0.3,
                    );
                }
                Event::Stomped => {
                    delay = STOMP_LANDS;
                    self.stomp_age = -STOMP_LANDS;
                    self.puppet.play(Move::Stomp);
                }
                Event::Grabbed => _ = self.puppet.play(Move::Lift),
                Event::Threw => _ = self.puppet.play(Move::Throw),
                Event::Landed { at, points } => {
                    self.shockwave(at, BLAST_RADIUS, ORANGE);
                    self.effects.scatter(Look::Dust, ORANGE, above(at, 1.0), 0.5, 6.0, 6);
                    self.effects.signal(Look::Number(PLUS, points), ORANGE, above(at, 0.5), 0.75, 0.7);
                }
                Event::Toppled => toppled = true,
                Event::Hit { lot, blow, points } | Event::Demolished { lot, blow, points } => {
                    self.buildings[lot].strike(blow, points, delay);
                    if toppled && world.city.buildings[lot].kind == BuildingKind::House {
                        self.buildings[lot].crush();
                    }
                    // Buildings that one attack reaches go off one after another.
                    delay += 0.02;
                }
                _ => {}
            }
        }
        let multiplier = world.score.multiplier();
        if multiplier > core::mem::replace(&mut self.multiplier, multiplier) {
            self.effects.signal(Look::Number(TIMES, multiplier), ORANGE, above(monster.position, 11.0), 1.2, 1.1);
        }
    }

    fn shockwave(&mut self, centre: Vec2, range: f32, swatch: u8) {
        self.effects.signal(Look::Ring, swatch, above(centre, 0.2), range * 1.6, 0.55);
        self.effects.dust(centre, range * 0.5, range * 1.7, 16);
        self.effects.shake(Vec3A::Y * range * 0.12);
    }

    /// Moves the picture on by a frame.
    pub fn advance(&mut self, world: &World, beat: &Beat) {
        let &Beat { seconds, between_ticks, shot, viewport, calm } = beat;
        let held = self.effects.hold > 0.0;
        self.effects.hold -= seconds;
        let seconds = if held { seconds * 0.1 } else { seconds };
        self.effects.calm = calm;
        self.shot = shot;
        self.time += seconds;
        if world.status == Status::Playing {
            self.between_ticks = between_ticks;
        }

        self.effects.advance(seconds);
        for (view, building) in self.buildings.iter_mut().zip(&world.city.buildings) {
            view.advance(building, seconds, &mut self.effects);
        }
        if !held {
            self.advance_monster(world, seconds);
        }

        let goal = if shot == Shot::Play {
            // Leaning toward the middle keeps the city in view, and the empty table out of it.
            let ahead = (self.puppet.position + world.monster.velocity * 25.0) * 0.88;
            // It stands back to take in a landmark and the line of its fall, and stays to watch the dust.
            self.watching -= seconds;
            if let Some((source, blow)) = markers::threat(world).filter(|(source, _)| source.is_landmark() && !calm) {
                (self.fall, self.watching) = (blow, if source.stands() { 0.2 } else { 1.0 });
            }
            let back = f32::from(self.watching > 0.0);
            let focus = above(ahead + self.fall * (back * 9.5), 2.4 + back * 2.0);
            let view = PLAY_VIEW.max(Vec2::Y * (PLAY_HEIGHT * viewport.clear_size.y / viewport.size.y));
            Camera::following(viewport, DIORAMA, focus, view * (1.0 + back * 0.45))
        } else if shot == Shot::Home {
            Camera::following(viewport, HOME_BACK, above(HOME_SPOT, 2.9), HOME_VIEW)
        } else {
            over_platform(viewport, &world.city)
        };
        // The last collapse gets a moment before the camera pulls away from it.
        let rate = if shot == Shot::Result { 2.2 } else { 4.5 };
        self.camera.get_or_insert(goal).swing_toward(&goal, chase(rate, seconds));
    }

    /// Makes the next frame cut to its shot, as when the element has changed size.
    pub fn cut(&mut self) {
        self.camera = None;
    }

    fn advance_monster(&mut self, world: &World, seconds: f32) {
        let (puppet, playing) = (&mut self.puppet, world.status == Status::Playing);
        let step = (self.trail[1] - self.trail[0]).length();
        let pace = if playing { (step / (SPEED * TICK_MS as f32 / 1000.0)).min(1.0) } else { 0.0 };
        puppet.position =
            if self.shot == Shot::Home { HOME_SPOT } else { self.trail[0].lerp(self.trail[1], self.between_ticks) };
        if HAS_BRAND {
            puppet.is_posing = self.shot == Shot::Home;
        }
        let facing = if playing { world.monster.heading } else { TO_CAMERA };
        puppet.heading += wrap(facing - puppet.heading) * chase(if playing { 45.0 } else { 7.0 }, seconds);
        if world.status == Status::Over && world.score.destroyed > 0 && puppet.rested() > 1.1 {
            puppet.play(Move::Cheer);
        }

        let footfalls = |puppet: &Puppet| (puppet.stride / PI + 0.5) as u32;
        let before = footfalls(puppet);
        puppet.advance(&world.city, seconds, pace, world.monster.holding.is_some());
        let position = puppet.position;
        if footfalls(puppet) != before && pace > 0.5 {
            if world.city.cover(position) == Some(Cover::Water) {
                self.effects.signal(Look::Ring, WHITE, above(position, 0.2), 3.2, 0.6);
            } else {
                self.effects.dust(position - direction(puppet.heading) * 0.6, 0.7, 1.0, 2);
            }
        }

        let airborne = self.stomp_age < 0.0;
        self.stomp_age += seconds;
        if airborne && self.stomp_age >= 0.0 {
            self.shockwave(position, STOMP_RANGE, WHITE);
        }
    }

    /// Draws what [`Self::advance`] last made ready, or with a `still` viewport, the whole platform fitted to that.
    pub fn draw(&mut self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        let Some(mut camera) = still.map(|viewport| over_platform(viewport, &world.city)).or(self.camera) else {
            return;
        };
        camera.focus += self.effects.camera_offset();
        camera.write(frame);
        frame.view.set_shadows(SHADOW_CENTRE, 30.0, TALLEST);

        let pen = &mut Pen::new(frame);
        let stomped = (0.0..0.15).contains(&self.stomp_age);
        self.springs.press(self.time, self.puppet.position, if stomped { 8.0 } else { 1.6 });
        let pitches = pen.logo().map(|_| Pitches::new(&world.city));
        for (lot, (view, building)) in self.buildings.iter().zip(&world.city.buildings).enumerate() {
            let trodden = self.springs.flatness(building.centre, 1.8);
            match &pitches {
                Some(pitches) => view.redesigned(pitches.design(lot, view.design)).draw(pen, building, world, trodden),
                None => view.draw(pen, building, world, trodden),
            }
        }
        decor::draw(pen, world, &mut self.springs);
        pen.hero_is_hidden = may_be_hidden(self.puppet.position, &world.city, &camera);
        self.puppet.draw(pen, &world.city);
        cars::draw(pen, world, &self.puppet, &mut self.springs, self.between_ticks);
        ground::draw(pen, world);
        if still.is_none() {
            if self.shot == Shot::Play {
                markers::draw(pen, world, &camera, self.time);
            }
            self.effects.draw(pen, &camera);
        }
    }

    /// What is under a point of the picture, given as 0..=1 from the top left.
    pub fn pick(&self, city: &City, point: Vec2) -> Option<Goal> {
        let camera = self.camera?;
        for step in (0..90).rev() {
            let height = step as f32 * 0.2;
            let spot = camera.spot_under(point, height);
            for (lot, building) in city.buildings.iter().enumerate() {
                if building.stands() && height < building.height() + 0.5 && building.distance(spot) < 0.01 {
                    return Some(Goal::Building(lot));
                }
            }
        }
        Some(Goal::Ground(camera.spot_under(point, 0.0)))
    }
}

/// Whether a building is near the line to the eye and tall enough to reach it, or a landmark is on its way down.
fn may_be_hidden(spot: Vec2, city: &City, camera: &Camera) -> bool {
    let toward_eye = (below(camera.eye()) - spot).normalize_or_zero();
    city.buildings.iter().any(|building| {
        let offset = building.centre - spot;
        let (along, aside) = (offset.dot(toward_eye), offset.perp_dot(toward_eye).abs());
        building.fuse > 0 || building.stands() && aside < 5.7 && along > 0.0 && along < building.height() * 1.5 + 8.0
    })
}

fn over_platform(viewport: &Viewport, city: &City) -> Camera {
    Camera::fitting(viewport, DIORAMA, Vec2::splat(EDGE), -2.4, if city.grand.is_some() { 14.0 } else { 4.0 })
}

/// One monster alone, for a square picture.
pub fn portrait(kind: Kind, frame: &mut Frame) {
    let city = City::default();
    let mut puppet = Puppet::new(kind, Vec2::ZERO, 0.4);
    puppet.is_posing = HAS_BRAND;
    puppet.play(Move::Cheer);
    puppet.advance(&city, 0.6, 0.0, false);
    let has_mascot = HAS_BRAND && !frame.figures.motions.is_empty();
    let height =
        if has_mascot { mascot::portrait_height(Rig(frame.figures.motions)) } else { [5.5, 5.0, 4.8][kind as usize] };
    Camera::portrait(height).write(frame);
    frame.view.set_shadows(SHADOW_CENTRE, 12.0, TALLEST);
    puppet.draw(&mut Pen::new(frame), &city);
}
