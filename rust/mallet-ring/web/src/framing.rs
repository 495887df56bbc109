//! Where the camera goes. In a match it keeps each person, each hunter and every mark in the page's clearing.

use crate::puppet::Puppet;
use crate::ring::MARGIN;
use glam::{Vec2, Vec3A, vec3a};
use props::motion::chase;
use props::place::{above, below};
use props::{Beat, Camera, Shot, Viewport};
use sim::Status;
use world::{Effect, Setting, Stage, World};

/// The way from the ring to the eye: in a match, and at home, where it is nearly level with the player's toy.
const BACK: Vec3A = vec3a(1.0, 1.3, 1.0);
const BACK_AT_HOME: Vec3A = vec3a(1.0, 0.55, 1.0);
/// Where the whole ring would leave a toy smaller than this, in pixels a unit, the camera follows the player instead.
const LEAST_SCALE: f32 = 19.0;
/// How far over its feet a person's sign or a hunter's mallet reaches, and how high a gust lifts a hunter.
const HEADROOM: f32 = 5.0;
const GUST_HEIGHT: f32 = 3.0;

pub fn people_here(world: &World) -> usize {
    world.fighters.iter().filter(|fighter| fighter.is_person).count()
}

/// The table and all that is on it. `widest` is the radius that the ring began with.
pub fn whole_view(viewport: &Viewport, widest: f32) -> Camera {
    let half = widest + MARGIN;
    Camera::following(viewport, BACK, Vec3A::Y * half * -0.45, Vec2::splat(half * 1.27))
}

/// Moves the camera on by a frame. With none yet, it cuts to its shot.
pub fn follow(camera: &mut Option<Camera>, world: &World, puppets: &[Puppet], beat: &Beat) {
    let is_match = beat.shot != Shot::Home && world.status != Status::Over;
    let mut goal = shot(world, beat);
    if is_match {
        Bounds::round(world, puppets, beat.viewport, true).hold(&mut goal);
    }
    let camera = camera.get_or_insert(goal);
    camera.swing_toward(&goal, chase(4.0, beat.seconds));
    // The glide lags behind a dash. It has until the first wheel stops to come from the home screen's shot.
    if is_match && beat.seconds > 0.0 && (world.turn > 1 || !world.is_spinning()) {
        Bounds::round(world, puppets, beat.viewport, false).hold(camera);
    }
}

fn shot(world: &World, beat: &Beat) -> Camera {
    let player = &world.fighters[world.player()];
    if beat.shot == Shot::Home {
        return Camera::following(beat.viewport, BACK_AT_HOME, above(player.at, 1.9), Vec2::new(2.0, 3.9));
    }
    if let Some(winner) = world.fighters.iter().find(|it| it.is_in() && world.left() == 1) {
        return Camera::following(beat.viewport, BACK, above(winner.at * 0.7, 1.5), Vec2::splat(7.0));
    }
    let whole = Vec2::new(world.radius + 1.8, world.radius * 0.66 + 3.0);
    let (mut share, mut focus) = (1.0, Vec2::ZERO);
    if player.is_in() && people_here(world) == 1 {
        // It follows across the screen, and up and down it, each only as far as the ring doesn't fit that way.
        let shares = (beat.viewport.clear_size / (whole * (2.0 * LEAST_SCALE))).min(Vec2::ONE);
        let (pull, at) = ((1.0 - shares).min(Vec2::splat(0.5)), player.after(20.0));
        let (right, down) = ((at.x - at.y) * pull.x, (at.x + at.y) * pull.y.max(pull.x * 0.3));
        (share, focus) = (shares.min_element(), Vec2::new(down + right, down - right));
        if world.stage == Stage::Wheel {
            (share, focus) = (share.max(0.8), Vec2::ZERO);
        }
    }
    // The near half of a large ring looks much the larger, and a small ring needs room above it for a leap.
    Camera::following(beat.viewport, BACK, above(focus, 2.4 - world.radius * 0.24), whole * share)
}

/// What must be seen, as four planes that lean as the clearing's edges do: left and right, then bottom and top.
struct Bounds {
    /// Each points outward.
    normals: [Vec3A; 4],
    /// How far along each normal anything reaches.
    reaches: [f32; 4],
    margin: f32,
}

impl Bounds {
    /// With `foresight`, it leaves room for what may come, so that no new mark or leap makes the picture jump.
    fn round(world: &World, puppets: &[Puppet], viewport: &Viewport, foresight: bool) -> Self {
        let mut bounds = Self::empty(viewport, if foresight { 1.1 } else { 0.4 });
        let radius_of = |effect, setting| f32::from(foresight && world.has(effect)) * world.settings.length(setting);
        let strike = radius_of(Effect::Thunder, Setting::ThunderRadius)
            .max(radius_of(Effect::Lightning, Setting::LightningRadius));
        let blow = radius_of(Effect::Explosive, Setting::ChargeRadius)
            .max(radius_of(Effect::Shockwave, Setting::ShockwaveRadius))
            .max(world.reach());
        let pulse = radius_of(Effect::Pulse, Setting::PulseRadius);
        if pulse > 0.0 {
            bounds.add(Vec3A::ZERO, pulse);
        }
        for hazard in world.hazards.iter().filter(|hazard| hazard.is_live()) {
            bounds.add(above(hazard.at, 0.0), hazard.radius);
        }
        for (fighter, puppet) in world.fighters.iter().zip(puppets).filter(|(fighter, _)| fighter.is_in()) {
            let (feet, at) = (puppet.position, below(puppet.position));
            // While the wheel spins it could be anyone, and the camera mustn't tell.
            let may_hunt = if world.is_spinning() { foresight } else { fighter.is_hunter };
            if may_hunt || fighter.is_person {
                let lift = if foresight && may_hunt && world.stage == Stage::Hunt { GUST_HEIGHT } else { 0.0 };
                bounds.add(feet.with_y(feet.y.min(0.0)), if may_hunt { blow } else { 1.3 });
                bounds.add(above(at, feet.y.max(lift) + HEADROOM), 0.5);
            }
            if strike > 0.0 {
                bounds.add(above(at, 0.0), strike + 1.2);
            }
        }
        bounds
    }

    fn empty(viewport: &Viewport, margin: f32) -> Self {
        // From here the clearing is just a unit to each side.
        let probe = Camera::following(viewport, BACK, Vec3A::ZERO, Vec2::X);
        let (axes, slopes) = (probe.facing(Vec3A::ZERO).0, viewport.clear_size / viewport.clear_size.x);
        let lean = axes.y_axis / probe.eye().length();
        let (across, down) = (lean * slopes.x, lean * slopes.y);
        let normals = [across - axes.x_axis, across + axes.x_axis, down + axes.z_axis, down - axes.z_axis];
        Self { normals, reaches: [-999.0; 4], margin }
    }

    /// A level disc.
    fn add(&mut self, centre: Vec3A, radius: f32) {
        for (reach, &normal) in self.reaches.iter_mut().zip(&self.normals) {
            *reach = reach.max(normal.dot(centre) + below(normal).length() * radius + self.margin);
        }
    }

    /// Draws the camera back as far as it must go for all of it to fit, and then aside as far as it must.
    fn hold(&self, camera: &mut Camera) {
        let outside = |camera: &Camera, edge: usize| self.reaches[edge] - self.normals[edge].dot(camera.eye());
        for edge in [0, 2] {
            let lean = self.normals[edge] + self.normals[edge + 1];
            camera.focus +=
                lean * ((outside(camera, edge) + outside(camera, edge + 1)).max(0.0) / lean.length_squared());
        }
        for edge in 0..4 {
            camera.focus += (self.normals[edge] - self.normals[edge ^ 1]) * (outside(camera, edge).max(0.0) * 0.5);
        }
    }
}
